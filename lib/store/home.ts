import path from 'node:path';
import envPaths from 'env-paths';

/** The app's data folder and its parts. Only `cache` and `scratch` may be deleted. */
export interface Home {
  root: string;
  database: string;
  /** The pages' bytes, a file an import. */
  packs: string;
  /** What steps keep for good, such as crawls. */
  data: string;
  cache: string;
  /** Uploads and exports on their way. */
  scratch: string;
}

export function homeAt(folder = process.env.UNMOLD_HOME || envPaths('unmold', { suffix: '' }).data): Home {
  const root = path.resolve(folder);
  const [database, packs, data, cache, scratch] = ['unmold.db', 'packs', 'data', 'cache', 'scratch'].map((name) =>
    path.join(root, name),
  );
  return { root, database, packs, data, cache, scratch };
}
