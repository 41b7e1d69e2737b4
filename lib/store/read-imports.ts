import { existsSync } from 'node:fs';
import type { PageRef } from '../corpus/page-ref.ts';
import { openDatabase } from './database.ts';
import { homeAt } from './home.ts';
import { PageStore } from './page-store.ts';

/** The pages of these imports in the app's data folder, or undefined if it lacks one. Creates nothing. */
export function readImports(imports: string[]): PageRef[] | undefined {
  const home = homeAt();
  if (!existsSync(home.database)) return imports.length ? undefined : [];
  const database = openDatabase(home);
  try {
    const store = new PageStore(database, home);
    return imports.every((id) => store.listing(id)) ? imports.flatMap((id) => store.pagesOf(id)) : undefined;
  } finally {
    database.close();
  }
}
