import fc from 'fast-check';
import { expect, test } from 'vitest';
import { loadTagger } from '../../../lib/language/index.ts';
import { Page } from '../../../lib/page/page.ts';
import { cover } from '../../../lib/wrappers/learning/covering.ts';
import { tokensOf } from '../../../lib/wrappers/learning/tokens.ts';
import { Corpus } from '../../../lib/wrappers/text/corpus.ts';
import { readDocument } from '../../../lib/wrappers/text/features.ts';
import { Fragments, inPageOrder } from '../../../lib/wrappers/text/fragments.ts';
import { Matcher } from '../../../lib/wrappers/text/rapier/rules.ts';
import { matchesOf } from '../../../lib/wrappers/text/srv/rules.ts';
import { fillersOf } from '../../../lib/wrappers/text/whisk/rules.ts';

const LONGEST = 5;
const tag = await loadTagger('en');
const read = (text: string) => readDocument(Page.from(text, { kind: 'text' }), tag);

const word = fc.constantFrom('a', 'b', 'c');
const feature = word.map((text) => `word=${text}`);
const documents = fc.array(fc.array(word, { maxLength: 70, size: 'max' }), { minLength: 1, maxLength: 3 });
const term = fc.record({ anchor: fc.constantFrom('first', 'last'), offset: fc.integer({ min: -3, max: 3 }), feature });

/** Checks a search by bitsets against trying every fragment. */
function expectSame(
  texts: string[][],
  search: (corpus: Corpus, all: Fragments) => Fragments,
  holds: (features: string[], from: number, to: number) => boolean,
) {
  const corpus = new Corpus(texts.map((words) => read(words.join(' '))));
  const expected = texts.flatMap((words, index) => {
    const [features, first] = [words.map((text) => `word=${text}`), corpus.ranges[index].from];
    const found = [];
    for (let from = 0; from < words.length; from++) {
      for (let to = from + 1; to <= Math.min(words.length, from + LONGEST); to++) {
        if (holds(features, from, to)) found.push({ from: first + from, to: first + to });
      }
    }
    return found;
  });
  const found = search(corpus, Fragments.within(corpus, corpus.ranges, LONGEST));
  expect(found.list().sort(inPageOrder)).toEqual(expected);
  expect(found.count()).toBe(expected.length);
}

const hasTerm = ({ anchor, offset, feature }: any, features: string[], from: number, to: number) =>
  features[(anchor === 'first' ? from : to - 1) + offset] === feature;

test('RAPIER’s patterns match as backtracking does', () => {
  const element = fc.record({
    constraints: fc.array(fc.array(feature, { minLength: 1, maxLength: 2 }), { maxLength: 1 }),
    list: fc.option(fc.integer({ min: 1, max: 3 }), { nil: undefined }),
  });
  const pattern = fc.array(element, { maxLength: 3 });
  const takes = ([first, ...rest]: any[], tokens: string[], all: boolean): boolean => {
    if (!first) return !all || !tokens.length;
    const counts = first.list ? [...Array(first.list + 1).keys()] : [1];
    const fits = (token: string) => first.constraints.every((choices: string[]) => choices.includes(token));
    return counts.some(
      (count) => count <= tokens.length && tokens.slice(0, count).every(fits) && takes(rest, tokens.slice(count), all),
    );
  };
  fc.assert(
    fc.property(documents, fc.record({ pre: pattern, filler: pattern, post: pattern }), (texts, rule) =>
      expectSame(
        texts,
        (corpus, all) => all.where(new Matcher(corpus).rule(rule)),
        (tokens, from, to) =>
          takes(rule.filler, tokens.slice(from, to), true) &&
          takes(rule.pre, tokens.slice(0, from).reverse(), false) &&
          takes(rule.post, tokens.slice(to), false),
      ),
    ),
  );
});

test('SRV’s tests mean what they say', () => {
  const literal = fc.oneof(
    fc.record({ test: fc.constantFrom('shorter', 'longer'), than: fc.nat(LONGEST) }),
    fc.record({ test: fc.constantFrom('some', 'every', 'none'), feature }),
    fc.tuple(fc.constantFrom('has', 'lacks'), term).map(([test, rest]) => ({ test, ...rest })),
  );
  const holds = (literal: any, tokens: string[], from: number, to: number) => {
    const inside = tokens.slice(from, to).map((token) => token === literal.feature);
    const has = hasTerm(literal, tokens, from, to);
    const outcomes: Record<string, boolean> = {
      shorter: to - from < literal.than,
      longer: to - from > literal.than,
      some: inside.includes(true),
      every: !inside.includes(false),
      none: !inside.includes(true),
      has,
      lacks: !has,
    };
    return outcomes[literal.test];
  };
  fc.assert(
    fc.property(documents, fc.array(literal, { maxLength: 3 }), (texts, literals) =>
      expectSame(
        texts,
        (corpus, all) => matchesOf(literals, corpus, all),
        (...place) => literals.every((one) => holds(one, ...place)),
      ),
    ),
  );
});

test('a WHISK slot ends at the first place that closes it', () => {
  fc.assert(
    fc.property(
      documents,
      fc.record({ open: term, close: term, terms: fc.array(term, { maxLength: 1 }) }),
      (texts, slot) =>
        expectSame(
          texts,
          (corpus, all) => fillersOf(slot, corpus, all),
          (tokens, from, to) => {
            const anchored = (end: number) => [slot.open, slot.close].every((one) => hasTerm(one, tokens, from, end));
            for (let end = from + 1; end < to; end++) if (anchored(end)) return false;
            return anchored(to) && slot.terms.every((one) => hasTerm(one, tokens, from, to));
          },
        ),
    ),
  );
});

test('markup gives tags and decoded words, without comments or scripts', () => {
  const page = Page.from('<!-- x --><A href="a>b">caf&eacute;&nbsp;&amp; 3<4<script>x<y</script></a>');
  expect(tokensOf(page).map(({ text }) => text)).toEqual(['<a>', 'café', '&', '3', '<', '4', '</a>']);
});

test.each([
  ['at 3:30 p.m. sharp', 'Time', '3:30pm'],
  ['午後３時から', 'Time', '午後3時'],
  ['by 4 May 2020 or', 'Date', '4may2020'],
  ['only $1,200.50 now', 'Money', '$1,200.50'],
  ['ask Dr. Ada K. Quill today', 'Person', 'dradakquill'],
])('finds the phrase in “%s”', (text, kind, words) => {
  const inside = read(text).attributes.filter((token) => token.class === kind);
  expect(
    inside
      .map(({ word }) => word)
      .join('')
      .replace(/\.(?!\d)/g, ''),
  ).toBe(words);
});

test('covering tries each seed once and keeps only rules that cover something', () => {
  const grow = (seed: number) =>
    seed === 5 ? null : { rule: seed, covers: (item: number) => seed !== 7 && item % seed === 0 };
  expect(cover([2, 3, 4, 5, 6, 7, 11], grow, { deadline: Infinity }, 'Covering')).toEqual([2, 3, 11]);
});
