/** An HTTP response as it came over the wire. */
import zlib from 'node:zlib';
import { isGzip, SNIFF_BYTES, typeByContent } from '../file-types.ts';
import { MAX_PAGE_BYTES, PAGE_TOO_LARGE } from '../limits.ts';

export interface ResponseHead {
  status: number;
  /** The last header of a lower-case name, or "". */
  header: (name: string) => string;
  /** In bytes, with the blank line that ends it. */
  length: number;
}

export function parseHead(bytes: Buffer): ResponseHead | undefined {
  const ends = ['\n\r\n', '\n\n'].flatMap((blank) =>
    bytes.includes(blank) ? bytes.indexOf(blank) + blank.length : [],
  );
  const length = Math.min(bytes.length, ...ends);
  const [first, ...lines] = bytes.toString('latin1', 0, length).split(/\r?\n(?![ \t])/);
  const status = /^HTTP\/[\d.]+ +(\d{3})/.exec(first)?.[1];
  const header = (name: string) =>
    lines
      .findLast((line) => line.toLowerCase().startsWith(`${name}:`))
      ?.slice(name.length + 1)
      .trim() ?? '';
  return status ? { status: Number(status), header, length } : undefined;
}

export function charsetOf(contentType: string): string | undefined {
  return /charset\s*=\s*["']?([\w.:-]+)/i.exec(contentType)?.[1];
}

/** Crawlers cut long responses short, and what there is of them is still a page. */
const OPTIONS = { maxOutputLength: MAX_PAGE_BYTES, finishFlush: zlib.constants.Z_SYNC_FLUSH };
const ZLIB_METHOD = 8;

/** Undoes the codings of a Content-Encoding header. Some archivers keep the header of a body that they decoded. */
export function decompress(body: Buffer, codings: string): Buffer {
  try {
    return (codings.toLowerCase().match(/[\w-]+/g) ?? []).reduceRight(undoCoding, body);
  } catch (error) {
    throw (error as NodeJS.ErrnoException).code === 'ERR_BUFFER_TOO_LARGE' ? new Error(PAGE_TOO_LARGE) : error;
  }
}

function undoCoding(body: Buffer, coding: string): Buffer {
  if (isGzip(body)) return zlib.gunzipSync(body, OPTIONS);
  if (!body.length || typeByContent(body.subarray(0, SNIFF_BYTES), undefined) === 'html') return body;
  switch (coding) {
    case 'deflate':
      return (body[0] & 0x0f) === ZLIB_METHOD ? zlib.inflateSync(body, OPTIONS) : zlib.inflateRawSync(body, OPTIONS);
    case 'br':
      return zlib.brotliDecompressSync(body, { ...OPTIONS, finishFlush: zlib.constants.BROTLI_OPERATION_FLUSH });
    case 'zstd': {
      const { zstdDecompressSync } = zlib as { zstdDecompressSync?: typeof zlib.gunzipSync };
      if (!zstdDecompressSync) throw new Error('it is compressed with Zstandard, which needs Node.js 22.15 or later');
      return zstdDecompressSync(body, { maxOutputLength: MAX_PAGE_BYTES });
    }
    case 'compress':
    case 'dcb':
    case 'dcz':
      throw new Error(`its content encoding, ${coding}, is not supported`);
    default:
      return body;
  }
}
