import { mkdirSync } from 'node:fs';
import Database from 'better-sqlite3';
import { InputError, messageOf } from '../support/errors.ts';
import type { Home } from './home.ts';

export type { Database } from 'better-sqlite3';

/** The database's version is the number of these that it has had. A released one is never edited: add the next. */
const MIGRATIONS = [
  `CREATE TABLE contents (
     hash TEXT PRIMARY KEY, pack TEXT NOT NULL, offset INTEGER NOT NULL, length INTEGER NOT NULL
   ) WITHOUT ROWID;
   CREATE TABLE pages (
     id TEXT PRIMARY KEY, name TEXT NOT NULL, source TEXT NOT NULL, url TEXT, kind TEXT NOT NULL,
     size INTEGER NOT NULL, charset TEXT, content TEXT NOT NULL REFERENCES contents
   ) WITHOUT ROWID;
   CREATE INDEX pages_by_name ON pages (name);
   CREATE INDEX pages_by_content ON pages (content);
   CREATE TABLE imports (
     id TEXT PRIMARY KEY, title TEXT NOT NULL, created INTEGER NOT NULL,
     pages INTEGER NOT NULL, bytes INTEGER NOT NULL, skipped TEXT NOT NULL
   );
   CREATE TABLE import_pages (
     import TEXT NOT NULL REFERENCES imports ON DELETE CASCADE, position INTEGER NOT NULL,
     page TEXT NOT NULL REFERENCES pages, PRIMARY KEY (import, position)
   ) WITHOUT ROWID;
   CREATE INDEX imports_by_page ON import_pages (page);
   CREATE TABLE notebooks (
     id TEXT PRIMARY KEY, revision INTEGER NOT NULL, head INTEGER NOT NULL, updated INTEGER NOT NULL
   );
   CREATE TABLE edits (
     id INTEGER PRIMARY KEY AUTOINCREMENT, notebook TEXT NOT NULL REFERENCES notebooks ON DELETE CASCADE,
     parent INTEGER, label TEXT NOT NULL, document TEXT NOT NULL
   );
   CREATE INDEX edits_by_parent ON edits (notebook, parent);
   CREATE TABLE notebook_imports (
     notebook TEXT NOT NULL REFERENCES notebooks ON DELETE CASCADE,
     import TEXT NOT NULL REFERENCES imports, PRIMARY KEY (notebook, import)
   ) WITHOUT ROWID;
   CREATE TABLE last_runs (
     notebook TEXT NOT NULL REFERENCES notebooks ON DELETE CASCADE, cell TEXT NOT NULL,
     result TEXT NOT NULL, key TEXT NOT NULL, own_key TEXT NOT NULL, elapsed REAL NOT NULL, PRIMARY KEY (notebook, cell)
   ) WITHOUT ROWID;`,
];

/** Opens the user's database, creating or upgrading it. */
export function openDatabase(home: Home): Database.Database {
  try {
    mkdirSync(home.root, { recursive: true, mode: 0o700 });
    const database = new Database(home.database, { timeout: 30_000 });
    migrate(database);
    database.pragma('journal_mode = WAL');
    database.pragma('synchronous = FULL');
    return database;
  } catch (error) {
    throw new InputError(`${home.database}: ${messageOf(error)}`);
  }
}

function migrate(database: Database.Database): void {
  const versionOf = () => database.pragma('user_version', { simple: true }) as number;
  if (versionOf() === MIGRATIONS.length) return;
  const upgrade = database.transaction(() => {
    const version = versionOf();
    if (version > MIGRATIONS.length) {
      throw new Error(
        `this database has format ${version}, and this Unmold reads up to ${MIGRATIONS.length}. Update Unmold to open it.`,
      );
    }
    for (const migration of MIGRATIONS.slice(version)) database.exec(migration);
    database.pragma(`user_version = ${MIGRATIONS.length}`);
  });
  upgrade.immediate();
}
