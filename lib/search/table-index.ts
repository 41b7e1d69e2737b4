import { mkdirSync } from 'node:fs';
import path from 'node:path';
import Database from 'better-sqlite3';
import { unique } from '../support/collections.ts';
import { FORM_BREAK, type Matching } from './match.ts';
import type { SearchableTable } from './searchable.ts';

/** Two full-text indexes lead from a cell's text to its tables: one by the whole text, one by its trigrams. */
const SCHEMA = `
  PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL;
  CREATE TABLE IF NOT EXISTS pages (id TEXT PRIMARY KEY) WITHOUT ROWID;
  CREATE TABLE IF NOT EXISTS tables (id INTEGER PRIMARY KEY, page TEXT NOT NULL, header_rows TEXT NOT NULL, folded TEXT NOT NULL, json TEXT NOT NULL);
  CREATE VIRTUAL TABLE IF NOT EXISTS whole USING fts5(cells, content='', detail=none, columnsize=0, tokenize=ascii);
  CREATE VIRTUAL TABLE IF NOT EXISTS parts USING fts5(cells, content='', columnsize=0, tokenize='trigram case_sensitive 1');
  CREATE VIRTUAL TABLE IF NOT EXISTS trigrams USING fts5vocab(parts, row);`;

const BATCH_TABLES = 2000;
/** A short word that begins more trigrams than this is in most tables, and narrows nothing. */
const MOST_TRIGRAMS = 300;
const CELL_BREAKS = new RegExp(`[\\t\\n${FORM_BREAK}]`);

export interface Candidate {
  id: number;
  page: string;
  headerRows: string;
  folded: string;
}

export type StoredTable = Omit<SearchableTable, 'folded'>;

/** Pages are only ever added, so one file serves a corpus as it grows. */
export class TableIndex {
  private readonly database: Database.Database;
  private readonly findPage;
  private readonly findTable;
  private pending = new Map<string, SearchableTable[]>();
  private pendingTables = 0;

  /** In memory, with no file. */
  constructor(file?: string) {
    if (file) mkdirSync(path.dirname(file), { recursive: true });
    this.database = new Database(file, { timeout: 60_000 }).exec(SCHEMA);
    this.findPage = this.database.prepare('SELECT 1 FROM pages WHERE id = ?');
    this.findTable = this.database.prepare<[number], string>('SELECT json FROM tables WHERE id = ?').pluck();
  }

  has(page: string): boolean {
    return this.pending.has(page) || this.findPage.get(page) !== undefined;
  }

  add(page: string, tables: SearchableTable[]): void {
    if (this.has(page)) return;
    this.pending.set(page, tables);
    if ((this.pendingTables += tables.length + 1) >= BATCH_TABLES) this.flush();
  }

  /** The tables that may have all these folded words, in the order that they were added. */
  candidates(words: string[], matching: Matching): Iterable<Candidate> {
    this.flush();
    const conditions =
      matching === 'exact' ? words.map(tokenOf) : words.flatMap((word) => this.substringCondition(word) ?? []);
    const columns = 'SELECT id, page, header_rows AS headerRows, folded FROM tables';
    if (!conditions.length) return this.database.prepare<[], Candidate>(columns).iterate();
    const index = matching === 'exact' ? 'whole' : 'parts';
    const query = `${columns} WHERE id IN (SELECT rowid FROM ${index} WHERE ${index} MATCH ?)`;
    return this.database.prepare<[string], Candidate>(query).iterate(conditions.join(' AND '));
  }

  table(id: number): StoredTable {
    return JSON.parse(this.findTable.get(id)!);
  }

  close(): void {
    this.flush();
    this.database.close();
  }

  /** Every cell is followed by two more characters, so a word of one or two is the start of a trigram. */
  private substringCondition(word: string): string | undefined {
    const phrase = (text: string) => `"${text.replaceAll('"', '""')}"`;
    if ([...word].length >= 3) return phrase(word);
    const query = 'SELECT term FROM trigrams WHERE term >= ? AND term < ? LIMIT ?';
    const starts = this.database
      .prepare<[string, string, number], string>(query)
      .pluck()
      .all(word, word + '\u{10ffff}'.repeat(3), MOST_TRIGRAMS);
    return starts.length < MOST_TRIGRAMS ? `(${[word + '\t\t', ...starts].map(phrase).join(' OR ')})` : undefined;
  }

  private flush(): void {
    if (!this.pending.size) return;
    const { database, pending } = this;
    const addPage = database.prepare('INSERT OR IGNORE INTO pages VALUES (?)');
    const addTable = database.prepare('INSERT INTO tables VALUES (NULL, ?, ?, ?, ?)');
    const [addWhole, addParts] = ['whole', 'parts'].map((index) =>
      database.prepare(`INSERT INTO ${index} (rowid, cells) VALUES (?, ?)`),
    );
    const write = database.transaction(() => {
      for (const [page, tables] of pending) {
        if (!addPage.run(page).changes) continue;
        for (const { folded, ...table } of tables) {
          const id = addTable.run(
            page,
            JSON.stringify(table.headerRows),
            folded,
            JSON.stringify(table),
          ).lastInsertRowid;
          const cells = unique(folded.split(CELL_BREAKS)).filter(Boolean);
          addWhole.run(id, cells.map(tokenOf).join(' '));
          addParts.run(id, `${cells.join('\t')}\t\t`);
        }
      }
    });
    write.immediate();
    this.pending = new Map();
    this.pendingTables = 0;
  }
}

/** A hash will do, since every candidate is then checked cell by cell. */
function tokenOf(text: string): string {
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return (hash >>> 0).toString(36);
}
