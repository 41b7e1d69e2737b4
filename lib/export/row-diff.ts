/** What changed between two runs of a table, joined on a key column. */
import { increment } from '../support/collections.ts';
import { hashOf } from '../support/hash.ts';
import { cellAt, textAt, type ExportTable } from './cells.ts';
import type { Cell, Column, Row } from './table.ts';

export type ChangeKind = 'added' | 'removed' | 'changed' | 'not extracted';

export interface RowChange {
  kind: ChangeKind;
  key: string;
  before?: Row;
  now?: Row;
  /** Of a changed row, the ids of the columns that differ. */
  columns?: string[];
}

export interface RowDiff {
  counts: Record<ChangeKind | 'same', number>;
  /** How many rows, in either run, repeat an earlier row's key. They are paired in order. */
  duplicates: number;
  /** At most `limit` of each kind. */
  changes: RowChange[];
}

export interface DiffOptions {
  /** The id of the key column. */
  key: string;
  /** Whether an old row's page is still there but gave no row with a key, so that the row may not be gone at all. */
  isUnread?: (before: Row) => boolean;
  limit?: number;
}

/** Each row with a name that is unique in its table; none for a blank key. */
function* keyed(table: ExportTable, column: Column): Generator<{ row: Row; key: string; name?: string; nth: number }> {
  const seen = new Map<string, number>();
  for (const row of table.rows()) {
    const key = textAt(row, column);
    const nth = key ? (seen.get(key) ?? 0) : 0;
    increment(seen, key);
    yield { row, key, nth, name: key ? hashOf(`${nth} ${key}`) : undefined };
  }
}

/** Compares the visible columns that both tables have, apart from the page's name. Holds a hash a row, not the rows. */
export function diffRows(before: ExportTable, now: ExportTable, options: DiffOptions): RowDiff {
  const { isUnread, limit = Infinity } = options;
  const keyColumn = { id: options.key, label: '' };
  const compared = now.columns.filter(
    ({ id, hidden }) => !hidden && id !== 'page' && before.columns.some((column) => column.id === id),
  );
  const digestOf = (row: Row) => hashOf(JSON.stringify(compared.map((column) => textAt(row, column))));
  const diff: RowDiff = {
    counts: { added: 0, removed: 0, changed: 0, 'not extracted': 0, same: 0 },
    duplicates: 0,
    changes: [],
  };
  const note = (change: RowChange) => ++diff.counts[change.kind] <= limit && diff.changes.push(change);

  const unpaired = new Map<string, string>();
  for (const { row, name, nth } of keyed(before, keyColumn)) {
    diff.duplicates += Math.sign(nth);
    if (name) unpaired.set(name, digestOf(row));
  }
  const changed = new Map<string, RowChange>();
  const keyless: Row[] = [];
  for (const { row, key, name, nth } of keyed(now, keyColumn)) {
    diff.duplicates += Math.sign(nth);
    const old = name && unpaired.get(name);
    const change: RowChange = { kind: old ? 'changed' : 'added', key, now: row };
    if (!name) keyless.push(row);
    else if (old === digestOf(row)) diff.counts.same++;
    else if (note(change) && old) changed.set(name, change);
    if (name) unpaired.delete(name);
  }
  const unreadPages = new Set<string>();
  for (const { row, key, name = '' } of keyed(before, keyColumn)) {
    const change = changed.get(name);
    if (change) {
      change.before = row;
      change.columns = compared
        .filter((column) => textAt(row, column) !== textAt(change.now!, column))
        .map(({ id }) => id);
    } else if (unpaired.has(name)) {
      const kind = isUnread?.(row) ? 'not extracted' : 'removed';
      if (kind === 'not extracted') unreadPages.add(pageNameOf(row));
      note({ kind, key, before: row });
    }
  }
  // A row without its key is the same loss as its page's old row, and is counted once.
  for (const row of keyless) if (!unreadPages.has(pageNameOf(row))) note({ kind: 'not extracted', key: '', now: row });
  return diff;
}

function pageNameOf(row: Row): string {
  return textAt(row, { id: 'page', label: '' });
}

export const CHANGE_COLUMNS: Column[] = ['change', 'key', 'column', 'before', 'now'].map((id) => ({ id, label: id }));

/** A row for each cell that changed and each row that came or went. Values keep their pages, old and new. */
export function changeRows({ changes }: RowDiff, columns: readonly Column[]): Row[] {
  const valueIn = (row: Row | undefined, column: Column): Cell => {
    const cell = row ? cellAt(row, column) : null;
    if (!row || cell === null || typeof cell !== 'object') return cell;
    return [cell].flat().map((value) => ({ page: row.page, ...value }));
  };
  const summaryOf = (row: Row | undefined): Cell =>
    row ? columns.flatMap((column) => (column.hidden ? [] : textAt(row, column) || [])).join(' · ') : null;
  return changes.flatMap(({ kind: change, key, before, now, columns: ids }): Row | Row[] => {
    const page = (now ?? before)?.page;
    if (!ids) return { page, cells: { change, key, column: null, before: summaryOf(before), now: summaryOf(now) } };
    return columns
      .filter(({ id }) => ids.includes(id))
      .map((column) => ({
        page,
        cells: { change, key, column: column.label, before: valueIn(before, column), now: valueIn(now, column) },
      }));
  });
}
