/** The way that the transducer must take through each labelled page. */
import type { LabelledRow } from '../learning/labelled-rows.ts';
import type { Range, TokenRow } from '../learning/token-row.ts';

export interface Visit extends Range {
  field: string;
  startsRecord: boolean;
  /** False if a value that nobody labelled may lie beside it. */
  isCertain: boolean;
}

export interface Path {
  row: TokenRow;
  visits: Visit[];
  complete: boolean;
}

/** A heading is visited once, in the first record that has it. Of values that overlap, only the first can be read. */
export function pathOf({ row, records, complete }: LabelledRow, fieldCount: number): Path {
  const values = records.flatMap((record, index) =>
    [...record].flatMap(([field, ranges]) => ranges.map((range) => ({ ...range, field, index }))),
  );
  const visits: Visit[] = [];
  let latest = 0;
  for (const { from, to, field, index } of values.sort((a, b) => a.from - b.from || a.index - b.index)) {
    if (from < (visits.at(-1)?.to ?? 0)) continue;
    const startsRecord = visits.length > 0 && index > latest;
    visits.push({ from, to, field, startsRecord, isCertain: records[index].size === fieldCount });
    latest = Math.max(latest, index);
  }
  return { row, visits, complete };
}
