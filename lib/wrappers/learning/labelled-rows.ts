/** Labels as ranges of tokens. */
import { sample } from '../../support/random.ts';
import { own } from '../field-values.ts';
import type { Training } from '../method.ts';
import { labelledAttributes, TokenRow, type Range } from './token-row.ts';

/** By field, in page order. No ranges says that the field is absent; no entry, that nobody has said. */
export type RangeRecord = Map<string, Range[]>;

export interface LabelledRow {
  row: TokenRow;
  records: RangeRecord[];
  complete: boolean;
}

export interface LabelledRows {
  attributes: string[];
  rows: LabelledRow[];
  /** The fields whose one value heads a run of records, the most widely shared first. */
  headings: string[];
}

/** A field with more places than this for each record is no heading: any sharing is a slip in the labels. */
const MOST_HEADING_SHARE = 0.7;
const OTHER_PAGES = 10;

export function labelledRows({ fields, examples }: Training): LabelledRows {
  const attributes = labelledAttributes(examples);
  const rows = examples.map(({ page, records, complete }) => {
    const row = new TokenRow(page, attributes);
    const ranged = records.map((record) => {
      const ranges: RangeRecord = new Map();
      for (const field of fields) {
        const placed = own(record, field)?.flatMap((value) => row.rangeOf(value) ?? []);
        if (placed)
          ranges.set(
            field,
            placed.toSorted((a, b) => a.from - b.from),
          );
      }
      return ranges;
    });
    return { row, records: ranged, complete };
  });
  const shares = new Map(fields.map((field) => [field, placesPerRecord(rows, field)]));
  const headings = fields.filter((field) => shares.get(field)! <= MOST_HEADING_SHARE);
  for (const field of fields) if (!headings.includes(field)) forgetRepeats(rows, field);
  return { attributes, rows, headings: headings.sort((a, b) => shares.get(a)! - shares.get(b)!) };
}

export function unlabelledRows({ unlabelled }: Training, attributes: string[]): TokenRow[] {
  return sample(unlabelled, OTHER_PAGES).map((page) => new TokenRow(page, attributes));
}

export function placeOf(record: RangeRecord, field: string): number | undefined {
  return record.get(field)?.[0]?.from;
}

function placesPerRecord(rows: LabelledRow[], field: string): number {
  let [places, holders] = [0, 0];
  for (const { records } of rows) {
    const starts = records.flatMap((record) => placeOf(record, field) ?? []);
    places += new Set(starts).size;
    holders += starts.length;
  }
  return holders ? places / holders : 1;
}

function forgetRepeats(rows: LabelledRow[], field: string): void {
  for (const { records } of rows) {
    const seen = new Set<number | undefined>();
    for (const record of records) {
      const place = placeOf(record, field);
      if (place !== undefined && seen.has(place)) record.delete(field);
      seen.add(place);
    }
  }
}
