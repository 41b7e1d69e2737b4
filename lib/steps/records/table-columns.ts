/** A table's columns. Safe to import in the browser. */
import type { Column } from '../../export/table.ts';
import { distinctNames } from '../../records/distinct-names.ts';
import type { ColumnRule } from '../../records/rules.ts';
import type { TableEdit } from './params.ts';

/** As much of a column's rule as a table needs. */
export type ColumnFacts = Pick<ColumnRule, 'name' | 'type' | 'dayFirst' | 'hidden' | 'constant'>;

export const PAGE_COLUMN = 'page';
export const OTHER_TABLE = 'other';
export const MISSES_TABLE = 'unmatched';

/** Prefixed, so that a column may be called "page" or "__proto__". */
export const ownColumnId = (name: string): string => `field:${name}`;
export const joinedColumnId = (name: string): string => `detail:${name}`;

/** The columns with the user's names, types and order. No two share a name. */
export function editedColumns(drafted: Column[], { columns: edits = [], order = [] }: TableEdit = {}): Column[] {
  const editOf = new Map(edits.map((edit) => [edit.id, edit]));
  const edited = drafted.map((column) => {
    const { name, hidden = column.hidden, type = column.type } = editOf.get(column.id) ?? {};
    return { id: column.id, label: name?.trim() || column.label, type, hidden, isRenamed: Boolean(name?.trim()) };
  });
  // Where two want one name, the user's choice keeps it, and then a column that shows.
  const claim = ({ id, isRenamed, hidden }: (typeof edited)[number]) =>
    isRenamed ? 0 : hidden || id === PAGE_COLUMN ? 2 : 1;
  const byClaim = edited.toSorted((a, b) => claim(a) - claim(b));
  distinctNames(byClaim.map(({ label }) => label)).forEach((label, index) => (byClaim[index].label = label));
  const places = new Map(order.map((id, index) => [id, index]));
  const placeOf = ({ id }: Column) => places.get(id) ?? order.length;
  return edited.map(({ isRenamed, ...column }) => column).sort((a, b) => placeOf(a) - placeOf(b));
}
