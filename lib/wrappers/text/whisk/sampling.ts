/** WHISK's selective sampling: the pages worth labelling lie near the edge of a rule. */
import { truncate } from '../../../support/strings.ts';
import type { Doubt } from '../../method.ts';
import type { Corpus } from '../corpus.ts';
import type { Fragments } from '../fragments.ts';
import type { LabelledRecord } from '../task.ts';
import { applyRule, errorOf, type Slot, type WhiskRule } from './rules.ts';

/** Above this error, a rule's matches are worth checking. */
const SHAKY = 0.25;
const QUOTE_LENGTH = 40;

export interface Match {
  rule: WhiskRule;
  record: LabelledRecord;
}

/** The rule with each of its terms left out in turn. */
function minimalGeneralisations(slots: Slot[]): Slot[][] {
  return slots.flatMap((slot, index) =>
    slot.terms.map((_, term) => slots.with(index, { ...slot, terms: slot.terms.toSpliced(term, 1) })),
  );
}

/**
 * At most one doubt a field: a value that only a shaky rule found, whose label would raise precision,
 * or a near miss where nothing was found, whose label would raise recall.
 */
export function doubtsOf(rules: WhiskRule[], matches: Match[], corpus: Corpus, among: Fragments): Doubt[] {
  const doubts = new Map<string, Doubt>();
  const raise = (record: LabelledRecord, reason: (quote: string, field: string) => string) => {
    for (const fragment of record.filter(({ field }) => !doubts.has(field))) {
      const [{ field }, value] = [fragment, corpus.valueOf(fragment)];
      doubts.set(field, { field, reason: reason(`“${truncate(value.text, QUOTE_LENGTH)}”`, field), values: [value] });
    }
  };
  for (const { rule, record } of matches) {
    if (errorOf(rule) > SHAKY)
      raise(record, (quote, field) => `The rule that takes ${quote} for ${field} has little evidence.`);
  }
  const found = new Set(matches.flatMap(({ record }) => record.map(({ field }) => field)));
  for (const { slots } of rules.filter(({ slots }) => slots.some(({ field }) => !found.has(field)))) {
    for (const wider of minimalGeneralisations(slots)) {
      const [record = []] = applyRule(wider, corpus, among);
      raise(
        record.filter(({ field }) => !found.has(field)),
        (quote, field) => `${quote} misses a rule for ${field} by one term.`,
      );
    }
  }
  return [...doubts.values()];
}
