/** Which page is being labelled, and why. */
import { useMemo, useRef, useState } from 'react';
import type { Span } from '@/lib/page/span.ts';
import { fieldsOf } from '@/lib/steps/label/params.ts';
import { unique } from '@/lib/support/collections.ts';
import { useCellPages } from '../../notebook/index.ts';
import type { LabelProps } from './hooks.ts';

export interface Stop {
  page?: string;
  /** The field that keys act on. It lasts from page to page. */
  field?: string;
  /** An offset in the row that keys act on. */
  at?: number;
  /** Null once the user has clicked the page, which must then stay still. */
  scrollTo?: Span | null;
  /** Why the user was brought here, and the values in question. */
  reason?: string;
  doubted?: Span[];
  /** Whether the page is a list, if the user has said. */
  isList?: boolean;
}

/** Some of the pages, for the picker to step through. */
export interface Subset {
  title: string;
  ids: string[];
}

export type Visit = ReturnType<typeof useVisit>;

export function useVisit({ params, result }: LabelProps) {
  const { groups } = result.summary;
  const corpus = useCellPages();
  const [stop, setStop] = useState<Stop>({});
  const [subset, setSubset] = useState<Subset>();
  const bench = useRef<HTMLDivElement>(null);

  const pages = useMemo(() => {
    const taught = new Map(
      groups.flatMap(({ name, taught }) => taught.map((one) => [one.id, { ...one, group: name }])),
    );
    const present = new Set(corpus.map(({ id }) => id));
    const kept = corpus.length ? [...taught.values()].filter(({ id }) => !present.has(id)) : [];
    return [
      ...corpus.map((page) => ({ ...page, hint: taught.has(page.id) ? 'Labelled' : undefined })),
      ...kept.map(({ id, page, group }) => ({
        id,
        name: page,
        group,
        hint: 'Labelled, and kept from an earlier corpus',
      })),
    ];
  }, [corpus, groups]);

  const [opening] = useState(() => groups.flatMap(({ taught }) => taught).at(0)?.id);
  const current = useMemo(() => {
    const byId = (id: string | undefined) => pages.find((page) => page.id === id);
    const largest = pages.filter(({ group }) => group === groups.at(0)?.name);
    // A site's first pages tend to be its indexes, so one from the middle is more likely to be typical.
    return byId(stop.page) ?? byId(opening) ?? largest.at(largest.length >> 1);
  }, [pages, groups, stop.page, opening]);

  const listed = useMemo(() => {
    const ids = new Set(subset?.ids);
    return subset ? pages.filter(({ id }) => ids.has(id)) : pages;
  }, [pages, subset]);

  const fields = useMemo(() => fieldsOf(params), [params]);
  const group = groups.find(({ name }) => name === current?.group);
  const columns = useMemo(() => unique([...fields, ...(group?.fields ?? [])]), [fields, group]);
  const turnTo = (next: Stop) => setStop(({ field }) => ({ ...next, field: next.field ?? field }));
  const reveal = () => {
    bench.current?.scrollIntoView({ block: 'nearest' });
    bench.current?.focus({ preventScroll: true });
  };
  return {
    ...stop,
    page: current?.id,
    group,
    field: fields.find((field) => field === stop.field) ?? fields.at(0),
    fields,
    /** The fields, and then any columns that the method named itself. */
    columns,
    /** In the order of the result's fingerprints. */
    corpus,
    pages,
    listed,
    subset,
    bench,
    turnTo,
    update: (patch: Stop) => setStop((last) => ({ ...last, page: current?.id, ...patch })),
    /** Brings the workbench into view, at a page. */
    open(next: Stop) {
      setSubset(undefined);
      turnTo(next);
      reveal();
    },
    browse(next: Subset | undefined) {
      setSubset(next);
      if (next) turnTo({ page: next.ids[0] });
    },
  };
}
