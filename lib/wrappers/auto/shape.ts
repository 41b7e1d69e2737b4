/** How much a value looks like the labelled ones. */
import { getOrSet, unique } from '../../support/collections.ts';
import { sample } from '../../support/random.ts';

const OUTLINE_LENGTH = 80;
const MOST_MODELS = 12;
const WEIGHT = { outline: 0.4, length: 0.3, digits: 0.3 };

interface Shape {
  /** Pairs of neighbouring character classes. */
  pairs: Set<string>;
  length: number;
  digitShare: number;
}

/** With "a" for each word and "0" for each run of digits. */
export function outlineOf(text: string): string {
  return text.replace(/[\p{L}\p{M}]+/gu, 'a').replace(/\d+/g, '0');
}

function shapeOf(text: string): Shape {
  const head = text.slice(0, OUTLINE_LENGTH);
  const outline = `^${outlineOf(head)}$`;
  const pairs = new Set<string>();
  for (let index = 1; index < outline.length; index++) pairs.add(outline.slice(index - 1, index + 1));
  return { pairs, length: text.length, digitShare: head.replace(/\D+/g, '').length / head.length };
}

function likeness(a: Shape, b: Shape): number {
  let shared = 0;
  for (const pair of a.pairs) if (b.pairs.has(pair)) shared++;
  const lengths = (Math.min(a.length, b.length) + 3) / (Math.max(a.length, b.length) + 3);
  return (
    (WEIGHT.outline * 2 * shared) / (a.pairs.size + b.pairs.size) +
    WEIGHT.length * lengths +
    WEIGHT.digits * Math.max(0, 1 - 2 * Math.abs(a.digitShare - b.digitShare))
  );
}

/** From 0 to 1, by the nearest of the models. */
export function shapeJudge(models: readonly string[]): (text: string) => number {
  const shapes = sample(unique(models), MOST_MODELS).map(shapeOf);
  const known = new Map<string, number>();
  return (text) =>
    getOrSet(known, text, () => {
      const shape = shapeOf(text);
      return Math.max(0, ...shapes.map((model) => likeness(model, shape)));
    });
}
