import { contains, type Span, type Value } from '@/lib/page/span.ts';
import type { PageRow } from '@/lib/steps/label/rows.ts';
import { valuesOf } from '@/lib/wrappers/field-values.ts';
import type { PageLabel } from '@/lib/wrappers/labels/label.ts';
import type { Highlight, PageElement } from '../../page-view/index.ts';
import type { Selected } from './use-selection.ts';

export interface Mark extends Highlight {
  of?: { field: string; value: Value; state: 'labelled' | 'proposed' | 'rejected' };
}

/** A field in a row: as the user labelled it, or else as the rules propose it. */
export function fieldIn({ labelled, proposed }: PageRow, field: string): { values: Value[]; isLabelled: boolean } {
  const label = labelled.find((one) => one.field === field);
  return { values: label?.values ?? valuesOf(proposed, field), isLabelled: label !== undefined };
}

/** Solid frames for labels and dashed ones for proposals. Only the current row has tags, which would hide a list. */
export function rowMarks(rows: PageRow[], current: number, fields: string[]): Mark[] {
  return rows.flatMap((row, index) =>
    fields.flatMap((field, color) => {
      const { values, isLabelled } = fieldIn(row, field);
      return values.map((value, nth): Mark => ({
        ...value,
        color,
        box: isLabelled ? 'solid' : 'dashed',
        label: index === current && !nth ? field : undefined,
        title: isLabelled ? `Labelled as ${field}` : `Proposed as ${field}. Alt+click rejects it.`,
        of: { field, value, state: isLabelled ? 'labelled' : 'proposed' },
      }));
    }),
  );
}

/** A value that is one of the element's attributes. Its frame is around the element, but no click lands on it. */
export function attributeIn(rows: PageRow[], fields: string[], { start, innerStart }: PageElement): Mark['of'] {
  return rowMarks(rows, -1, fields).find((mark) => contains({ start, end: innerStart }, mark))?.of;
}

export function rejectionMarks({ rejected }: PageLabel): Mark[] {
  return rejected.map(({ field, ...value }) => ({
    ...value,
    color: 'red',
    struck: true,
    title: `Rejected as ${field}. Alt+click takes that back.`,
    of: { field, value, state: 'rejected' },
  }));
}

export function focusMarks(selected: Selected | undefined, doubted: Span[], fields: string[]): Mark[] {
  if (!selected) return doubted.map((span) => ({ ...span, color: 'grey', box: 'dashed' }));
  const { field, value } = selected;
  if (field === undefined) return [{ ...value, color: 'grey', active: true }];
  return [{ ...value, color: fields.indexOf(field), active: true, of: { field, value, state: 'labelled' } }];
}
