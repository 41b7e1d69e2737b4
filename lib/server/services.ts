import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import path from 'node:path';
import { openDatabase } from '../store/database.ts';
import { lockHome } from '../store/home-lock.ts';
import type { Home } from '../store/home.ts';
import { NotebookStore } from '../store/notebook-store.ts';
import { PageStore } from '../store/page-store.ts';
import { removePartialResults } from '../store/trim-cache.ts';
import { Imports } from './imports.ts';
import { OpenNotebooks } from './open-notebooks.ts';
import { startPools } from './threads/pools.ts';

/** An import that no notebook took up is kept this long. */
const UNUSED_IMPORT_MILLISECONDS = 24 * 3600_000;

/** All that the routes work with. Opening it clears away whatever a killed server left half-done. */
export function openServices(home: Home) {
  const unlock = lockHome(home);
  const database = openDatabase(home);
  const pages = new PageStore(database, home);
  const notebooks = new NotebookStore(database);
  rmSync(home.scratch, { recursive: true, force: true });
  removePartialResults(home.cache);
  pages.collectGarbage({ before: Date.now() - UNUSED_IMPORT_MILLISECONDS });
  const pools = startPools(home);
  return {
    pages,
    notebooks,
    pools,
    imports: new Imports(pages, pools),
    open: new OpenNotebooks(notebooks, pools, home),
    scratchFolder() {
      mkdirSync(home.scratch, { recursive: true });
      const folder = mkdtempSync(home.scratch + path.sep);
      return { folder, remove: () => rm(folder, { recursive: true, force: true, maxRetries: 3 }).catch(() => {}) };
    },
    async close() {
      await Promise.all(Object.values(pools).map((pool) => pool.close()));
      database.close();
      unlock();
    },
  };
}

export type Services = ReturnType<typeof openServices>;
