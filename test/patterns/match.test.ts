import { describe, expect, it } from 'vitest';
import { bind } from '../../lib/patterns/bind.ts';
import { Matcher } from '../../lib/patterns/match.ts';
import { formatPattern, parsePattern } from '../../lib/patterns/text-form.ts';
import { sample } from '../../lib/support/random.ts';
import { forestsUpTo, instances, patterns, show, sizeOf, treesOf } from './brute-force.ts';

const LABELS = ['a', 'b'];
const MOST_EDGES = 4;
const allTrees = forestsUpTo(MOST_EDGES, LABELS);
const somePatterns = [0, 1, 2, 3].flatMap((size) => sample(patterns(size, ['a']), 70));

describe('matching', () => {
  it('accepts exactly the trees that some substitution gives', () => {
    for (const pattern of somePatterns) {
      const matcher = new Matcher();
      const matched = allTrees.filter((trees) => matcher.matches(pattern, trees)).map(show);
      const substituted = new Set(instances(pattern, MOST_EDGES, LABELS).map(show));
      expect(matched.sort(), formatPattern(pattern)).toEqual([...substituted].sort());
    }
  });

  it('binds every edge of the tree to exactly one node', () => {
    for (const pattern of somePatterns) {
      for (const trees of sample(allTrees, 60)) {
        const bindings = bind<any>(pattern, trees);
        const sizes = bindings?.map(({ node, trees, port }) =>
          node.kind === 'edge' ? 1 : sizeOf(trees) - sizeOf(port?.children ?? []),
        );
        if (sizes) expect(sizes.reduce((sum, size) => sum + size, 0)).toBe(sizeOf(trees));
      }
    }
  });

  it('stays polynomial where backtracking would not', () => {
    const pattern = parsePattern(`${'[] a '.repeat(60)} b`);
    expect(new Matcher().matches(pattern, treesOf('a '.repeat(400)))).toBe(false);
  });

  it.each([
    ['b|strong(#)', 'strong("x")', true],
    ['b|strong(#)', 'i("x")', false],
    ['p(#)', 'p(br)', false],
    ['"a|b"', '"a"', false],
    ['{dt dd}+', 'dt dd dt dd', true],
    ['{dt dd}+', 'dt dd dt', false],
    ['ul({li}+)', 'ul', false],
    ['ul({li}*)', 'ul', true],
    ['{a [[]] br}+ hr', 'a br a i i br hr', true],
  ])('%s against %s is %s', (pattern, trees, expected) => {
    expect(new Matcher().matches(parsePattern(pattern), treesOf(trees))).toBe(expected);
  });
});

describe('binding', () => {
  const bound = (pattern: string, trees: string) =>
    bind<any>(parsePattern(pattern), treesOf(trees))!.flatMap(({ node, trees }) =>
      node.name ? `${node.name}=${show(trees)}` : [],
    );

  it('gives a variable as little as it can, from the left', () => {
    expect(bound('[x] a [[y]]', 'a a b a')).toEqual(['x=a', 'y=b a']);
  });

  it('gives a list as much as it can, in the shortest items', () => {
    expect(bound('{a [[x]] br}+ [[rest]]', 'a br a i br hr')).toEqual(['x=', 'x=i', 'rest=hr']);
  });

  it('hangs the rest of the pattern from the first vertex that fits', () => {
    expect(bound('[x](b(?y))', 'p div(i(b(one)) i(b(two)))')).toEqual(['x=p div(i(b(one)) i(b(two)))', 'y=one']);
  });
});
