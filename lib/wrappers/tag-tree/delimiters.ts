/** Cuts a value out of the text that a variable bound, for fields that are only part of a node. */
import type { Value } from '../../page/span.ts';
import { maxBy, sumBy, unique } from '../../support/collections.ts';
import type { BoundText } from './reading.ts';
import type { Delimiter, FieldRule } from './rules.ts';

type Cuts = Pick<FieldRule, 'after' | 'before'>;

export interface CutExample {
  text: string;
  from: number;
  to: number;
}

const OCCURRENCES = [1, -1, 2, -2, 3, -3, 4];
const MOST_TOKENS = 4;
const EXAMPLES_TO_SUGGEST = 6;
const TOKEN = /\p{L}+|\p{N}+|[^\p{L}\p{N}]+/gu;

export function cut(bound: BoundText, { after, before }: Cuts): Value | undefined {
  const { text } = bound;
  const from = startOf(text, after);
  const to = from < 0 ? -1 : endOf(text, from, before);
  const raw = text.slice(from, Math.max(from, to));
  if (!raw.trim()) return undefined;
  return bound.slice(to - raw.trimStart().length, from + raw.trimEnd().length);
}

function find(text: string, from: number, { text: wanted, nth }: Delimiter): number {
  const places: number[] = [];
  for (let at = text.indexOf(wanted, from); at >= 0; at = text.indexOf(wanted, at + wanted.length)) {
    if (places.push(at) === nth) break;
  }
  return places.at(nth > 0 ? nth - 1 : nth) ?? -1;
}

function startOf(text: string, after?: Delimiter): number {
  const at = after ? find(text, 0, after) : -1;
  return after && at >= 0 ? at + after.text.length : !after || after.optional ? 0 : -1;
}

function endOf(text: string, from: number, before?: Delimiter): number {
  const at = before ? find(text, from, before) : -1;
  return at >= 0 ? at : !before || before.optional ? text.length : -1;
}

export function learnCuts(examples: CutExample[]): Cuts {
  const suggestions = (side: (example: CutExample) => string[]) =>
    unique(
      examples
        .map(side)
        .filter(({ length }) => length)
        .slice(0, EXAMPLES_TO_SUGGEST)
        .flat(),
    );
  const after = best(
    suggestions(({ text, from }) => joins(text.slice(0, from).match(TOKEN)?.reverse(), (run) => run.reverse())),
    examples.length,
    (delimiter) => sumBy(examples, ({ text, from }) => Number(isAt(text, startOf(text, delimiter), from))),
  );
  const before = best(
    suggestions(({ text, to }) => joins(text.slice(to).match(TOKEN), (run) => run)),
    examples.length,
    (delimiter) => sumBy(examples, ({ text, from, to }) => Number(isAt(text, endOf(text, from, delimiter), to))),
  );
  return { ...(after && { after }), ...(before && { before }) };
}

/** The first one, two, … tokens as texts, and the nearest mark of punctuation alone. */
function joins(tokens: string[] | null | undefined, inOrder: (run: string[]) => string[]): string[] {
  if (!tokens) return [];
  const texts = tokens.slice(0, MOST_TOKENS).map((_, count) => inOrder(tokens.slice(0, count + 1)).join(''));
  const [nearest] = inOrder([...tokens[0].trim()]);
  return nearest && /[^\p{L}\p{N}]/u.test(nearest) ? [...texts, nearest] : texts;
}

function isAt(text: string, found: number, wanted: number): boolean {
  return found >= 0 && !text.slice(Math.min(found, wanted), Math.max(found, wanted)).trim();
}

/** Of equally good ones: none, else one that is always there, short, more than a space, and no number. */
function best(texts: string[], total: number, hits: (delimiter?: Delimiter) => number): Delimiter | undefined {
  const isNumber = (text: string) => /\d/.test(text);
  const tiers = [
    texts.filter((text) => text.trim() && !isNumber(text)),
    texts.filter((text) => !text.trim()),
    texts.filter(isNumber),
  ];
  const required = tiers.flatMap((tier) =>
    OCCURRENCES.flatMap((nth) => tier.map((text): Delimiter => ({ text, nth }))),
  );
  const candidates = [undefined, ...required, ...required.map((delimiter) => ({ ...delimiter, optional: true }))];
  const exact = candidates.findIndex((delimiter) => hits(delimiter) === total);
  return candidates[exact >= 0 ? exact : maxBy(candidates.keys(), (index) => hits(candidates[index]))!];
}
