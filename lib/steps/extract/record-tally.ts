import type { Row, TableInfo } from '../../export/table.ts';
import type { PageInfo } from '../../page/page.ts';
import { counted } from '../../support/strings.ts';
import { fieldColumnId, pageColumn, recordCells, valuesOf } from '../../wrappers/field-values.ts';
import type { FieldValues } from '../../wrappers/method.ts';

export interface ExtractionCounts {
  /** Always extracted + unmatched + failed. */
  pages: number;
  extracted: number;
  unmatched: number;
  failed: number;
  records: number;
  /** In how many records, and on how many pages, each field has a value. */
  fill: { field: string; records: number; pages: number }[];
}

/** Folds pages' records into the tables `records` and `unmatched`, and counts them. */
export class RecordTally {
  readonly counts: ExtractionCounts;

  constructor(
    private readonly fields: readonly string[],
    private readonly emit: (table: string, row: Row) => void,
  ) {
    const fill = fields.map((field) => ({ field, records: 0, pages: 0 }));
    this.counts = { pages: 0, extracted: 0, unmatched: 0, failed: 0, records: 0, fill };
  }

  add(page: PageInfo, records: readonly FieldValues[]): void {
    if (!records.length) return this.addMiss(page, 'unmatched', 'No rule matched on this page');
    const { counts } = this;
    counts.pages++;
    counts.extracted++;
    counts.records += records.length;
    for (const fill of counts.fill) {
      const filled = records.filter((record) => valuesOf(record, fill.field).length).length;
      fill.records += filled;
      fill.pages += Math.sign(filled);
    }
    for (const record of records) {
      const { cells, blanks } = recordCells(this.fields, record);
      this.emit('records', { page: page.id, cells: { page: page.name, ...cells }, ...(blanks && { blanks }) });
    }
  }

  addFailure(page: PageInfo, error: string): void {
    this.addMiss(page, 'failed', error);
  }

  headline(): string {
    const { pages, extracted, unmatched, failed, records } = this.counts;
    const count = (number: number) => number.toLocaleString('en-US');
    const misses = [unmatched && `${count(unmatched)} did not match`, failed && `${count(failed)} failed`];
    const found = `${counted(records, 'record')} from ${count(extracted)} of ${counted(pages, 'page')}`;
    return `${[found, ...misses].filter(Boolean).join('; ')}.`;
  }

  tables(): Record<string, TableInfo> {
    const page = pageColumn(this.fields);
    const fields = this.fields.map((field) => ({ id: fieldColumnId(field), label: field }));
    return {
      records: { title: 'Records', columns: [page, ...fields] },
      unmatched: { title: 'Pages without records', columns: [page, { id: 'reason', label: 'reason' }] },
    };
  }

  private addMiss(page: PageInfo, kind: 'unmatched' | 'failed', reason: string): void {
    this.counts.pages++;
    this.counts[kind]++;
    this.emit('unmatched', { page: page.id, cells: { page: page.name, reason } });
  }
}
