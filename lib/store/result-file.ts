/** A cell's result is one SQLite file, renamed into place when whole, so the cache can be emptied at any moment. */
import { randomUUID } from 'node:crypto';
import {
  closeSync,
  existsSync,
  fsyncSync,
  mkdirSync,
  openSync,
  renameSync,
  rmSync,
  statSync,
  utimesSync,
} from 'node:fs';
import path from 'node:path';
import Database from 'better-sqlite3';
import { orderRows } from '../export/row-order.ts';
import type { RowView } from '../export/row-view.ts';
import type { Row } from '../export/table.ts';
import type { CellResult } from '../notebook/cell-result.ts';
import type { StepName } from '../steps/names.ts';
import type { Fitted, Group } from '../steps/step.ts';
import { increment } from '../support/collections.ts';
import { InputError } from '../support/errors.ts';

/** Pages are named by id throughout. */
export interface ResultParts {
  result: CellResult;
  origin: { step: StepName; params: unknown; inputs: string[]; pinned: string[] };
  fitted: Fitted<unknown, string>[];
  incoming: { pages: string[]; groups: Group<string>[] };
  outgoing: { pages: string[]; groups: Group<string>[] };
}

export function resultsFolder(cache: string): string {
  return path.join(cache, 'results');
}

function resultPath(cache: string, key: string): string {
  if (!/^[\da-f]{32}$/.test(key)) throw new InputError(`"${key}" is not the key of a result`);
  return path.join(resultsFolder(cache), `${key}.db`);
}

export function hasResult(cache: string, key: string): boolean {
  return existsSync(resultPath(cache, key));
}

export class ResultWriter {
  readonly rowCounts = new Map<string, number>();
  private readonly partial: string;
  private readonly database: Database.Database;
  private readonly addRow;

  constructor(
    private readonly cache: string,
    private readonly key: string,
  ) {
    mkdirSync(resultsFolder(cache), { recursive: true });
    this.partial = path.join(resultsFolder(cache), `${randomUUID()}.partial`);
    this.database = new Database(this.partial);
    this.database.exec(`
      PRAGMA journal_mode = MEMORY; PRAGMA synchronous = OFF;
      CREATE TABLE parts (name TEXT PRIMARY KEY, json TEXT NOT NULL);
      CREATE TABLE rows (name TEXT NOT NULL, position INTEGER NOT NULL, page TEXT, json TEXT NOT NULL, UNIQUE (name, position));
      CREATE INDEX rows_by_page ON rows (name, page, position);
      BEGIN`);
    this.addRow = this.database.prepare('INSERT INTO rows VALUES (?, ?, ?, ?)');
  }

  add(table: string, row: Row): void {
    this.addRow.run(table, this.rowCounts.get(table) ?? 0, row.page ?? null, JSON.stringify(row));
    increment(this.rowCounts, table);
  }

  commit(parts: ResultParts): void {
    const addPart = this.database.prepare('INSERT INTO parts VALUES (?, ?)');
    for (const [name, part] of Object.entries(parts)) addPart.run(name, JSON.stringify(part));
    this.database.exec('COMMIT').close();
    const descriptor = openSync(this.partial, 'r+');
    fsyncSync(descriptor);
    closeSync(descriptor);
    renameSync(this.partial, resultPath(this.cache, this.key));
  }

  /** Harmless after `commit`. */
  discard(): void {
    this.database.close();
    rmSync(this.partial, { force: true });
  }
}

export class ResultReader {
  private readonly database: Database.Database;

  constructor(cache: string, key: string) {
    const file = resultPath(cache, key);
    if (!existsSync(file)) throw new InputError('This result is no longer in the cache. Run the cell again.');
    // The access time orders the cache's evictions, and many file systems do not keep it themselves.
    utimesSync(file, new Date(), statSync(file).mtime);
    this.database = new Database(file, { readonly: true });
  }

  partJson(name: keyof ResultParts): string {
    return this.database.prepare<[string], string>('SELECT json FROM parts WHERE name = ?').pluck().get(name)!;
  }

  part<Name extends keyof ResultParts>(name: Name): ResultParts[Name] {
    return JSON.parse(this.partJson(name));
  }

  rowCount(table: string): number {
    const query = 'SELECT coalesce(max(position) + 1, 0) FROM rows WHERE name = ?';
    return this.database.prepare<[string], number>(query).pluck().get(table)!;
  }

  /** The rows at these positions, in that order. */
  *rowsAt(table: string, positions: Iterable<number>): Generator<Row & { index: number }> {
    const find = this.database
      .prepare<[string, number], string>('SELECT json FROM rows WHERE name = ? AND position = ?')
      .pluck();
    for (const index of positions) yield { ...(JSON.parse(find.get(table, index)!) as Row), index };
  }

  /** Of all the table's rows, or of one page's. */
  positions(table: string, page?: string): number[] {
    if (page === undefined) return Array.from({ length: this.rowCount(table) }, (_, position) => position);
    const query = 'SELECT position FROM rows WHERE name = ? AND page = ? ORDER BY position';
    return this.database.prepare<[string, string], number>(query).pluck().all(table, page);
  }

  positionsInView(table: string, view: RowView): number[] {
    const positions = this.positions(table, view.page);
    return view.sort || view.search || view.filters?.length
      ? orderRows(this.rowsAt(table, positions), view)
      : positions;
  }

  close(): void {
    this.database.close();
  }
}

export function readResult<T>(cache: string, key: string, read: (reader: ResultReader) => T): T {
  const reader = new ResultReader(cache, key);
  try {
    return read(reader);
  } finally {
    reader.close();
  }
}
