/** What is known of the page at hand: its labels, what the rules propose, and what the last edit did. */
import { replaceEqualDeep } from '@tanstack/react-query';
import { useMemo, useState } from 'react';
import { sameSpan } from '@/lib/page/span.ts';
import { blankLabel, labelsList } from '@/lib/steps/label/edits.ts';
import { lessonOf, type Lesson } from '@/lib/steps/label/params.ts';
import { pageRows, recordAt, spansOfProposed, spansOfRow } from '@/lib/steps/label/rows.ts';
import type { PageLabel } from '@/lib/wrappers/labels/label.ts';
import type { FieldValues } from '@/lib/wrappers/method.ts';
import { usePageSource } from '../../page-view/index.ts';
import { useStepQuery, type LabelProps } from './hooks.ts';
import type { Visit } from './use-visit.ts';

const NO_RECORDS: FieldValues[] = [];

export function sameLesson(a: Lesson, b: Lesson): boolean {
  const lesson = lessonOf(a);
  return replaceEqualDeep(lesson, lessonOf(b)) === lesson;
}

/** The latest proposals: from a quick wrapper while an edit is being run, and then from the real one. */
function useProposals({ params, result }: LabelProps, page: string | undefined) {
  const isAhead = useMemo(() => !sameLesson(params, result.params), [params, result]);
  const run = useStepQuery('proposals', page === undefined ? undefined : { page });
  const quick = useStepQuery('preview', isAhead && page !== undefined ? { page, lesson: lessonOf(params) } : undefined);
  const newest = isAhead ? quick.data?.records : run.isPlaceholderData ? undefined : run.data?.records;
  const [shown, setShown] = useState({ page, records: newest });
  if (shown.page !== page || (newest && newest !== shown.records)) setShown({ page, records: newest });
  const records = newest ?? (shown.page === page ? shown.records : undefined) ?? run.data?.records ?? NO_RECORDS;
  return { records, first: run.data?.first, isAhead, preview: isAhead ? quick.data : undefined };
}

function withoutRejected(records: FieldValues[], { rejected }: PageLabel): FieldValues[] {
  const kept = (record: FieldValues) =>
    Object.entries(record).map(([field, values]) => {
      const left = values.filter((value) => !rejected.some((span) => span.field === field && sameSpan(span, value)));
      return [field, left] as const;
    });
  return records.map((record) => Object.fromEntries(kept(record))).filter((record) => spansOfProposed(record).length);
}

export type Sheet = ReturnType<typeof useSheet>;

export function useSheet(props: LabelProps, visit: Visit) {
  const { page, group } = visit;
  const { labels } = props.params;
  const { data: source } = usePageSource(page);
  const { records, ...effect } = useProposals(props, page);
  const label = useMemo(() => {
    const stored = labels.find(({ page, hash }) => page === source?.name && hash === source.hash);
    return stored ?? blankLabel(source?.name ?? '', source?.hash ?? '');
  }, [labels, source]);

  const isTaught = Boolean(group?.taught.length);
  const { data: draft } = useStepQuery(
    'draft',
    !source || isTaught || effect.isAhead ? undefined : { page: source.id },
  );
  const siteHasLists = labels.some(
    (other) => labelsList(other) && group?.taught.some(({ hash }) => hash === other.hash),
  );
  const isList =
    labelsList(label) || (visit.isList ?? labelsList(label) ?? (records.length > 1 || siteHasLists || !!draft?.isList));

  const rows = useMemo(
    () => pageRows(label.records, withoutRejected(records, label), isList),
    [label, records, isList],
  );
  const rowIndex = Math.max(0, visit.at === undefined ? 0 : recordAt(rows.map(spansOfRow), visit.at));
  return {
    ...effect,
    kind: source?.kind,
    /** No edit can be made until the page's hash is known. */
    isReady: source !== undefined,
    label,
    isList,
    rows,
    rowIndex,
    row: rows.at(rowIndex) ?? { labelled: [], proposed: {} },
    hasNoRows: label.complete && !label.records.length,
  };
}
