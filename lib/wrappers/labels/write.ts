/** Labels for export, in the forms that `parseLabels` reads. Safe to import in the browser. */
import type { ExportTable } from '../../export/cells.ts';
import { fieldColumnId, pageColumn } from '../field-values.ts';
import { givenValues, isUnknown, UNKNOWN_MARK, type TypedLabel } from './label.ts';

export function labelsJsonLines(labels: readonly TypedLabel[]): string {
  return labels.map((label) => `${JSON.stringify(label)}\n`).join('');
}

/** A row a record, for `writeTable`. Values are given as text, so a span must carry its own. */
export function labelsTable(fields: readonly string[], labels: readonly TypedLabel[]): ExportTable {
  const someIncomplete = labels.some(({ complete }) => complete === false);
  const columns = [
    pageColumn(fields),
    ...fields.map((field) => ({ id: fieldColumnId(field), label: field })),
    ...(someIncomplete ? [{ id: 'complete', label: '(complete)' }] : []),
  ];
  const rows = labels.flatMap((label) => {
    const own = { page: label.page, complete: label.complete === false ? 'no' : 'yes' };
    const cellOf = (record: TypedLabel['records'][number], field: string) =>
      isUnknown(label, record, field)
        ? UNKNOWN_MARK
        : givenValues(record, field)
            .map((value) => (typeof value === 'string' ? value : (value.text ?? UNKNOWN_MARK)))
            .join('\n');
    if (!label.records.length) return [{ cells: own }];
    return label.records.map((record) => ({
      cells: { ...own, ...Object.fromEntries(fields.map((field) => [fieldColumnId(field), cellOf(record, field)])) },
    }));
  });
  return { title: 'Labels', columns, rows: () => rows };
}
