import { mkdirSync } from 'node:fs';
import path from 'node:path';
import Database from 'better-sqlite3';
import { InputError } from '../support/errors.ts';
import { explainFileError } from '../support/files.ts';
import type { Home } from './home.ts';

/**
 * Makes this process the data folder's only server, and returns the way to let go.
 * The lock is SQLite's, so the system lifts it however the process ends.
 */
export function lockHome(home: Home): () => void {
  try {
    mkdirSync(home.root, { recursive: true, mode: 0o700 });
  } catch (error) {
    throw explainFileError(error, home.root);
  }
  const lock = new Database(path.join(home.root, 'server.lock'), { timeout: 2000 });
  try {
    lock.exec('BEGIN EXCLUSIVE');
  } catch (error) {
    lock.close();
    if ((error as { code?: string }).code !== 'SQLITE_BUSY') throw error;
    throw new InputError(`another Unmold server is using ${home.root}. Stop it, or set UNMOLD_HOME to another folder.`);
  }
  return () => lock.close();
}
