/** What the browser and the server say to each other. Every route is under /api; a failure is `{ error: string }`. */
import type { ExportFormat } from '../export/formats.ts';
import type { RowDiff } from '../export/row-diff.ts';
import type { Row, TableInfo } from '../export/table.ts';
import type { NotebookDocument } from '../notebook/document.ts';
import type { CellResult } from '../notebook/cell-result.ts';
import type { CellState } from '../notebook/cell-state.ts';
import type { PageInfo } from '../page/page.ts';
import type { NotebookListing, StoredNotebook } from '../store/notebook-store.ts';
import type { ImportListing } from '../store/page-store.ts';
import type { ColumnProfile, RowView } from '../export/row-view.ts';
import type { Progress } from '../support/run.ts';

export type { CellResult, CellState, ColumnProfile, RowView };

/** GET /notebooks, newest first. */
export type { NotebookListing };

/**
 * The answer of:
 * - GET /notebooks/:id
 * - POST /notebooks with a `NewNotebook`
 * - POST /notebooks/import with an exported notebook as the body
 * - POST /notebooks/:id/duplicate, /undo and /redo
 * - PUT /notebooks/:id with a `NotebookEdit`; status 409 if `revision` is not the current one
 *
 * Also: DELETE /notebooks/:id, and GET /notebooks/:id/export for the file.
 */
export type { StoredNotebook };

/** With `imports`, the server lays out cells that suit the pages. With neither key, it is one empty Corpus cell. */
export interface NewNotebook {
  title?: string;
  imports?: string[];
  example?: string;
}

export interface NotebookEdit {
  revision: number;
  document: NotebookDocument;
  /** For the undo history: "Unpick peak 412". */
  label: string;
}

/**
 * GET /notebooks/:id/events is a server-sent stream of these, one at once and one at each change. While it is
 * open, the notebook's cells run by themselves.
 * POST /notebooks/:id/run with `{ cell?: string }` runs a cell and those it needs, or all stale cells.
 * POST /notebooks/:id/cancel stops them.
 */
export interface NotebookState {
  /** The revision that `cells` describes. */
  revision: number;
  cells: Record<string, CellState>;
}

/** GET /examples. */
export interface ExampleListing {
  id: string;
  title: string;
  description: string;
}

/**
 * POST /imports answers `{ id }` once the body has arrived. The body is multipart form data, one part a file, whose
 * field name is the file's path as dropped (`shop/a/1.html`) through `encodeURIComponent`; or it is JSON
 * `{ paths: string[] }` for files on the server's disk.
 * GET /imports/:id/events streams these until one is not `running`. DELETE /imports/:id cancels.
 * GET /imports/:id gives the `ImportListing`. An import never changes: a Corpus cell lists those it uses.
 */
export type ImportState =
  | { status: 'running'; progress?: Progress }
  | { status: 'done'; listing: ImportListing }
  | { status: 'failed'; error: string };

export type { ImportListing };

/**
 * Results are named by the hash of all that went into them, so an answer under one key never changes.
 * - GET /results/:key gives the `CellResult`
 * - GET /results/:key/pages gives `ResultPage[]`, the pages that came into the cell
 * - GET /results/:key/pages/:page gives that page's `Outcome`
 * - POST /results/:key/queries/:name with the query's arguments gives its answer
 * - POST /results/:key/tables/:table/rows with a `RowRequest` gives a `RowSlice`
 * - POST /results/:key/tables/:table/profile with `{ columns: string[] }` gives `Record<string, ColumnProfile>`
 * - POST /results/:key/tables/:table/changes with a `ChangesRequest` gives `TableChanges`
 * - GET /results/:key/tables/:table/export?request=JSON with an `ExportRequest` gives the file
 */
export interface ResultPage {
  id: string;
  name: string;
  /** The name of the group that it came in. */
  group: string;
}

export interface RowRequest extends RowView {
  offset: number;
  /** At most 500. */
  limit: number;
}

export interface RowSlice {
  /** The rows that pass the filters. */
  total: number;
  /** `index` is a row's place in the whole table, whatever the view. */
  rows: (Row & { index: number })[];
}

export interface ChangesRequest {
  /** The key of the result to compare with. */
  before: string;
  /** The id of the column that matches rows. */
  column: string;
}

export interface TableChanges extends Omit<RowDiff, 'changes'> {
  /** How many changes of each kind `rows` lists at most. */
  limit: number;
  columns: TableInfo['columns'];
  rows: Row[];
}

export interface ExportRequest extends RowView {
  format: ExportFormat;
  /** The file's name, without its extension. */
  name?: string;
  /** In place of the table's own. */
  columns?: TableInfo['columns'];
}

/** GET /pages/:id. GET /pages/:id/preview is the page made safe to show in a frame. */
export interface PageSource extends PageInfo {
  title: string;
  hash: string;
  encoding: string;
  text: string;
}
