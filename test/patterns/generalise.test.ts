import { describe, expect, it } from 'vitest';
import { generalise } from '../../lib/patterns/generalise.ts';
import { Matcher } from '../../lib/patterns/match.ts';
import type { Pattern } from '../../lib/patterns/pattern.ts';
import { formatPattern, parsePattern } from '../../lib/patterns/text-form.ts';
import { Forest, type Tree } from '../../lib/patterns/tree.ts';
import { seededRandom } from '../../lib/support/random.ts';
import { patterns, randomTrees, show, treesOf, witness } from './brute-force.ts';

function patternOf(examples: Tree[][], lists: boolean): Pattern {
  const forest = new Forest();
  return generalise(
    examples.map((trees) => trees.map((tree) => forest.add(tree))),
    lists,
  );
}

const explains = (pattern: Pattern, examples: Tree[][], matcher = new Matcher()) =>
  examples.every((trees) => matcher.matches(pattern, trees));

const textOf = (examples: string[], lists = true) => formatPattern(patternOf(examples.map(treesOf), lists), Infinity);

describe('the least generalised pattern', () => {
  const random = seededRandom(7);
  const small = [0, 1, 2, 3].flatMap((size) => patterns(size, ['a']));

  function isWithin(inner: Pattern, outer: Pattern): boolean {
    for (let tries = 0; tries < 400; tries++) if (!explains(outer, [witness(inner, random)])) return false;
    return true;
  }

  /** One example has at most three edges and only its label `a` is shared, so `small` has every rival. */
  const narrower = (pattern: Pattern, examples: Tree[][]) =>
    small.find((rival) => explains(rival, examples) && isWithin(rival, pattern) && !isWithin(pattern, rival));

  it('has no rival with a smaller language that explains the same trees', () => {
    for (let round = 0; round < 150; round++) {
      const others = Array.from({ length: 1 + (round % 4) }, () => randomTrees(2 + random() * 8, ['a', 'b'], random));
      const examples = [randomTrees(2 + (round % 2), ['a', 'c'], random), ...others];
      const pattern = patternOf(examples, false);
      const rival = narrower(pattern, examples);
      expect(explains(pattern, examples)).toBe(true);
      expect(rival && formatPattern(rival), examples.map(show).join(' ; ')).toBeUndefined();
    }
  });

  it('would find such a rival for a pattern that is too general', () => {
    expect(narrower(parsePattern('[] []'), ['a b', 'b a a'].map(treesOf))).toBeDefined();
  });

  it('sees that every tree has a vertex whose first child is a leaf', () => {
    const examples = ['c(a(a))', 'b a(b)', 'b(a(b) a) a', 'b(a(b(b b) b))', 'b(b(b(a(a) a)))'].map(treesOf);
    expect(narrower(parsePattern('[](? [[]])'), examples)).toBeDefined();
    expect(narrower(patternOf(examples, false), examples)).toBeUndefined();
  });

  it.each([true, false])('explains larger random trees (lists: %s)', (lists) => {
    for (let round = 0; round < 300; round++) {
      const labels = ['a', 'b', 'c'].slice(0, 1 + (round % 3));
      const examples = Array.from({ length: 1 + (round % 5) }, () => randomTrees(random() * 40, labels, random));
      const pattern = patternOf(examples, lists);
      expect(explains(pattern, examples), examples.map(show).join(' ; ')).toBe(true);
      expect(explains(parsePattern(formatPattern(pattern)), examples)).toBe(true);
    }
  });

  it.each([
    [['p(b("A") "1")', 'p(b("A") "2")'], 'p(b("A") ?)'],
    [['p(h1("A") i br)', 'p(h2("A") br)'], 'p(?("A") [[]] br)'],
    [['main(h1("1") p("x"))', 'div(main(h1("2") p("x")))'], '[](h1(?) p("x"))'],
  ])('of %j is %s', (examples, expected) => {
    expect(textOf(examples, false)).toBe(expected);
  });
});

describe('lists', () => {
  it.each([
    ['items', ['ul(li("a") li("b"))', 'ul(li("c") li("d") li("e"))', 'ul(li("f"))'], 'ul({li(?)}+)'],
    ['no items', ['ul(li("a") li("b"))', 'ul'], 'ul({li(?)}*)'],
    ['a list in an optional block', ['h1 ul(li("a") li("b") li("c"))', 'h1'], 'h1 {ul({li(?)}+)}*'],
    ['pairs', ['dt("a") dd("1") dt("b") dd("2") dt("c") dd("3")', 'dt("d") dd("4")'], '{dt(?) dd(?)}+'],
    ['an item with a part more', ['a i br a i br a i br a img i br a i br'], '{a [[]] i br}+'],
    [
      'numbered items',
      ['p("1." b("a")) p("2." b("b"))', 'p("1." b("c")) p("2." b("d")) p("3." b("e"))'],
      '{p(? b(?))}+',
    ],
    ['a stray among the items', ['li li li hr li li'], '{li [[]]}+'],
    [
      'rows below a caption',
      ['tr(td("Cast")) tr(td("a") td("1")) tr(td("b") td("2")) tr(td("c") td("3"))'],
      'tr(td("Cast")) {tr(td(?) td(?))}+',
    ],
    ['cells', ['tr(td("a") td("b") td("c"))', 'tr(td("d") td("e") td("f"))'], 'tr(td(?) td(?) td(?))'],
    [
      'captioned rows',
      ['tr(th("W") td("1")) tr(th("H") td("2")) tr(th("D") td("3"))', 'tr(th("W") td("4")) tr(th("D") td("5"))'],
      'tr(th("W") td(?)) [[]] tr(th("D") td(?))',
    ],
  ])('%s', (_, examples, expected) => {
    expect(textOf(examples)).toBe(expected);
  });
});
