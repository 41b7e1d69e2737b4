/** Edits to a field, wherever the cell's parameters name it. Safe to import in the browser. */
import { unique } from '../../support/collections.ts';
import { withLabel } from './edits.ts';
import { fieldsOf, type LabelParams } from './params.ts';

type Named = Pick<LabelParams, 'fields' | 'labels' | 'selectors' | 'overrides'>;

/** Renames a field, or with no new name removes it. */
export function renameField(params: Named, field: string, name: string | undefined): Named {
  const edit = <T extends { field: string }>(items: T[]) =>
    items.flatMap((item) => (item.field !== field ? [item] : name === undefined ? [] : [{ ...item, field: name }]));
  const labels = params.labels.map((label) => {
    const records = label.records.map(edit).filter((record) => record.length);
    // A page that has lost its only field is not thereby a page with no rows.
    const complete = label.complete && records.length === label.records.length;
    return { ...label, records, complete, rejected: edit(label.rejected) };
  });
  return {
    fields: unique(fieldsOf(params).flatMap((other) => (other === field ? (name ?? []) : other))),
    labels: labels.flatMap((label) => withLabel([], label)),
    selectors: edit(params.selectors),
    overrides: edit(params.overrides),
  };
}
