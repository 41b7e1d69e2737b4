import { closeSync, fsyncSync, mkdirSync, openSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import { constants, deflateRaw } from 'node:zlib';
import { readLocation, type PageRef } from '../corpus/page-ref.ts';
import type { Scan } from '../corpus/scan.ts';
import { inOrder } from '../jobs/in-order.ts';
import { messageOf } from '../support/errors.ts';
import { explainFileError } from '../support/files.ts';
import { hashOf } from '../support/hash.ts';
import { checkpoint, type Run } from '../support/run.ts';
import { pageIdOf } from './page-identity.ts';
import type { NewImport, PageStore } from './page-store.ts';

const deflate = promisify(deflateRaw);
const PAGES_UNDER_WAY = 8;

/** Copies scanned pages into the store, as one import. */
export async function importPages(
  store: PageStore,
  scan: Scan,
  about: { id: string; title: string },
  run: Run = {},
): Promise<void> {
  const file = store.packFile(about.id);
  try {
    mkdirSync(path.dirname(file), { recursive: true });
    const pack = openSync(file, 'wx');
    const packed = await fillPack(pack, store, scan, run).finally(() => closeSync(pack));
    if (!packed.contents.length) rmSync(file);
    store.add({ ...about, ...packed });
  } catch (error) {
    rmSync(file, { force: true });
    throw explainFileError(error, 'The pages could not be stored');
  }
}

async function fillPack(pack: number, store: PageStore, scan: Scan, run: Run) {
  const packed: Omit<NewImport, 'id' | 'title'> = { pages: [], contents: [], skipped: [...scan.skipped] };
  const [seenContents, seenPages] = [new Set<string>(), new Set<string>()];
  const skip = ({ source, name }: PageRef, reason: string) =>
    void packed.skipped.push({ source, name, reason, routine: false });

  const compress = async (ref: PageRef) => {
    const { location, ...info } = ref;
    let bytes: Buffer;
    try {
      bytes = readLocation(location);
    } catch (error) {
      return skip(ref, messageOf(error));
    }
    const content = hashOf(bytes);
    const id = pageIdOf(ref, content);
    if (seenPages.has(id)) return skip(ref, 'the same file was given twice');
    seenPages.add(id);
    packed.pages.push({ ...info, id, content });
    if (seenContents.has(content) || store.hasContent(content)) return undefined;
    seenContents.add(content);
    return { hash: content, bytes: await deflate(bytes, { level: constants.Z_BEST_SPEED, chunkSize: 1 << 16 }) };
  };

  let [done, offset] = [0, 0];
  for await (const content of inOrder(scan.pages, PAGES_UNDER_WAY, compress)) {
    checkpoint(run, 'Storing pages', ++done, scan.pages.length);
    if (!content) continue;
    writeFileSync(pack, content.bytes);
    packed.contents.push({ hash: content.hash, offset, length: content.bytes.length });
    offset += content.bytes.length;
  }
  fsyncSync(pack);
  return packed;
}
