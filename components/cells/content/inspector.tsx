import { useMemo, useState } from 'react';
import type { Part } from '@/lib/content/explain.ts';
import type { ResultPage } from '@/lib/server/protocol.ts';
import { methodLabel } from '@/lib/steps/content/wording.ts';
import { groupBy } from '@/lib/support/collections.ts';
import { counted } from '@/lib/support/strings.ts';
import { useCommands } from '../../notebook/index.ts';
import { PagePicker, PageView, type Highlight } from '../../page-view/index.ts';
import { Badge, Disclosure, Empty, Segmented, Spinner, Switch } from '../../ui/index.ts';
import { Difference } from './difference.tsx';
import { useCell, useFlip, useFollowingScroll, useStepQuery } from './hooks.ts';
import { PageText } from './page-text.tsx';
import { PartRow } from './parts.tsx';
import { Review } from './review.tsx';

type Pane = 'content' | 'removed' | 'kept' | 'readability';

const NO_PARTS: Part[] = [];

interface InspectorProps {
  pages: ResultPage[];
  page: string | undefined;
  onPage: (page: string) => void;
}

/** A page with its removed parts marked, beside what is left of it. */
export function Inspector({ pages, page, onPage }: InspectorProps) {
  const { data, error } = useStepQuery('page', page === undefined ? undefined : { page });
  const parts = data?.parts ?? NO_PARTS;
  const flip = useFlip(data?.site);
  const [pane, setPane] = useState<Pane>('content');
  const [marking, setMarking] = useState(true);
  const [focus, setFocus] = useState<{ page?: string; offset: number; reveal?: boolean }>();
  const focused =
    focus && focus.page === page
      ? parts.find(({ start, end }) => start <= focus.offset && focus.offset < end)
      : undefined;
  const highlights = useMemo(() => highlightsOf(parts, marking, focused), [parts, marking, focused]);
  const [scroller, followScroll] = useFollowingScroll(page);
  const removed = parts.filter((part) => !part.kept);
  const kept = [
    ...groupBy(
      parts.filter((part) => part.kept),
      (part) => part.selector,
    ).values(),
  ].map(([first]) => first);

  useCommands([
    { label: 'Show or hide the removed parts', keys: 'T', run: () => setMarking(!marking) },
    {
      label: 'Compare with Readability',
      keys: 'R',
      run: () => setPane(pane === 'readability' ? 'content' : 'readability'),
    },
    {
      label: 'Keep or drop the chosen part across the site',
      keys: 'X',
      disabled: !focused,
      run: () => focused && flip(focused),
    },
  ]);
  const show = (part: Part, on = page) => setFocus({ page: on, offset: part.start, reveal: true });
  const rowOf = (part: Part) => (
    <PartRow key={part.start} part={part} active={part === focused} onShow={() => show(part)} onFlip={flip} />
  );
  const panes = [
    { value: 'content', label: 'Content' },
    { value: 'removed', label: 'Removed', count: removed.length },
    { value: 'kept', label: 'Kept', count: kept.length },
    { value: 'readability', label: 'Readability' },
  ] as const;

  return (
    <>
      <div className="grid overflow-hidden rounded-lg border @3xl:grid-cols-2">
        <PageView
          page={page}
          highlights={highlights}
          scrollTo={focused ? (focus?.reveal ? focused : undefined) : kept.at(0)}
          toolbar={<PagePicker pages={pages} value={page} onChange={onPage} />}
          onPick={({ offset }) => setFocus({ page, offset })}
          onScroll={pane === 'content' ? followScroll : undefined}
          className="h-128 border-b @3xl:border-r @3xl:border-b-0"
        />
        <div className="flex h-128 min-w-0 flex-col">
          <div className="flex min-h-10 shrink-0 items-center border-b px-1.5">
            <Segmented label="Show" value={pane} options={panes} onChange={setPane} />
          </div>
          <div
            key={`${page} ${pane}`}
            ref={scroller}
            tabIndex={0}
            role="region"
            aria-label="The page’s content"
            className="min-h-0 flex-1 overflow-y-auto -outline-offset-2"
          >
            {error && <Empty title="This page could not be read">{error.message}</Empty>}
            {!data && !error && <Spinner className="m-4 text-faint" />}
            {data && pane === 'content' && <PageText {...data} />}
            {(pane === 'removed' || pane === 'kept') && (
              <ul className="divide-y">{(pane === 'kept' ? kept : removed).map(rowOf)}</ul>
            )}
            {data && pane === 'removed' && !removed.length && <Empty title="Nothing was removed from this page" />}
            {data && page !== undefined && pane === 'readability' && <Difference page={page} />}
          </div>
          {focused && (
            <ul aria-label="The chosen part" className="shrink-0 border-t">
              {rowOf(focused)}
            </ul>
          )}
        </div>
        {data && (
          <div className="col-span-full flex flex-wrap items-center gap-x-4 gap-y-1 border-t bg-sunken px-3 py-2 text-xs">
            <Badge tone={data.fallback ? 'warn' : 'accent'}>{methodLabel(data.method, data.fallback)}</Badge>
            <span className="mr-auto text-muted">
              {!data.fallback && `Learnt from ${counted(data.learntFrom, 'page')}. `}Click any text to keep or drop its
              slot.
            </span>
            <Switch label="Mark removed parts" checked={marking} onChange={setMarking} />
            {(!data.fallback || data.fallback === 'chosen') && <MethodSwitch site={data.site} />}
          </div>
        )}
      </div>
      {page !== undefined && Boolean(data?.learntFrom) && (
        <Disclosure title="Check this template for mistakes">
          <Review
            page={page}
            onFlip={flip}
            onShow={(finding) => {
              onPage(finding.page);
              show(finding.part, finding.page);
            }}
          />
        </Disclosure>
      )}
    </>
  );
}

function MethodSwitch({ site }: { site: string }) {
  const { params, setParams } = useCell();
  const choose = (chosen: boolean) =>
    setParams(
      ({ readability }) => ({
        readability: [...readability.filter((other) => other !== site), ...(chosen ? [site] : [])],
      }),
      `Read ${site} by ${chosen ? 'Readability' : 'its template'}`,
    );
  return <Switch label="Use Readability for this site" checked={params.readability.includes(site)} onChange={choose} />;
}

function highlightsOf(parts: Part[], marking: boolean, focused: Part | undefined): Highlight[] {
  return parts
    .filter((part) => part === focused || (marking && !part.kept))
    .map((part) => {
      const { start, end, kept, reason } = part;
      return { start, end, title: reason, active: part === focused, ...(!kept && { color: 'red', struck: true }) };
    });
}
