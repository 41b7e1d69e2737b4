import { randomBytes } from 'node:crypto';
import { importsOf, NOTEBOOK_FORMAT, type NotebookDocument } from '../notebook/document.ts';
import { parseVersioned } from '../support/versioned-json.ts';
import type { Database } from './database.ts';

export interface StoredNotebook {
  id: string;
  /** Rises with every change, undo included. */
  revision: number;
  document: NotebookDocument;
  /** The names of the edits that undo and redo would take back and repeat. */
  undo: string | null;
  redo: string | null;
}

export interface NotebookListing {
  id: string;
  title: string;
  /** Milliseconds since 1970. */
  updated: number;
  pages: number;
  cells: number;
}

/** What a cell last computed, to show while it is stale and to judge whether it is cheap. */
export interface LastRun {
  result: string;
  key: string;
  ownKey: string;
  elapsed: number;
}

interface Edit {
  id: number;
  parent: number | null;
  label: string;
  document: string;
}

const KEPT_EDITS = 1000;

export function newId(): string {
  return randomBytes(8).toString('hex');
}

/** Notebooks with their histories. Edits form a tree, so editing after an undo destroys nothing. */
export class NotebookStore {
  constructor(private readonly database: Database) {}

  list(): NotebookListing[] {
    const query = `SELECT notebooks.id, updated, document FROM notebooks JOIN edits ON edits.id = head ORDER BY updated DESC`;
    const countPages = this.database
      .prepare<[string], number>('SELECT total(pages) FROM imports WHERE id IN (SELECT value FROM json_each(?))')
      .pluck();
    const rows = this.database.prepare<[], { id: string; updated: number; document: string }>(query).all();
    return rows.map(({ id, updated, document: json }) => {
      const document = JSON.parse(json) as NotebookDocument;
      const pages = countPages.get(JSON.stringify(importsOf(document))) ?? 0;
      return { id, title: document.title, updated, pages, cells: document.cells.length };
    });
  }

  get(id: string): StoredNotebook | undefined {
    const head = this.head(id);
    if (!head) return undefined;
    const document = parseVersioned(NOTEBOOK_FORMAT, head.document, 'The notebook');
    const undo = head.parent === null ? null : head.label;
    return { id, revision: head.revision, document, undo, redo: this.newestChild(id, head.id)?.label ?? null };
  }

  /** With `copyOf`, it also keeps the pages that that notebook used in the past, since its labels may be on them. */
  create(document: NotebookDocument, { copyOf = '', uses = [] as string[] } = {}): string {
    const id = newId();
    this.inTransaction(() => {
      this.database.prepare('INSERT INTO notebooks VALUES (?, 0, 0, 0)').run(id);
      this.addEdit(id, null, 'Create notebook', document);
      this.keepImports(id, [...uses, ...this.importsEverUsed(copyOf)]);
    });
    return id;
  }

  /** False, with nothing saved, if the notebook has changed since `revision`. */
  save(id: string, revision: number, document: NotebookDocument, label: string): boolean {
    return this.inTransaction(() => {
      const head = this.head(id);
      if (head?.revision !== revision) return false;
      if (head.document !== JSON.stringify(document)) this.addEdit(id, head.id, label, document);
      return true;
    });
  }

  undo(id: string): void {
    const parent = this.head(id)?.parent;
    if (parent != null) this.moveHead(id, parent);
  }

  redo(id: string): void {
    const child = this.newestChild(id, this.head(id)?.id ?? -1);
    if (child) this.moveHead(id, child.id);
  }

  /** Returns the imports that it used. */
  delete(id: string): string[] {
    const imports = this.importsEverUsed(id);
    this.database.prepare('DELETE FROM notebooks WHERE id = ?').run(id);
    return imports;
  }

  lastRuns(id: string): Map<string, LastRun> {
    const query = 'SELECT cell, result, key, own_key AS ownKey, elapsed FROM last_runs WHERE notebook = ?';
    const rows = this.database.prepare<[string], LastRun & { cell: string }>(query).all(id);
    return new Map(rows.map(({ cell, ...run }) => [cell, run]));
  }

  recordRun(id: string, cell: string, { result, key, ownKey, elapsed }: LastRun): void {
    const query = 'INSERT OR REPLACE INTO last_runs SELECT id, ?, ?, ?, ?, ? FROM notebooks WHERE id = ?';
    this.database.prepare(query).run(cell, result, key, ownKey, elapsed, id);
  }

  private head(id: string) {
    const query = 'SELECT revision, edits.* FROM notebooks JOIN edits ON edits.id = head WHERE notebooks.id = ?';
    return this.database.prepare<[string], Edit & { revision: number }>(query).get(id);
  }

  private newestChild(id: string, parent: number) {
    const query = 'SELECT id, label FROM edits WHERE notebook = ? AND parent = ? ORDER BY id DESC';
    return this.database.prepare<[string, number], Pick<Edit, 'id' | 'label'>>(query).get(id, parent);
  }

  private addEdit(id: string, parent: number | null, label: string, document: NotebookDocument): void {
    const { database } = this;
    const insert = database.prepare('INSERT INTO edits (notebook, parent, label, document) VALUES (?, ?, ?, ?)');
    this.moveHead(id, Number(insert.run(id, parent, label, JSON.stringify(document)).lastInsertRowid));
    this.keepImports(id, importsOf(document));
    const cutQuery = 'SELECT id FROM edits WHERE notebook = ? ORDER BY id DESC LIMIT 1 OFFSET ?';
    const cut = database.prepare<[string, number], number>(cutQuery).pluck().get(id, KEPT_EDITS);
    if (cut === undefined) return;
    database.prepare('DELETE FROM edits WHERE notebook = ? AND id <= ?').run(id, cut);
    database.prepare('UPDATE edits SET parent = NULL WHERE notebook = ? AND parent <= ?').run(id, cut);
  }

  private moveHead(id: string, edit: number): void {
    this.database
      .prepare('UPDATE notebooks SET head = ?, revision = revision + 1, updated = ? WHERE id = ?')
      .run(edit, Date.now(), id);
  }

  private keepImports(id: string, imports: string[]): void {
    const keep = this.database.prepare('INSERT OR IGNORE INTO notebook_imports SELECT ?, id FROM imports WHERE id = ?');
    for (const importId of imports) keep.run(id, importId);
  }

  private importsEverUsed(id: string): string[] {
    return this.database
      .prepare<[string], string>('SELECT import FROM notebook_imports WHERE notebook = ?')
      .pluck()
      .all(id);
  }

  private inTransaction<T>(work: () => T): T {
    return this.database.transaction(work).immediate();
  }
}
