/** A field that is labelled absent may still have its place, such as an empty cell, from which a wrapper reads a blank. */
import type { Span } from '../../page/span.ts';
import { maxBy } from '../../support/collections.ts';
import { commonPrefix, commonSuffix } from '../../support/strings.ts';
import type { Example } from '../method.ts';
import { sourceOrder } from './layout.ts';

const CONTEXT_LENGTH = 40;
const FILLER = /(?:\s|&nbsp;|&#160;)*/y;

interface Context {
  left: string;
  right: string;
}

/** The examples with an empty value for each absent one. Undefined if none is absent, or one has no likely place. */
export function withBlanks(fields: string[], examples: Example[]): Example[] | undefined {
  if (examples.every(({ records }) => records.every((record) => fields.every((field) => record[field].length))))
    return undefined;
  const ordered = sourceOrder(fields, examples);
  const contexts = new Map(ordered.map((field) => [field, contextOf(field, examples)]));
  const filled: Example[] = [];
  for (const example of examples) {
    const { text } = example.page;
    const records = example.records.map((record) => ({ ...record }));
    const slots = records.flatMap((record) => ordered.map((field) => ({ record, field })));
    let from = 0;
    for (const [index, { record, field }] of slots.entries()) {
      if (!record[field].length) {
        const following = slots.slice(index, index + 2 * ordered.length).flatMap((slot) => slot.record[slot.field]);
        const place = likeliestPlace(text, from, following.at(0)?.start ?? text.length, contexts.get(field)!);
        if (!place) return undefined;
        record[field] = [{ ...place, text: '' }];
      }
      from = record[field][0].end;
    }
    filled.push({ ...example, records });
  }
  return filled;
}

function contextOf(field: string, examples: Example[]): Context {
  const values = examples.flatMap(({ page: { text }, records }) =>
    records.flatMap((record) => record[field].map((span) => ({ text, span }))),
  );
  return {
    left: commonSuffix(
      values.map(({ text, span }) => text.slice(Math.max(0, span.start - CONTEXT_LENGTH), span.start)),
    ),
    right: commonPrefix(values.map(({ text, span }) => text.slice(span.end, span.end + CONTEXT_LENGTH))),
  };
}

/** The first of the blank stretches in `(from, to)` whose surroundings are most like those of the field's values. */
function likeliestPlace(text: string, from: number, to: number, { left, right }: Context): Span | undefined {
  const places: (Span & { likeness: number })[] = [];
  for (let start = from + 1; start < to; start++) {
    if (text[start - 1] !== left.at(-1)) continue;
    const before = commonSuffix([left, text.slice(from, start)]).length;
    FILLER.lastIndex = start;
    for (const end of [start, start + FILLER.exec(text)![0].length]) {
      const after = commonPrefix([right, text.slice(end, to)]).length;
      if (after) places.push({ start, end, likeness: before * after });
    }
  }
  return maxBy(places, ({ likeness }) => likeness);
}
