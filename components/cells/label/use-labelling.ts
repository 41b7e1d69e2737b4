/** Turns clicks and keys into edits of the page's labels. */
import { useEffect } from 'react';
import { toast } from 'sonner';
import { sameSpan, type Span, type Value } from '@/lib/page/span.ts';
import * as edits from '@/lib/steps/label/edits.ts';
import { fieldsOf } from '@/lib/steps/label/params.ts';
import type { SelectionTarget } from '@/lib/steps/label/queries.ts';
import { unique } from '@/lib/support/collections.ts';
import { quoted } from '@/lib/wrappers/field-values.ts';
import type { PageLabel } from '@/lib/wrappers/labels/label.ts';
import type { PageHit } from '../../page-view/index.ts';
import { attributeIn, type Mark } from './highlights.ts';
import type { LabelProps } from './hooks.ts';
import { useSelection, type Selected } from './use-selection.ts';
import type { Sheet } from './use-sheet.ts';
import type { Visit } from './use-visit.ts';

const quote = ({ text }: Value) => quoted(text);

export type Labelling = ReturnType<typeof useLabelling>;

/** Saves a change to the page's labels as one undo, with any fields that it brings. */
function labelEditor({ setParams }: LabelProps, { label: { page, hash }, isReady }: Sheet) {
  return (title: string, change: (label: PageLabel) => PageLabel, fields: string[] = []) => {
    if (!isReady) return;
    setParams((params) => {
      const label = params.labels.find((one) => one.page === page && one.hash === hash) ?? edits.blankLabel(page, hash);
      return {
        labels: edits.withLabel(params.labels, change(label)),
        fields: unique([...fieldsOf(params), ...fields]),
      };
    }, title);
  };
}

export function useLabelling(props: LabelProps, visit: Visit, sheet: Sheet) {
  const { isList, row } = sheet;
  const { method } = props.params;
  const { selected, select, change } = useSelection(props.result.key, visit.page, isList);
  const edit = labelEditor(props, sheet);
  const deselect = () => change(() => undefined);

  // An undo may take away the label that the selection stands for.
  const isHeld = sheet.label.records
    .flat()
    .some(({ field, values }) => field === selected?.field && values.some((value) => sameSpan(value, selected.value)));
  const orphan = selected?.field !== undefined && !isHeld ? selected : undefined;
  useEffect(() => {
    if (orphan) change((chosen) => (chosen === orphan ? { ...orphan, field: undefined } : chosen));
  });

  function assign(chosen: Selected, field: string, more: Pick<edits.Assignment, 'how' | 'instead'> = {}): Selected {
    const assignment = { field, value: chosen.value, item: chosen.item, isList, ...more };
    edit(`Label ${quote(chosen.value)} as ${field}`, (label) => edits.assignValue(label, assignment).label, [field]);
    visit.update({ field, at: chosen.value.start });
    const [old] = edits.assignValue(sheet.label, assignment).replaced;
    if (old) offerTwoRows(assignment, old);
    return { ...chosen, field };
  }

  /** A second value of a field is taken for a correction, but may have been meant as the next row of a list. */
  function offerTwoRows(assignment: edits.Assignment, old: Value) {
    const { label: before } = sheet;
    const asRow = edits.assignValue(before, { ...assignment, isList: true, how: 'new-row' }).label;
    toast(`This replaced ${quote(old)}.`, {
      id: 'replaced',
      action: { label: 'Keep both, as two rows', onClick: () => edit('Start a new row', () => asRow) },
    });
  }

  function reject(field: string, value: Value) {
    const undoing = sheet.label.rejected.some((span) => span.field === field && sameSpan(span, value));
    const title = `${undoing ? 'Stop rejecting' : 'Reject'} ${quote(value)} as ${field}`;
    edit(title, (label) => edits.toggleRejection(label, field, value, isList));
    visit.update({ field });
    return undefined;
  }

  function point(target: SelectionTarget, field?: string) {
    visit.update({
      scrollTo: null,
      at: 'offset' in target ? target.offset : 'start' in target ? target.start : visit.at,
    });
    return select(target, field);
  }

  /** Moves the selection to another of its forms, and with it the label if it has one. */
  function reselect(valueOf: (chosen: Selected) => Partial<Selected> | undefined) {
    change((chosen) => {
      const patch = chosen && valueOf(chosen);
      if (!chosen || !patch) return chosen;
      const next = { ...chosen, ...patch };
      return chosen.field === undefined ? next : assign(next, chosen.field, { instead: chosen.value });
    });
  }

  return {
    selected,
    deselect,
    edit,
    pick({ highlight, offset, element, alt, shift }: PageHit) {
      const mark = (highlight as Mark | undefined)?.of;
      const { field } = visit;
      const wrong = alt && (mark ?? attributeIn(sheet.rows, visit.fields, element));
      if (wrong) return change(() => reject(wrong.field, wrong.value));
      const target = mark ? { start: mark.value.start, end: mark.value.end } : { offset };
      void point(target, mark?.state === 'labelled' ? mark.field : undefined);
      if (mark && !shift) visit.update({ field: mark.field });
      if (field === undefined || !(alt || shift)) return;
      change((chosen) => chosen && (alt ? reject(field, chosen.value) : assign(chosen, field, { how: 'add' })));
    },
    drag: ({ start, end }: Span) => void point({ start, end }),
    async find(text: string, nth: number) {
      const found = await point({ text, nth });
      if (found) visit.update({ scrollTo: found.value, at: found.value.start });
      return found !== undefined;
    },
    /** Labels the selection, if one is waiting; otherwise makes the field the one that keys act on. */
    choose(fieldOf: (chosen: Selected | undefined) => string | undefined) {
      change((chosen) => {
        const waiting = chosen?.field === undefined ? chosen : undefined;
        const field = fieldOf(waiting);
        if (field === undefined) return chosen;
        if (waiting) return assign(waiting, field);
        visit.update({ field });
        return undefined;
      });
    },
    addTo: (field: string) => change((chosen) => chosen && assign(chosen, field, { how: 'add' })),
    rejectAs: (field: string) => change((chosen) => chosen && reject(field, chosen.value)),
    resize: (by: -1 | 1) =>
      reselect(({ steps, chosen }) => steps[chosen + by] && { chosen: chosen + by, value: steps[chosen + by] }),
    take: (value: Value) => reselect(() => ({ value })),
    unlabel: () =>
      change((chosen) => {
        const field = chosen?.field;
        if (!chosen || field === undefined) return chosen;
        edit(`Remove ${quote(chosen.value)} from ${field}`, (label) =>
          edits.removeValue(label, field, chosen.value, isList),
        );
        return { ...chosen, field: undefined };
      }),
    share: (field: string, value: Value) =>
      edit(`Give ${quote(value)} to the rows below`, (label) => edits.shareValue(label, field, value)),
    markAbsent(field: string) {
      deselect();
      edit(`Mark ${field} absent`, (label) => edits.markAbsent(label, row, field, isList, method));
    },
    clear(field: string) {
      deselect();
      edit(`Clear ${field}`, (label) => edits.clearField(label, row, field, isList));
    },
    accept() {
      deselect();
      const fields = unique([
        ...(visit.group?.fields ?? []),
        ...sheet.rows.flatMap(({ proposed }) => Object.keys(proposed)),
      ]);
      edit('Accept the page', (label) => edits.acceptRows(label, sheet.rows, fields, method));
    },
    setList(next: boolean) {
      visit.update({ isList: next });
      edit(next ? 'Make the page a list' : 'Make the page one row', (label) => edits.asList(label, next));
    },
    /** With `complete`, says that the page has no rows; without, says nothing of it. */
    reset(complete: boolean) {
      deselect();
      const title = complete ? 'Mark the page as having no rows' : 'Clear the page’s labels';
      edit(title, ({ page, hash }) => ({ ...edits.blankLabel(page, hash), complete }));
    },
  };
}
