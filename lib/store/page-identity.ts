import path from 'node:path';
import type { PageInfo } from '../page/page.ts';
import { hashOf } from '../support/hash.ts';

/**
 * A stored page's id, from the hash of its bytes. Notebooks hold these, so it is part of their format.
 * Only the source's last part counts, so that a folder gives the same ids dropped or named on the command line.
 */
export function pageIdOf({ source, name, url, kind, charset }: PageInfo, contentHash: string): string {
  return hashOf(JSON.stringify([path.basename(source), name, url, kind, charset ?? null, contentHash])).slice(0, 20);
}
