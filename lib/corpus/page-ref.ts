import { closeSync, openSync, readFileSync, readSync } from 'node:fs';
import { gunzipSync, inflateRawSync } from 'node:zlib';
import { Page, type PageInfo } from '../page/page.ts';
import { isGzip } from './file-types.ts';
import { MAX_PAGE_BYTES } from './limits.ts';

/** Where a page's bytes lie: a whole file, or `length` bytes of one. */
export interface PageLocation {
  /** An absolute path. */
  file: string;
  part?: { offset: number; length: number; deflated?: boolean };
}

/** A page as plain JSON, which any thread or machine that sees the file can open. */
export interface PageRef extends PageInfo {
  location: PageLocation;
}

export function readLocation({ file, part }: PageLocation): Buffer {
  if (!part) return readWholeFile(file);
  const bytes = Buffer.allocUnsafe(part.length);
  const descriptor = openSync(file, 'r');
  try {
    if (readSync(descriptor, bytes, 0, part.length, part.offset) < part.length) throw new Error(`${file} is cut short`);
  } finally {
    closeSync(descriptor);
  }
  return part.deflated ? inflateRawSync(bytes) : bytes;
}

/** Mirroring tools save a compressed response as it came, under the page's own name. */
function readWholeFile(file: string): Buffer {
  const bytes = readFileSync(file);
  return isGzip(bytes) ? gunzipSync(bytes, { maxOutputLength: MAX_PAGE_BYTES }) : bytes;
}

export function openPage(ref: PageRef): Page {
  return new Page(ref, () => readLocation(ref.location));
}
