import { randomUUID } from 'node:crypto';
import { appendFileSync } from 'node:fs';
import path from 'node:path';
import { readLocation } from '../corpus/page-ref.ts';
import type { Row } from '../export/table.ts';
import { getOrSet } from '../support/collections.ts';
import { explainFileError } from '../support/files.ts';

const BATCH_LENGTH = 1 << 20;

interface SpooledTable {
  batches: { offset: number; length: number }[];
  /** The rows after the last batch, as JSON with commas between. */
  pending: string;
}

/** Holds a step's rows on disk until its columns are known. */
export class RowSpool {
  private readonly tables = new Map<string, SpooledTable>();
  private readonly file: string;
  private size = 0;

  constructor(folder: string) {
    this.file = path.join(folder, `${randomUUID()}.rows`);
  }

  add(name: string, row: Row): void {
    const table = getOrSet(this.tables, name, () => ({ batches: [], pending: '' }));
    table.pending += `${table.pending ? ',' : ''}${JSON.stringify(row)}`;
    if (table.pending.length < BATCH_LENGTH) return;
    const bytes = Buffer.from(table.pending);
    try {
      appendFileSync(this.file, bytes);
    } catch (error) {
      throw explainFileError(error, path.dirname(this.file));
    }
    table.batches.push({ offset: this.size, length: bytes.length });
    table.pending = '';
    this.size += bytes.length;
  }

  *rows(name: string): Generator<Row> {
    const { batches = [], pending = '' } = this.tables.get(name) ?? {};
    for (const part of batches) yield* JSON.parse(`[${readLocation({ file: this.file, part })}]`) as Row[];
    yield* JSON.parse(`[${pending}]`) as Row[];
  }
}
