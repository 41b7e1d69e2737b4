/**
 * Finds the text that several strings share in the same order: anchors that each has equally often are lined up, as in
 * patience diff, and the stretches between them are treated alike with finer tokens.
 */
import type { Span } from '../page/span.ts';
import { getOrSet } from '../support/collections.ts';
import { commonPrefix, commonSuffix, escapeRegExp } from '../support/strings.ts';

/** One span in each string. */
export type Column = Span[];

const TAGS_AND_TEXTS = /<[^<>]*>|[^<>\s][^<>\n]{3,}/g;
const PIECES_OF_MARKUP = /<\/?[\w:-]+|[\w:-]+=["']?|["']?\/?>|^[^\s:：<>][^\n:：<>]{0,24}[:：]/gm;
const MOST_DEPTH = 12;
/** A constant that ends inside a word or a number gives it back to the slot, unless it is longer than a word. */
const WORD = '[\\d\\p{sc=Latin}\\p{sc=Greek}\\p{sc=Cyrillic}\\ud800-\\udfff]';
const LONGEST_WORD = 12;
const [OPENING_WORD, CLOSING_WORD] = [new RegExp(`^${WORD}*`, 'u'), new RegExp(`${WORD}*$`, 'u')];

const wordAfter = (text: string, at: number): number =>
  OPENING_WORD.exec(text.slice(at, at + LONGEST_WORD + 1))![0].length;
const wordBefore = (text: string, at: number): number =>
  CLOSING_WORD.exec(text.slice(Math.max(0, at - LONGEST_WORD - 1), at))![0].length;

/** How much of a constant goes back to the slot. Half a surrogate pair always does. */
const givenBack = (word: number, edge: string): number => (word > LONGEST_WORD ? Number(/\p{Cs}/u.test(edge)) : word);

/** The stretch without the text that it starts and ends with in every string. */
function trimmed(texts: readonly string[], stretch: Column): Column {
  const [first, { start: from, end: to }] = [texts[0], stretch[0]];
  const pieces = stretch.map(({ start, end }, text) => texts[text].slice(start, end));
  const prefix = commonPrefix(pieces);
  let head = prefix.length;
  if (pieces.some((piece) => wordAfter(piece, head)))
    head -= Math.min(head, givenBack(wordBefore(first, from + head), prefix.slice(-1)));
  const rests = pieces.map((piece) => piece.slice(head));
  const suffix = commonSuffix(rests);
  let tail = suffix.length;
  if (rests.some((rest) => wordBefore(rest, rest.length - tail)))
    tail -= Math.min(tail, givenBack(wordAfter(first, to - tail), suffix.slice(0, 1)));
  return stretch.map(({ start, end }) => ({ start: start + head, end: end - tail }));
}

/** A longest run of the items whose keys rise. */
function longestRising<T>(items: T[], keyOf: (item: T) => number): T[] {
  const tails: number[] = [];
  const previous = items.map((item, index) => {
    let [low, high] = [0, tails.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (keyOf(items[tails[middle]]) < keyOf(item)) low = middle + 1;
      else high = middle;
    }
    tails[low] = index;
    return tails[low - 1];
  });
  const run: T[] = [];
  for (let index = tails.at(-1); index !== undefined; index = previous[index]) run.push(items[index]);
  return run.reverse();
}

function anchorsIn(texts: readonly string[], stretch: Column, token: RegExp): Column[] {
  const found = stretch.map(({ start, end }, text) => {
    const starts = new Map<string, number[]>();
    for (const match of texts[text].slice(start, end).matchAll(token))
      getOrSet(starts, match[0], () => []).push(start + match.index);
    return starts;
  });
  const even = [...found[0]].filter(([word, { length }]) => found.every((other) => other.get(word)?.length === length));
  const single = even.filter(([, starts]) => starts.length === 1);
  let anchors = (single.length ? single : even)
    .flatMap(([word, starts]) =>
      starts.map((_, nth) =>
        found.map((other) => other.get(word)![nth]).map((start) => ({ start, end: start + word.length })),
      ),
    )
    .sort((a, b) => a[0].start - b[0].start);
  for (let text = 1; text < texts.length; text++) anchors = longestRising(anchors, (anchor) => anchor[text].start);
  return anchors;
}

/** The stretches in which the texts differ, in order. All else is the same in each. `fragments` are lined up first. */
export function varyingColumns(texts: readonly string[], fragments: readonly string[] = []): Column[] {
  const varying: Column[] = [];
  const visit = (stretch: Column, tokens: RegExp[], depth: number): void => {
    const inner = trimmed(texts, stretch);
    if (inner.every(({ start, end }) => start === end)) return;
    for (const [level, token] of depth < MOST_DEPTH ? tokens.entries() : []) {
      const anchors = anchorsIn(texts, inner, token);
      if (!anchors.length) continue;
      for (let gap = 0; gap <= anchors.length; gap++) {
        const between = inner.map(({ start, end }, text) => ({
          start: anchors[gap - 1]?.[text].end ?? start,
          end: anchors[gap]?.[text].start ?? end,
        }));
        visit(between, tokens.slice(level), depth + 1);
      }
      return;
    }
    varying.push(inner);
  };
  const picked = fragments.length ? [new RegExp(fragments.map(escapeRegExp).join('|'), 'g')] : [];
  const whole = texts.map((text) => ({ start: 0, end: text.length }));
  visit(whole, [...picked, TAGS_AND_TEXTS, PIECES_OF_MARKUP], 0);
  return varying;
}
