/** A field's rules, learnt within its parent and apart from the other fields. */
import { mostCommon } from '../../support/collections.ts';
import type { RangeRecord } from '../learning/labelled-rows.ts';
import type { Range, TokenRow } from '../learning/token-row.ts';
import type { Budget } from '../method.ts';
import { beyond, learnCut, type Case, type Scope } from './learn-cut.ts';
import type { FieldRules } from './rules.ts';
import { NO_MATCH, runDisjunction } from './run-rule.ts';

/** An occurrence of a node of the tree, with the labelled records that lie in it. */
export interface Parent extends Scope {
  records: RangeRecord[];
  /** False if it holds further records, after these. */
  complete: boolean;
}

interface Occurrence extends Scope {
  values: Range[];
}

const before = ({ row, scope }: Scope, value: Range): Range => ({
  from: row.padded(value, scope).from,
  to: value.from,
});
const after = ({ row, scope }: Scope, value: Range): Range => ({ from: value.to, to: row.padded(value, scope).to });

export function learnField(name: string, parents: Parent[], others: Scope[], budget: Budget): FieldRules {
  const occurrences = parents.flatMap(({ row, scope, records }): Occurrence[] => {
    const values = records[0]?.get(name);
    return values?.every(({ from, to }) => scope.from <= from && to <= scope.to) ? [{ row, scope, values }] : [];
  });
  const closer = mostCommon(occurrences.flatMap(({ row, values }) => values.map(({ to }) => row.tokens[to]?.markup)));
  const startCases = occurrences.map((one): Case => {
    if (one.values.length) return { ...one, zone: before(one, one.values[0]) };
    return { ...one, zone: null, isHarmless: (cut) => isEmptySlot(one.row, cut, closer) };
  });
  const start = learnCut({ cases: startCases, others, anchor: 'to', budget });

  const endCases = beyond(start, occurrences).flatMap((one): Case[] => {
    const { from } = one.scope;
    if (!one.values.length) {
      return [{ ...one, zone: null, isHarmless: (cut) => !one.row.valueOf({ from, to: cut }) }];
    }
    const { from: earliest, to: latest } = before(one, one.values[0]);
    return earliest <= from && from <= latest ? [{ ...one, zone: after(one, one.values.at(-1)!) }] : [];
  });
  const end = learnCut({ cases: endCases, others: beyond(start, others), anchor: 'from', budget });
  const isList = occurrences.some(({ values }) => values.length > 1);
  return { name, start, end, ...(isList && { each: learnEach(occurrences, budget) }) };
}

/** Whether the tag that usually ends the value comes before any text. */
function isEmptySlot(row: TokenRow, cut: number, closer: string | undefined): boolean {
  for (let at = cut; row.tokens[at]?.markup; at++) if (row.tokens[at].markup === closer) return true;
  return false;
}

function learnEach(occurrences: Occurrence[], budget: Budget): FieldRules['each'] {
  const ends: Case[] = [];
  const nexts: Case[] = [];
  for (const { row, values } of occurrences) {
    values.forEach((value, index) => {
      const rest = { row, scope: { from: value.from + 1, to: values.at(-1)!.to } };
      const next = values[index + 1];
      if (!next) return void ends.push({ ...rest, zone: null, isHarmless: (cut) => cut >= value.to });
      ends.push({ ...rest, zone: after(rest, value) });
    });
  }
  const end = learnCut({ cases: ends, others: [], anchor: 'from', budget }, [false]);
  for (const { row, values } of occurrences) {
    const to = values.at(-1)?.to ?? 0;
    values.slice(1).forEach((value, previous) => {
      const from = runDisjunction(end, row, { from: values[previous].from + 1, to });
      const rest = { row, scope: { from, to } };
      if (from !== NO_MATCH && from <= value.from) nexts.push({ ...rest, zone: before(rest, value) });
    });
  }
  return { end, next: learnCut({ cases: nexts, others: [], anchor: 'to', budget }, [false]) };
}
