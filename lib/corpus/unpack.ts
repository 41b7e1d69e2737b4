/** Finds the pages in one file, through any archives within it. */
import { messageOf } from '../support/errors.ts';
import { explainFileError } from '../support/files.ts';
import { counted } from '../support/strings.ts';
import type { PageKind } from '../page/page.ts';
import type { ByteStream } from './byte-stream.ts';
import { gunzippedName, isPageKind, SNIFF_BYTES, typeByContent, typeByName, type ContainerType } from './file-types.ts';
import type { Findings, FoundPage, Place } from './findings.ts';
import { LITTER } from './folder.ts';
import { ExpansionError, MAX_NESTING, MAX_PAGE_BYTES, PAGE_TOO_LARGE, type Expansion } from './limits.ts';
import { isLitter, memberPath } from './names.ts';
import { NoPagesError, type Body, type Capture, type Item, type Member, type Reader } from './readers/reader.ts';
import { SpoolError, type Spool } from './spool.ts';

const READERS: Record<ContainerType, () => Promise<{ default: Reader }>> = {
  zip: () => import('./readers/zip.ts'),
  tar: () => import('./readers/tar.ts'),
  warc: () => import('./readers/warc.ts'),
  har: () => import('./readers/har.ts'),
  mhtml: () => import('./readers/mhtml.ts'),
  jsonl: () => import('./readers/jsonl.ts'),
};

const HTML_TYPE = /^\s*(text\/html|application\/xhtml\+xml)\b/i;

export const NOT_A_PAGE = 'it is not a page';

export interface Unpacking {
  findings: Findings;
  spool: Spool;
  expansion: Expansion;
  signal: AbortSignal | undefined;
  /** Reports progress, and throws once the scan is cancelled. */
  tick: () => void;
}

export interface OpenFile extends Place {
  stream: ByteStream;
  /** The name that tells its type: the path, less the extensions of any compression undone. */
  typeName: string;
  /** Where known. */
  size?: number;
  /** Set where the stream is exactly this file on disk. */
  file?: string;
  depth: number;
  urls?: Set<string>;
}

/** Throws if the file itself is at fault. Faults in its parts are recorded, and the rest is read. */
export async function unpack(unpacking: Unpacking, opened: OpenFile): Promise<void> {
  const { stream, typeName, depth } = opened;
  try {
    if (depth > MAX_NESTING) throw new Error(`it is inside more than the limit of ${MAX_NESTING} archives`);
    const byName = typeByName(typeName);
    const type = typeByContent(await stream.peek(SNIFF_BYTES), byName);
    if (isPageKind(type)) await addFile(unpacking, opened, type);
    else if (type === 'gzip') await unpack(unpacking, gunzipped(unpacking, opened));
    else if (type === 'unsupported') throw new Error('this kind of archive is not supported; unpack it first');
    else if (type && type !== 'asset') await readContainer(unpacking, opened, type);
    else if (byName) throw new Error('its content is not what its name says');
    else throw new NoPagesError('it is neither a page nor an archive of pages');
  } finally {
    await stream.close();
  }
}

function gunzipped({ expansion, tick }: Unpacking, opened: OpenFile): OpenFile {
  const stream = opened.stream.gunzipped((bytes, packed) => {
    // What has only been read ahead would hide the true ratio for gigabytes.
    if (opened.depth === 0) expansion.packed = packed;
    expansion.add(bytes);
    tick();
  });
  const typeName = gunzippedName(opened.typeName);
  return { ...opened, stream, typeName, size: undefined, file: undefined, depth: opened.depth + 1 };
}

async function addFile(unpacking: Unpacking, opened: OpenFile, kind: PageKind): Promise<void> {
  const { file, size } = opened;
  if (size !== undefined && size > MAX_PAGE_BYTES) throw new Error(PAGE_TOO_LARGE);
  if (file && size !== undefined) unpacking.findings.add(opened, { kind, size, location: { file } });
  else addBody(unpacking, opened, { bytes: await opened.stream.readPage() }, { kind });
}

function addBody({ findings, spool }: Unpacking, place: Place, { bytes, charset }: Body, page: Partial<FoundPage>) {
  if (bytes.length > MAX_PAGE_BYTES) throw new Error(PAGE_TOO_LARGE);
  findings.add(place, { kind: 'html', ...page, charset, size: bytes.length, location: spool.add(bytes) });
}

async function readContainer(unpacking: Unpacking, opened: OpenFile, type: ContainerType): Promise<void> {
  const { default: read } = await READERS[type]();
  const urls = opened.urls ?? new Set<string>();
  for await (const item of read({ ...unpacking, stream: opened.stream, file: opened.file })) {
    unpacking.tick();
    const place = placeOf(item, opened);
    const pagesBefore = unpacking.findings.pageCount;
    try {
      if (item.type === 'member') await readMember(unpacking, item, place, opened.depth + 1);
      else if (item.type === 'capture') await readCapture(unpacking, item, opened, urls);
      else if (item.type === 'document') addBody(unpacking, opened, item, { name: item.name, url: item.url });
      else throw new Error(item.reason);
    } catch (error) {
      if (error instanceof ExpansionError) throw error;
      recordFailure(unpacking, place, error, pagesBefore, 'url' in item ? (item.url ?? undefined) : undefined);
    }
  }
}

function placeOf(item: Item, { origin, path }: Place): Place {
  if (item.type === 'member') return { origin, path: `${path}/${memberPath(item.path)}` };
  return { origin, path: item.type === 'fault' ? `${path}, ${item.where}` : path };
}

async function readMember(unpacking: Unpacking, member: Member, place: Place, depth: number): Promise<void> {
  const { path, size, urls } = member;
  if (memberPath(path).split('/').some(isLitter)) return unpacking.findings.skip(place, LITTER, true);
  if (typeByName(path) === 'asset') return unpacking.findings.skip(place, NOT_A_PAGE, true);
  await unpack(unpacking, { ...place, stream: await member.open(), typeName: path, size, depth, urls });
}

async function readCapture(unpacking: Unpacking, capture: Capture, place: Place, urls: Set<string>): Promise<void> {
  const { url, status, contentType } = capture;
  const [address] = url.split('#', 1);
  if (status !== 200) throw new NoPagesError(`its status is ${status}`);
  if (!HTML_TYPE.test(contentType)) throw new NoPagesError(NOT_A_PAGE);
  if (urls.has(address)) throw new NoPagesError('an earlier capture of this URL was kept');
  const body = await capture.body();
  if (!body.bytes.length) throw new NoPagesError('it has no body');
  addBody(unpacking, place, body, { name: url, url });
  urls.add(address);
}

/** Throws what no single file is to blame for. */
export function causeOf({ signal }: Pick<Unpacking, 'signal'>, error: unknown): string {
  signal?.throwIfAborted();
  if (error instanceof SpoolError) throw error;
  if (String((error as NodeJS.ErrnoException | null)?.code).startsWith('Z_')) {
    return `its compressed data is cut off or damaged (${messageOf(error)})`;
  }
  return messageOf(explainFileError(error, '')).replace(/^: /, '');
}

/** The pages that a broken archive gave before its fault are kept, and the report says so. */
export function recordFailure(
  unpacking: Pick<Unpacking, 'findings' | 'signal'>,
  place: Place,
  error: unknown,
  pagesBefore: number,
  name?: string,
): void {
  const { findings } = unpacking;
  const cause = causeOf(unpacking, error);
  if (error instanceof ExpansionError) findings.dropPagesFrom(pagesBefore);
  const kept = findings.pageCount - pagesBefore;
  const reason = kept ? `${cause}; kept the ${counted(kept, 'page')} before that` : cause;
  findings.skip(place, reason, error instanceof NoPagesError, name);
}
