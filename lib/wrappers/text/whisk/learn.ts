import { getOrSet } from '../../../support/collections.ts';
import { cover } from '../../learning/covering.ts';
import type { Budget } from '../../method.ts';
import type { Fragment } from '../corpus.ts';
import { Fragments, keyOf } from '../fragments.ts';
import { leastSupport, type FieldTask, type LabelledRecord, type Task } from '../task.ts';
import { growSlot, slotProblem, type SlotProblem } from './grow-slot.ts';
import { applyRule, errorOf, type Slot, type WhiskRule } from './rules.ts';

/** Post-pruning: a rule expected to be wrong more often than this is dropped. */
const WORST_ERROR = 0.5;

function problemOf(task: FieldTask, longest = task.longest): SlotProblem {
  const { corpus, known, values, repeats } = task;
  return slotProblem(corpus, Fragments.within(corpus, known, longest), values, repeats, leastSupport(task));
}

const bestFirst = (rules: WhiskRule[]) =>
  rules.sort((a, b) => b.slots.length - a.slots.length || errorOf(a) - errorOf(b));

/** Rules of one slot, for a field that has a page to itself. */
export function learnWhiskField(task: FieldTask, budget: Budget): WhiskRule[] {
  const problem = problemOf(task);
  const isRight = new Set(task.values.map(keyOf));
  const isRepeat = new Set(task.repeats.map(keyOf));
  const grow = (seed: Fragment) => {
    const slot = growSlot(problem, seed);
    if (!slot) return null;
    const slots = [{ field: task.field, ...slot }];
    const found = new Set(applyRule(slots, task.corpus, problem.among).map(([value]) => keyOf(value)));
    const right = [...found].filter((key) => isRight.has(key)).length;
    const rule = { slots, right, wrong: [...found].filter((key) => !isRight.has(key) && !isRepeat.has(key)).length };
    return errorOf(rule) > WORST_ERROR || right < problem.least
      ? null
      : { rule, covers: (value: Fragment) => found.has(keyOf(value)) };
  };
  return bestFirst(cover(task.values, grow, budget, `WHISK: rules for ${task.field}`));
}

const nameOf = (value: LabelledRecord[number]) => `${keyOf(value)} ${value.field}`;

/** A pattern reads forwards, so a record keeps only the values that follow those before them. */
function inReadingOrder(records: LabelledRecord[]): LabelledRecord[] {
  let reached = 0;
  return records
    .map((record) => record.filter(({ from, to }) => from >= reached && (reached = to)))
    .filter(({ length }) => length);
}

/** Rules with a slot for each value of a record, for pages that list several. */
export function learnWhiskRecords({ corpus, fields, records: labelled }: Task, budget: Budget): WhiskRule[] {
  const records = inReadingOrder(labelled);
  const longest = Math.max(...fields.map((task) => task.longest));
  const recordOf = new Map(records.flatMap((record) => record.map((value) => [nameOf(value), record])));
  const openings = new Map<string, SlotProblem>();
  const opening = (field: string) =>
    getOrSet(openings, field, () =>
      problemOf(
        fields.find((task) => task.field === field)!,
        longest,
      ),
    );

  /** A later slot need only be the first match after the slot before it. */
  const following = (seed: LabelledRecord, slot: number) => {
    const peers = records.filter(
      (record) => record[slot]?.field === seed[slot].field && record[slot - 1].field === seed[slot - 1].field,
    );
    const skipped = peers.map((record) => ({ from: record[slot - 1].to, to: record[slot].from + 1 }));
    return slotProblem(
      corpus,
      Fragments.within(corpus, skipped, longest),
      peers.map((record) => record[slot]),
      [],
      1,
    );
  };

  const grow = (seed: LabelledRecord) => {
    const slots = seed.flatMap(({ field }, index): Slot[] => {
      const slot = growSlot(index ? following(seed, index) : opening(field), seed[index]);
      return slot ? [{ field, ...slot }] : [];
    });
    if (!slots.length) return null;
    const found = applyRule(slots, corpus, opening(slots[0].field).among);
    const sources = found.map((values) => recordOf.get(nameOf(values[0])));
    const right = sources.filter(
      (source, index) => source && found[index].every((value) => recordOf.get(nameOf(value)) === source),
    );
    const rule = { slots, right: right.length, wrong: found.length - right.length };
    const covered = new Set(right.filter((record) => record === seed || record!.length === slots.length));
    return errorOf(rule) > WORST_ERROR ? null : { rule, covers: (record: LabelledRecord) => covered.has(record) };
  };
  return bestFirst(cover(records, grow, budget, 'WHISK: rules for records'));
}
