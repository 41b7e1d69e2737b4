import { unique } from '../support/collections.ts';
import { InputError } from '../support/errors.ts';
import { writeAtomically } from '../support/files.ts';
import type { DelimitedOptions } from './delimited.ts';
import { EXPORT_FORMATS, formatOfFile } from './formats.ts';
import type { Cell } from './table.ts';
import { writeTable, type ExportTable } from './write.ts';

type PlainRecord = Record<string, Cell | string[] | undefined>;

/** Saves a table, or plain records, in the format of the file's extension. A failure leaves any old file as it was. */
export async function saveTable(
  file: string,
  data: ExportTable | readonly PlainRecord[],
  options?: DelimitedOptions,
): Promise<void> {
  const format = formatOfFile(file);
  if (!format) {
    const known = Object.values(EXPORT_FORMATS).map(({ extension }) => `.${extension}`);
    throw new InputError(`${file}: the name must end in one of ${known.join(', ')}`);
  }
  await writeAtomically(file, (out) => writeTable(format, 'rows' in data ? data : tableOf(data), out, options));
}

function tableOf(records: readonly PlainRecord[]): ExportTable {
  const columns = unique(records.flatMap(Object.keys)).map((id) => ({ id, label: id }));
  const rows = records.map((record) => ({
    cells: Object.fromEntries(Object.entries(record).map(([id, value]) => [id, cellOf(value)])),
  }));
  return { title: 'Records', columns, rows: () => rows };
}

function cellOf(value: PlainRecord[string]): Cell {
  if (!Array.isArray(value)) return value ?? null;
  return value.map((item) => (typeof item === 'string' ? { text: item, start: 0, end: 0 } : item));
}
