/** Runs the transducer, in one pass over a page's separators. */
import type { Page } from '../../page/page.ts';
import type { Span, Value } from '../../page/span.ts';
import { getOrSet, groupBy } from '../../support/collections.ts';
import { TokenRow, type Range } from '../learning/token-row.ts';
import type { FieldValues } from '../method.ts';
import { holds, type Edge, type Guard, type Rules } from './rules.ts';

/** A stay in a field's state. */
export interface Reading extends Range {
  edge: Edge;
}

/** The first separator of the range, both ends included, at which the guard holds. */
export function firstHolding(guard: Guard, row: TokenRow, { from, to }: Range): number | undefined {
  for (let at = from; at <= to; at++) if (guard.some((context) => holds(context, row, at))) return at;
  return undefined;
}

/** A page without the body's start has no body; without its end, the body runs to the end of the page. */
export function bodyOf({ start, end }: Rules['body'], row: TokenRow): Range | undefined {
  const { to } = row.whole;
  const from = start ? firstHolding(start, row, row.whole) : 0;
  return from === undefined ? undefined : { from, to: (end && firstHolding(end, row, { from, to })) ?? to };
}

export function transduce(rules: Rules, row: TokenRow): Reading[] {
  const body = bodyOf(rules.body, row);
  if (!body) return [];
  const edgesAfter = groupBy(rules.edges, ({ after }) => after);
  const exits = new Map(rules.fields.map(({ name, exit }) => [name, exit]));
  const readings: Reading[] = [];
  let edges = edgesAfter.get(null);
  for (let at = body.from; edges && at < body.to;) {
    const edge = edges.find(({ guard }) => guard.some((context) => holds(context, row, at)));
    if (!edge) {
      at++;
      continue;
    }
    const to = firstHolding(exits.get(edge.field) ?? [], row, { from: at, to: body.to });
    if (to === undefined) break;
    readings.push({ edge, from: at, to });
    edges = edgesAfter.get(edge.field);
    at = Math.max(to, at + 1);
  }
  return readings;
}

export function extract(rules: Rules, page: Page): FieldValues[] {
  const row = new TokenRow(page, rules.attributes);
  const records = [new Map<string, Value[]>()];
  for (const reading of transduce(rules, row)) {
    if (reading.edge.startsRecord) records.push(new Map());
    const value = row.valueOf(reading);
    if (value) getOrSet(records[records.length - 1], reading.edge.field, () => []).push(value);
  }
  const filled = records.filter(({ size }) => size);
  for (const { name } of rules.fields.filter(({ heading }) => heading)) {
    filled.forEach((record, index) => {
      const above = filled[index - 1]?.get(name);
      if (above && !record.has(name)) record.set(name, above);
    });
  }
  return filled.map((record) => Object.fromEntries(record));
}

export function landmarks(rules: Rules, page: Page): (Span & { label: string })[] {
  const row = new TokenRow(page, rules.attributes);
  const contextAt = (guard: Guard, at: number) => guard.find((context) => holds(context, row, at));
  const marks = transduce(rules, row).flatMap(({ edge, from, to }) => {
    const exit = rules.fields.find(({ name }) => name === edge.field)?.exit ?? [];
    const [left, right] = [contextAt(edge.guard, from)?.left.length ?? 0, contextAt(exit, to)?.right.length ?? 0];
    return [
      { ...row.spanOf({ from: from - left, to: from }), label: `Into ${edge.field}` },
      { ...row.spanOf({ from: to, to: to + right }), label: `Out of ${edge.field}` },
    ];
  });
  return marks.filter(({ start, end }) => start < end);
}
