import { pipeline, Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { MAX_PAGE_BYTES, PAGE_TOO_LARGE } from './limits.ts';

export const CHUNK_BYTES = 1 << 16;

type Chunks = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

/** Bytes that can be looked at before they are read. Leaving a loop over them leaves the rest for the next reader. */
export class ByteStream implements AsyncIterable<Uint8Array> {
  private readonly source: AsyncIterator<Uint8Array> | Iterator<Uint8Array>;
  private ahead: Uint8Array[] = [];

  constructor(
    chunks: Chunks,
    /** Told the size of each chunk as it arrives. It may throw to stop the reading. */
    private readonly onChunk?: (bytes: number) => void,
  ) {
    this.source = Symbol.asyncIterator in chunks ? chunks[Symbol.asyncIterator]() : chunks[Symbol.iterator]();
  }

  /** The next `length` bytes, or as many as there are, left unread. */
  async peek(length: number): Promise<Buffer> {
    let size = this.ahead.reduce((total, chunk) => total + chunk.length, 0);
    for (let chunk; size < length && (chunk = await this.pull()); size += chunk.length) this.ahead.push(chunk);
    return Buffer.concat(this.ahead, Math.min(size, length));
  }

  /** All that is left, which must fit in a page. */
  async readPage(): Promise<Buffer> {
    const bytes = await this.peek(MAX_PAGE_BYTES + 1);
    this.ahead = [];
    if (bytes.length > MAX_PAGE_BYTES) throw new Error(PAGE_TOO_LARGE);
    return bytes;
  }

  async drain(): Promise<void> {
    this.ahead = [];
    while (await this.pull());
  }

  async close(): Promise<void> {
    await this.source.return?.();
  }

  /** `onChunk` is also told how many packed bytes have been used up. */
  gunzipped(onChunk: (bytes: number, packed: number) => void): ByteStream {
    const gunzip = createGunzip({ chunkSize: CHUNK_BYTES });
    // A failure of either end reaches the reader through `gunzip`.
    pipeline(Readable.from(this, { highWaterMark: 1 }), gunzip, () => {});
    return new ByteStream(gunzip, (bytes) => onChunk(bytes, gunzip.bytesWritten));
  }

  async *[Symbol.asyncIterator](): AsyncGenerator<Uint8Array> {
    for (let chunk; (chunk = this.ahead.shift() ?? (await this.pull()));) yield chunk;
  }

  private async pull(): Promise<Uint8Array | undefined> {
    const next = await this.source.next();
    if (next.done) return undefined;
    this.onChunk?.(next.value.length);
    return next.value;
  }
}
