/** Compares a table of two cached results. */
import { textAt, type ExportTable } from '../../export/cells.ts';
import { CHANGE_COLUMNS, changeRows, diffRows } from '../../export/row-diff.ts';
import type { Row } from '../../export/table.ts';
import { StoredResults } from '../../notebook/stored-results.ts';
import { hasResult, readResult, type ResultReader } from '../../store/result-file.ts';
import { InputError } from '../../support/errors.ts';
import { own } from '../../wrappers/field-values.ts';
import type { ChangesRequest, TableChanges } from '../protocol.ts';
import { home, store } from './thread-store.ts';

const LISTED_CHANGES = 2000;

function tableOf(reader: ResultReader, name: string, column: string, when: string): ExportTable {
  const table = own(reader.part('result').tables, name);
  if (!table) throw new InputError(`This cell had no such table ${when} the swap, so there is nothing to compare.`);
  if (!table.columns.some(({ id }) => id === column)) {
    throw new InputError(`The table had no such column ${when} the swap. Choose another key.`);
  }
  return { ...table, rows: () => reader.rowsAt(name, reader.positions(name)) };
}

export function changesOf(key: string, table: string, { before, column }: ChangesRequest): TableChanges {
  if (!hasResult(home.cache, before)) {
    throw new InputError(
      'The result from before the swap is no longer in the cache. To get it back, undo the swap, let this cell run, and redo.',
    );
  }
  return readResult(home.cache, before, (oldReader) =>
    readResult(home.cache, key, (reader) => {
      const [old, now] = [tableOf(oldReader, table, column, 'before'), tableOf(reader, table, column, 'after')];
      const stored = new StoredResults(store, home.cache);
      const read = new Set<string | undefined>();
      for (const row of now.rows()) if (textAt(row, { id: column, label: '' })) read.add(row.page);
      const unread = new Set(stored.flow(key, 'incoming').pages.flatMap(({ id, name }) => (read.has(id) ? [] : name)));
      const isUnread = ({ page }: Row) => page !== undefined && unread.has(stored.ref(page).name);
      const diff = diffRows(old, now, { key: column, isUnread, limit: LISTED_CHANGES });
      const { counts, duplicates } = diff;
      return {
        counts,
        duplicates,
        limit: LISTED_CHANGES,
        columns: CHANGE_COLUMNS,
        rows: changeRows(diff, now.columns),
      };
    }),
  );
}
