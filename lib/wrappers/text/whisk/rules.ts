/** WHISK's rules: patterns with a slot for each value (Soderland, "Learning Information Extraction Rules for Semi-structured and Free Text"). */
import * as z from 'zod';
import { laplacianError } from '../../learning/covering.ts';
import type { Corpus, Fragment } from '../corpus.ts';
import { featureSchema } from '../attributes.ts';
import { allOf, inPageOrder, placeShape, testAt, type Fragments, type Test } from '../fragments.ts';
import type { LabelledRecord } from '../task.ts';
import { tallyShape, type Guess, type Tally } from '../rule-parts.ts';

const termSchema = z.object({ ...placeShape, feature: featureSchema });

/** A slot starts where `open` holds and runs to the first place where `close` does. `terms` must then hold too. */
const slotSchema = z.object({ field: z.string(), open: termSchema, close: termSchema, terms: z.array(termSchema) });

export const whiskRuleSchema = z.object({ slots: z.array(slotSchema).min(1), ...tallyShape });

export type Term = z.infer<typeof termSchema>;
export type Slot = z.infer<typeof slotSchema>;
export type WhiskRule = z.infer<typeof whiskRuleSchema>;

export const errorOf = ({ right, wrong }: Tally): number => laplacianError(wrong, right + wrong);

export const testOf = (term: Term, corpus: Corpus): Test => testAt(term, corpus.bitsOf(term.feature));

export function fillersOf({ open, close, terms }: Omit<Slot, 'field'>, corpus: Corpus, among: Fragments): Fragments {
  const anchored = among.where(allOf([testOf(open, corpus), testOf(close, corpus)])).shortest();
  return anchored.where(allOf(terms.map((term) => testOf(term, corpus))));
}

/**
 * The records that a rule finds. Between slots it skips to the first match, without backtracking,
 * and never past the place where its first slot matches again: that is the next record.
 */
export function applyRule(slots: readonly Slot[], corpus: Corpus, among: Fragments): LabelledRecord[] {
  const fillers = slots.map((slot) => fillersOf(slot, corpus, among).list().sort(inPageOrder));
  const cursors = slots.map(() => 0);
  const nextFrom = (slot: number, position: number): Fragment | undefined => {
    while (cursors[slot] > 0 && fillers[slot][cursors[slot] - 1].from >= position) cursors[slot]--;
    while (fillers[slot][cursors[slot]]?.from < position) cursors[slot]++;
    return fillers[slot][cursors[slot]];
  };
  const records: LabelledRecord[] = [];
  for (let first = nextFrom(0, 0); first;) {
    const record = [{ ...first, field: slots[0].field }];
    const pageEnd = corpus.ranges[corpus.documentAt(first.from)].to;
    for (let slot = 1; slot < slots.length; slot++) {
      const after = record[slot - 1].to;
      const filler = nextFrom(slot, after);
      if (!filler || filler.from >= pageEnd || filler.from > (nextFrom(0, after)?.from ?? Infinity)) break;
      record.push({ ...filler, field: slots[slot].field });
    }
    const whole = record.length === slots.length;
    if (whole) records.push(record);
    first = nextFrom(0, whole ? record[record.length - 1].to : first.to);
  }
  return records;
}

export function guessByWhisk(rules: readonly WhiskRule[], corpus: Corpus, among: Fragments): Guess[] {
  return rules.flatMap((rule) =>
    applyRule(rule.slots, corpus, among).map(([{ from, to }]) => ({ from, to, confidence: 1 - errorOf(rule) })),
  );
}
