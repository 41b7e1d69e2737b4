import { randomUUID } from 'node:crypto';
import { appendFileSync, closeSync, openSync, rmSync } from 'node:fs';
import path from 'node:path';
import { constants, deflateRawSync } from 'node:zlib';
import { InputError, messageOf } from '../support/errors.ts';
import type { PageLocation } from './page-ref.ts';

/** Up to here time matters more than disk space. */
const UNCOMPRESSED_BYTES = 256e6;

/** Our own disk failed, so no input is to blame and going on would lose pages. */
export class SpoolError extends InputError {}

/** One file that holds unpacked pages end to end. It is made when the first page arrives. */
export class Spool {
  private opened: { file: string; descriptor: number } | undefined;
  private size = 0;

  constructor(private readonly folder: () => string) {}

  add(page: Uint8Array): PageLocation {
    const deflated = this.size > UNCOMPRESSED_BYTES;
    const bytes = deflated ? deflateRawSync(page, { level: constants.Z_BEST_SPEED }) : page;
    const part = { offset: this.size, length: bytes.length, ...(deflated && { deflated }) };
    return { file: this.write(bytes), part };
  }

  /** Gives `use` the bytes as a file of their own, for a format that cannot be read front to back. */
  async *asFile<T>(chunks: AsyncIterable<Uint8Array>, use: (file: string) => AsyncIterable<T>): AsyncGenerator<T> {
    const copy = new Spool(this.folder);
    const file = copy.write(new Uint8Array());
    try {
      for await (const chunk of chunks) copy.write(chunk);
      yield* use(file);
    } finally {
      copy.close();
      rmSync(file, { force: true });
    }
  }

  close(): void {
    if (this.opened) closeSync(this.opened.descriptor);
    this.opened = undefined;
  }

  private write(bytes: Uint8Array): string {
    try {
      this.opened ??= this.open();
      appendFileSync(this.opened.descriptor, bytes);
    } catch (error) {
      throw new SpoolError(`the unpacked pages could not be written to disk: ${messageOf(error)}`);
    }
    this.size += bytes.length;
    return this.opened.file;
  }

  private open() {
    const file = path.resolve(this.folder(), `${randomUUID()}.spool`);
    return { file, descriptor: openSync(file, 'wx', 0o600) };
  }
}
