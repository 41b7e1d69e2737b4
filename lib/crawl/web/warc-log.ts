/** A crawl's WARC file, which is also its memory: each response is appended as one gzip member as it comes. */
import { appendFileSync, existsSync, mkdirSync, statSync, truncateSync } from 'node:fs';
import { STATUS_CODES } from 'node:http';
import path from 'node:path';
import { gzipSync, inflateRawSync } from 'node:zlib';
import { WARCParser, WARCRecord, WARCSerializer } from 'warcio';
import { readLocation } from '../../corpus/page-ref.ts';
import { InputError } from '../../support/errors.ts';
import { explainFileError } from '../../support/files.ts';
import { packageVersion } from '../../support/package-files.ts';
import { PRODUCT_TOKEN, type Fetched } from './fetcher.ts';

const [GZIP_HEADER, GZIP_TRAILER] = [10, 8];
const WARC_VERSION = 'WARC/1.1' as const;
/** The body is stored decoded, and cookies are nobody else's business. */
const DROPPED_HEADERS = new Set(['content-encoding', 'transfer-encoding', 'content-length', 'set-cookie']);

export class WarcLog {
  constructor(private readonly file: string) {}

  /** The responses that the file holds. A record that a kill cut short is removed; a file of another kind is refused. */
  async *read(): AsyncGenerator<Fetched> {
    const size = existsSync(this.file) ? statSync(this.file).size : 0;
    if (!size)
      return this.write(
        WARCRecord.createWARCInfo({ warcVersion: WARC_VERSION }, { software: `${PRODUCT_TOKEN}/${packageVersion()}` }),
      );
    for (let offset = 0; offset < size;) {
      const member = this.memberAt(offset, size);
      if (member === 'cut' && offset > 0) return truncateSync(this.file, offset);
      const record = typeof member === 'object' ? await WARCParser.parse([member.bytes]) : null;
      const body = await record?.readFully(false);
      if (
        typeof member !== 'object' ||
        !record ||
        !body ||
        (offset === 0 && !Buffer.from(body).includes(`software: ${PRODUCT_TOKEN}/`))
      ) {
        throw new InputError(`${this.file} exists and is not a crawl of Unmold's that can go on. Name another file.`);
      }
      offset = member.end;
      if (!record.httpHeaders || !record.warcTargetURI) continue;
      const headers = Object.fromEntries(
        [...record.httpHeaders.headers].map(([name, value]) => [name.toLowerCase(), value]),
      );
      yield {
        url: record.warcTargetURI,
        status: Number(record.httpHeaders.statusCode),
        headers,
        body,
        truncated: Boolean(record.warcHeader('WARC-Truncated')),
      };
    }
  }

  append({ url, status, headers, body, truncated }: Fetched): Promise<void> {
    const kept = Object.entries(headers).filter(([name]) => !DROPPED_HEADERS.has(name));
    const options = {
      url,
      type: 'response' as const,
      warcVersion: WARC_VERSION,
      warcHeaders: truncated ? { 'WARC-Truncated': 'length' } : undefined,
      statusline: `HTTP/1.1 ${status} ${STATUS_CODES[status] ?? ''}`,
      httpHeaders: Object.fromEntries([...kept, ['content-length', String(body.length)]]),
    };
    return this.write(WARCRecord.create(options, [body]));
  }

  private async write(record: WARCRecord): Promise<void> {
    const member = gzipSync(await WARCSerializer.serialize(record));
    try {
      mkdirSync(path.dirname(this.file), { recursive: true });
      appendFileSync(this.file, member);
    } catch (error) {
      throw explainFileError(error, this.file);
    }
  }

  private memberAt(offset: number, size: number): { bytes: Buffer; end: number } | 'cut' | 'damaged' {
    for (let window = 1 << 16; ; window *= 4) {
      const length = Math.min(window, size - offset);
      try {
        const deflated = readLocation({ file: this.file, part: { offset, length } }).subarray(GZIP_HEADER);
        const { buffer, engine } = inflateRawSync(deflated, { info: true }) as unknown as {
          buffer: Buffer;
          engine: { bytesWritten: number };
        };
        const end = offset + GZIP_HEADER + engine.bytesWritten + GZIP_TRAILER;
        return end <= size ? { bytes: buffer, end } : 'cut';
      } catch (error) {
        if ((error as NodeJS.ErrnoException).code !== 'Z_BUF_ERROR') return 'damaged';
        if (offset + length === size) return 'cut';
      }
    }
  }
}
