import { mkdirSync, rmSync } from 'node:fs';
import path from 'node:path';
import Database from 'better-sqlite3';
import type { StepCache } from '../jobs/run-step.ts';
import { groupBy, sumBy } from '../support/collections.ts';

const SCHEMA = `
  CREATE TABLE IF NOT EXISTS entries (key TEXT PRIMARY KEY, used INTEGER NOT NULL, size INTEGER NOT NULL, model TEXT);
  CREATE TABLE IF NOT EXISTS outcomes (model TEXT NOT NULL, page TEXT NOT NULL, outcome TEXT NOT NULL, UNIQUE (model, page));`;

/** Models and pages' outcomes, committed as they come, so that a stopped run resumes and a small change reruns little. */
export class SqliteStepCache implements StepCache {
  private readonly database: Database.Database;
  private readonly findOutcome;
  private readonly addOutcome;
  private readonly touch;

  constructor(folder: string) {
    this.database = openOrReplace(path.join(folder, 'steps-1.db'));
    this.findOutcome = this.database
      .prepare<[string, string], string>('SELECT outcome FROM outcomes WHERE model = ? AND page = ?')
      .pluck();
    this.addOutcome = this.database.prepare('INSERT OR IGNORE INTO outcomes VALUES (?, ?, ?)');
    this.touch = this.database.prepare(
      'INSERT INTO entries VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE SET used = excluded.used, size = size + excluded.size',
    );
  }

  model(key: string): string | undefined {
    const query = 'UPDATE entries SET used = ? WHERE key = ? RETURNING model';
    return this.database.prepare<[number, string], string>(query).pluck().get(Date.now(), key);
  }

  putModel(key: string, model: string): void {
    this.touch.run(key, Date.now(), model.length, model);
  }

  outcome(model: string, page: string): string | undefined {
    return this.findOutcome.get(model, page);
  }

  putOutcomes(outcomes: { model: string; page: string; outcome: string }[]): void {
    if (!outcomes.length) return;
    const write = this.database.transaction(() => {
      for (const [key, items] of groupBy(outcomes, ({ model }) => model)) {
        this.touch.run(
          key,
          Date.now(),
          sumBy(items, ({ outcome }) => outcome.length + OUTCOME_OVERHEAD),
          null,
        );
        for (const { page, outcome } of items) this.addOutcome.run(key, page, outcome);
      }
    });
    write.immediate();
  }

  /** Drops what was used longest ago until about `bytes` are left. */
  trim(bytes: number): void {
    const { database } = this;
    const query =
      'SELECT key FROM (SELECT key, sum(size) OVER (ORDER BY used DESC, key) AS kept FROM entries) WHERE kept > ?';
    const drop = database.transaction((key: string) => {
      database.prepare('DELETE FROM outcomes WHERE model = ?').run(key);
      database.prepare('DELETE FROM entries WHERE key = ?').run(key);
    });
    for (const key of database.prepare<[number], string>(query).pluck().all(bytes)) drop.immediate(key);
  }

  close(): void {
    this.database.close();
  }
}

/** The keys, in the table and in its index. */
const OUTCOME_OVERHEAD = 120;

function openOrReplace(file: string): Database.Database {
  const open = () => {
    mkdirSync(path.dirname(file), { recursive: true });
    const database = new Database(file, { timeout: 30_000 });
    database.exec(`PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; ${SCHEMA}`);
    return database;
  };
  try {
    return open();
  } catch (error) {
    if (!/^SQLITE_(CORRUPT|NOTADB)/.test((error as { code?: string }).code ?? '')) throw error;
    for (const suffix of ['', '-wal', '-shm']) rmSync(file + suffix, { force: true });
    return open();
  }
}
