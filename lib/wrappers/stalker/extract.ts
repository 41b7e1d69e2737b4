import type { Page } from '../../page/page.ts';
import type { Span, Value } from '../../page/span.ts';
import { TokenRow, type Range } from '../learning/token-row.ts';
import type { FieldValues } from '../method.ts';
import type { FieldRules, ListRules, Rules, TreeNode } from './rules.ts';
import { itemStarts, NO_MATCH, runDisjunction, type Trace } from './run-rule.ts';

type Tracer = (label: string) => Trace;

export function extract({ attributes, page: root }: Rules, page: Page): FieldValues[] {
  const row = new TokenRow(page, attributes);
  return readNode(root, row, row.whole);
}

export function landmarks({ attributes, page: root }: Rules, page: Page): (Span & { label: string })[] {
  const row = new TokenRow(page, attributes);
  const found: (Span & { label: string })[] = [];
  readNode(root, row, row.whole, (label) => (range) => found.push({ ...row.spanOf(range), label }));
  return found.filter(({ start, end }) => start < end);
}

/** A record for each innermost item, which also holds the fields of the nodes above it. */
function readNode({ fields, list }: TreeNode, row: TokenRow, scope: Range, tracer?: Tracer): FieldValues[] {
  const entries = fields.map((field) => [field.name, readField(field, row, scope, tracer)] as const);
  const record: FieldValues = Object.fromEntries(entries.filter(([, values]) => values.length));
  if (!list) return Object.keys(record).length ? [record] : [];
  const inner = itemsOf(list, row, scope, tracer).flatMap((item) => readNode(list.item, row, item, tracer));
  return inner.map((child) => ({ ...record, ...child }));
}

/** A list whose end is not found runs to the end of its parent. */
export function itemsOf(list: Omit<ListRules, 'item'>, row: TokenRow, scope: Range, tracer?: Tracer): Range[] {
  const from = runDisjunction(list.start, row, scope, tracer?.('Start of the list'));
  if (from === NO_MATCH) return [];
  const end = runDisjunction(list.end, row, { from, to: scope.to }, tracer?.('End of the list'));
  const to = end === NO_MATCH ? scope.to : end;
  const starts = itemStarts(list.iterate, row, { from, to });
  for (const start of starts) tracer?.('Start of an item')({ from: start, to: start + 1 });
  return starts.map((start, index) => ({ from: start, to: starts[index + 1] ?? to }));
}

function readField({ name, start, end, each }: FieldRules, row: TokenRow, scope: Range, tracer?: Tracer): Value[] {
  let from = runDisjunction(start, row, scope, tracer?.(`Start of ${name}`));
  if (from === NO_MATCH) return [];
  const to = runDisjunction(end, row, { from, to: scope.to }, tracer?.(`End of ${name}`));
  if (to === NO_MATCH) return [];
  const ranges: Range[] = [];
  while (from !== NO_MATCH && from < to) {
    const cut = each ? runDisjunction(each.end, row, { from: from + 1, to }) : NO_MATCH;
    ranges.push({ from, to: cut === NO_MATCH ? to : cut });
    from = each && cut !== NO_MATCH ? runDisjunction(each.next, row, { from: cut, to }) : NO_MATCH;
  }
  return ranges.flatMap((range) => row.valueOf(range) ?? []);
}
