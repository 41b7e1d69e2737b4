import { crc32, inflateRawSync } from 'node:zlib';
import yauzl, { type Entry, type ZipFile } from 'yauzl';
import { messageOf } from '../../support/errors.ts';
import { sumBy } from '../../support/collections.ts';
import { ByteStream } from '../byte-stream.ts';
import type { Expansion } from '../limits.ts';
import { decodeNames } from '../names.ts';
import { readLocation } from '../page-ref.ts';
import { cutOffOrDamaged, type Container, type Item } from './reader.ts';

/** A smaller member is inflated in one call, which is several times faster than a stream. */
const WHOLE_MEMBER_BYTES = 4e6;
const STORED = 0;
const DEFLATED = 8;
const UNICODE_PATH_FIELD = 0x7075;
const FILE_TYPE_BITS = 0o170000;
const SYMBOLIC_LINK = 0o120000;
const EAST_ASIAN_ENCODING = /jis|euc|gb|big5/i;

export default function read({ stream, file, spool, expansion }: Container): AsyncIterable<Item> {
  return file ? readZip(file, expansion, true) : spool.asFile(stream, (copy) => readZip(copy, expansion, false));
}

async function* readZip(file: string, expansion: Expansion, outermost: boolean): AsyncGenerator<Item> {
  const refuse = (error: unknown) => Promise.reject(cutOffOrDamaged('ZIP', messageOf(error).split('.')[0]));
  const zip = await yauzl.openPromise(file, { decodeStrings: false, autoClose: false }).catch(refuse);
  try {
    const entries = await listEntries(zip).catch(refuse);
    const names = namesOf(entries);
    if (outermost) expansion.packed = zip.fileSize;
    // No member may outgrow its stated size, so a bomb is known before any of it is unpacked.
    expansion.add(sumBy(entries, (entry) => entry.uncompressedSize));
    const isWacz = names.includes('datapackage.json') && names.some(isWebArchive);
    const urls = isWacz ? new Set<string>() : undefined;
    for (const [index, entry] of entries.entries()) {
      const path = names[index];
      if (outermost) expansion.position = entry.relativeOffsetOfLocalHeader;
      if (path.endsWith('/') || isLink(entry) || (isWacz && !isWebArchive(path))) continue;
      yield { type: 'member', path, urls, size: entry.uncompressedSize, open: () => openMember(zip, file, entry) };
    }
  } finally {
    zip.close();
  }
}

async function listEntries(zip: ZipFile): Promise<Entry[]> {
  const entries = [];
  for await (const entry of zip.eachEntry()) entries.push(entry);
  return entries;
}

const isWebArchive = (name: string) => /\.(warc(\.gz)?|wacz)$/i.test(name);
const isLink = (entry: Entry) => ((entry.externalFileAttributes >>> 16) & FILE_TYPE_BITS) === SYMBOLIC_LINK;

/** The format says CP437 for unmarked names, but macOS writes UTF-8 and East Asian Windows its own code page. */
function namesOf(entries: Entry[]): string[] {
  const { names, encoding } = decodeNames(entries.map((entry) => entry.fileNameRaw));
  return entries.map(({ generalPurposeBitFlag, fileNameRaw, extraFields }, index) => {
    const stated = extraFields.some(({ id }) => id === UNICODE_PATH_FIELD);
    const guessed = EAST_ASIAN_ENCODING.test(encoding) || names[index] === String(fileNameRaw);
    if (guessed && !stated) return names[index].replaceAll('\\', '/');
    return yauzl.getFileNameLowLevel(generalPurposeBitFlag, fileNameRaw, extraFields, false);
  });
}

async function openMember(zip: ZipFile, file: string, entry: Entry): Promise<ByteStream> {
  const { compressionMethod: method, compressedSize: length, uncompressedSize: size } = entry;
  if (entry.isEncrypted()) throw new Error('it is protected by a password');
  if (method !== STORED && method !== DEFLATED) throw new Error(`ZIP compression method ${method} is not supported`);
  if (Math.max(size, length) > WHOLE_MEMBER_BYTES) {
    return new ByteStream(checked(await zip.openReadStreamPromise(entry), entry));
  }
  const { fileDataStart: offset } = await zip.readLocalFileHeaderPromise(entry, { minimal: true });
  const packed = readLocation({ file, part: { offset, length } });
  const bytes = method === STORED ? packed : inflateRawSync(packed, { maxOutputLength: size + 1 });
  return new ByteStream(checked([bytes], entry));
}

async function* checked(chunks: AsyncIterable<Buffer> | Buffer[], entry: Entry): AsyncGenerator<Buffer> {
  let checksum = 0;
  for await (const chunk of chunks) {
    checksum = crc32(chunk, checksum);
    yield chunk;
  }
  if (checksum !== entry.crc32) throw new Error('it is damaged (its checksum is wrong)');
}
