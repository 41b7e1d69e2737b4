import { closeSync, openSync, readSync, statSync } from 'node:fs';
import path from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { InputError } from '../support/errors.ts';
import { checkpoint, type Run } from '../support/run.ts';
import { ByteStream, CHUNK_BYTES } from './byte-stream.ts';
import { isPageKind, typeByName } from './file-types.ts';
import { Findings, type Origin, type Place } from './findings.ts';
import { listFolder, LITTER, type DiskPath } from './folder.ts';
import { Expansion, MAX_PAGE_BYTES } from './limits.ts';
import { isLitter, memberPath } from './names.ts';
import type { PageRef } from './page-ref.ts';
import { Spool } from './spool.ts';
import { causeOf, NOT_A_PAGE, recordFailure, unpack } from './unpack.ts';

/** A path, or a file that the user knows by another name than the one it has on our disk (an upload). */
export type Input = string | { file: string; name: string; source: string };

export interface Skipped {
  source: string;
  name: string;
  reason: string;
  /** Assets and system litter are passed over as a matter of course; the rest deserve a warning. */
  routine: boolean;
}

export interface Scan {
  /** In a stable order. */
  pages: PageRef[];
  skipped: Skipped[];
}

export interface ScanOptions extends Run {
  /** Gives a folder for the pages unpacked from archives. The caller removes it when done with the pages. */
  spoolFolder: () => string;
}

/** Reading is synchronous, which is fastest; a pause this often lets a cancellation arrive. */
const PAUSE_EVERY_MS = 50;
const MEGABYTE = 1e6;

/** Lists the pages in files, folders and archives. Throws an InputError for an unreadable path among `inputs`. */
export async function scanInputs(inputs: readonly Input[], options: ScanOptions): Promise<Scan> {
  const scanner = new Scanner(options);
  const uploadBatch = inputs.findIndex((input) => typeof input !== 'string');
  try {
    for (const [index, input] of inputs.entries()) {
      await (typeof input === 'string' ? scanner.readPath(input, index) : scanner.readUpload(input, uploadBatch));
    }
    return scanner.findings.finish();
  } finally {
    scanner.spool.close();
  }
}

class Scanner {
  readonly findings = new Findings();
  readonly spool: Spool;
  readonly signal: AbortSignal | undefined;
  private readonly filesRead = new Set<DiskPath>();
  private lastPause = performance.now();

  constructor(private readonly options: ScanOptions) {
    this.spool = new Spool(options.spoolFolder);
    this.signal = options.signal;
  }

  async readPath(source: string, batch: number): Promise<void> {
    try {
      await this.readInput(source, path.basename(source), source, batch);
    } catch (error) {
      throw new InputError(`${source}: ${causeOf(this, error)}`);
    }
  }

  async readUpload({ file, name, source }: Exclude<Input, string>, batch: number): Promise<void> {
    const place = { origin: { source, batch, prefix: '' }, path: memberPath(name) };
    if (place.path.split('/').some(isLitter)) return this.findings.skip(place, LITTER, true);
    await this.orSkip(place, () => this.readInput(file, place.path, source, batch));
  }

  private async readInput(given: string, name: string, source: string, batch: number): Promise<void> {
    const stats = statSync(given);
    const file = path.resolve(given);
    if (stats.isDirectory()) return this.readFolder(file, { source, batch, prefix: '' });
    // An archive that came in a folder keeps its name in those of its pages, as it does in a folder on disk.
    const place = { origin: { source, batch, prefix: name.includes('/') ? '' : `${name}/` }, path: name };
    if (!this.passesOver(place, file)) await this.openFile(place, file, stats.isFile() ? stats.size : undefined);
  }

  private async readFolder(folder: string, origin: Origin): Promise<void> {
    for (const listed of listFolder(folder)) {
      const place = { origin, path: listed.path };
      if (this.isDueAPause()) await setImmediate();
      this.reportPages();
      if ('error' in listed) recordFailure(this, place, listed.error, this.findings.pageCount);
      else if ('passed' in listed) this.findings.skip(place, listed.passed, true);
      else if (!this.passesOver(place, listed.file) && !this.addsByName(place, listed.file, listed.size)) {
        await this.orSkip(place, () => this.openFile(place, listed.file, listed.size));
      }
    }
  }

  private passesOver(place: Place, file: DiskPath): boolean {
    const reason = typeByName(place.path) === 'asset' ? NOT_A_PAGE : this.filesRead.has(file) && 'it was given twice';
    if (reason) this.findings.skip(place, reason, true);
    else this.filesRead.add(file);
    return Boolean(reason);
  }

  /** The common case, which opens nothing. */
  private addsByName(place: Place, file: DiskPath, size: number): boolean {
    const kind = typeByName(place.path);
    if (!isPageKind(kind) || typeof file !== 'string' || size > MAX_PAGE_BYTES) return false;
    this.findings.add(place, { kind, size, location: { file } });
    return true;
  }

  /** `size` is undefined for a pipe. */
  private async openFile(place: Place, file: DiskPath, size: number | undefined): Promise<void> {
    const { findings, spool, signal, options } = this;
    const expansion = new Expansion();
    const tick = () => {
      if (!size || size < MEGABYTE) return this.reportPages();
      const [done, total] = [expansion.position, size].map((bytes) => Math.round(bytes / MEGABYTE));
      checkpoint(options, `Reading ${place.path} (MB)`, done, total);
    };
    const stream = new ByteStream(this.chunksOf(file), (bytes) => {
      expansion.advance(bytes);
      tick();
    });
    const onDisk = typeof file === 'string' && size !== undefined ? file : undefined;
    await unpack(
      { findings, spool, signal, expansion, tick },
      { ...place, stream, size, file: onDisk, typeName: place.path, depth: 0 },
    );
  }

  private async *chunksOf(file: DiskPath): AsyncGenerator<Uint8Array> {
    const descriptor = openSync(file, 'r');
    try {
      for (;;) {
        if (this.isDueAPause()) await setImmediate();
        const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
        const length = readSync(descriptor, chunk);
        if (!length) return;
        yield chunk.subarray(0, length);
      }
    } finally {
      closeSync(descriptor);
    }
  }

  private async orSkip(place: Place, read: () => Promise<void>): Promise<void> {
    const pagesBefore = this.findings.pageCount;
    await read().catch((error: unknown) => recordFailure(this, place, error, pagesBefore));
  }

  private reportPages(): void {
    checkpoint(this.options, 'Finding pages', this.findings.pageCount, 0);
  }

  private isDueAPause(): boolean {
    const due = performance.now() - this.lastPause > PAUSE_EVERY_MS;
    if (due) this.lastPause = performance.now();
    return due;
  }
}
