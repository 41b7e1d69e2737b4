import { cellTexts, type Column, type Row } from '../../export/table.ts';
import { typedValue } from '../../records/column-types.ts';
import type { Cells } from '../../records/read-records.ts';
import { getOrSet } from '../../support/collections.ts';
import type { TableEdit } from './params.ts';
import { editedColumns, ownColumnId, PAGE_COLUMN, type ColumnFacts } from './table-columns.ts';

/** A record with what it takes to make cells of it. */
export interface PlacedRecord {
  page: string;
  locale?: string;
  columns: ColumnFacts[];
  cells: Cells;
}

interface Tally extends Column {
  filled: number;
  /** Undefined once a second value has been seen. */
  onlyValue?: string;
  /** Whether it has only ever repeated the row's own column of the same name, as a joined column may. */
  isCopy: boolean;
}

/** Makes one table's rows, and learns from them which columns are worth showing. */
export class TableBuilder {
  rows = 0;
  pages = 0;
  private readonly tallies = new Map<string, Tally>();
  private readonly types: Map<string, Column['type']>;

  constructor(private readonly edit: TableEdit = {}) {
    this.types = new Map(edit.columns?.map(({ id, type }) => [id, type]));
  }

  /** Adds a record's cells to a row, under the ids that `idOf` gives its columns. */
  fill(row: Row, { page, locale, columns, cells }: PlacedRecord, idOf: (name: string) => string): void {
    for (const [index, { name, type, dayFirst, hidden, constant }] of columns.entries()) {
      const id = idOf(name);
      const tally = getOrSet(this.tallies, id, () => ({
        id,
        label: name,
        type,
        hidden: true,
        filled: 0,
        isCopy: id !== ownColumnId(name),
      }));
      if (tally.type !== type) tally.type = 'text';
      // Whether a column is constant is settled by all the rows, not by the sample.
      tally.hidden &&= Boolean(hidden && !constant);
      const typing = { type: this.types.get(id) ?? type, dayFirst };
      const values = cells[index].map((value) => ({
        ...typedValue(value, typing, locale),
        ...(page !== row.page && { page }),
      }));
      if (!values.length) {
        if (!hidden) (row.blanks ??= {})[id] = 'Not on the page';
        continue;
      }
      row.cells[id] = values.length > 1 ? values : values[0];
      const text = values.map((value) => value.text).join('\n');
      tally.isCopy &&= cellTexts(row.cells[ownColumnId(name)]).join('\n') === text;
      tally.onlyValue = !tally.filled++ || tally.onlyValue === text ? text : undefined;
    }
  }

  columns(showAll = false): Column[] {
    const drafted = [...this.tallies.values()].map(({ filled, onlyValue, isCopy, ...column }): Column => {
      const isConstant = this.rows > 1 && filled === this.rows && onlyValue !== undefined;
      const hidden = !showAll && (column.hidden || !filled || isConstant || isCopy);
      return { ...column, hidden };
    });
    const page = { id: PAGE_COLUMN, label: drafted.some(({ label }) => label === 'page') ? 'source page' : 'page' };
    return editedColumns(showAll ? [page, ...drafted] : [...drafted, page], this.edit);
  }
}
