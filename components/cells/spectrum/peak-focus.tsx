import { Check, Plus } from 'lucide-react';
import { useMemo, useState } from 'react';
import type { Peak, PeakPart } from '@/lib/frequency/types.ts';
import type { Span } from '@/lib/page/span.ts';
import { counted } from '@/lib/support/strings.ts';
import { pickOf } from '@/lib/templates/pick.ts';
import { Swatch } from '../../charts/index.ts';
import { useCellPages } from '../../notebook/index.ts';
import { PagePicker, PageView, usePageChoice, type Highlight } from '../../page-view/index.ts';
import { Button, formatCount, Select } from '../../ui/index.ts';
import { useStepQuery } from './hooks.ts';
import { explain, kindColor, KINDS } from './kinds.ts';
import type { Picks } from './use-picks.ts';

const LISTED_FRAGMENTS = 200;
const LABELLED_RECORDS = 200;

/** One peak: what it is, its fragments, and where they lie on each of its pages. */
export function PeakFocus({ peak, picks }: { peak: Peak; picks: Picks }) {
  const [chosen, setChosen] = useState<PeakPart>();
  const part = peak.parts.find((one) => one === chosen) ?? peak.parts[0];
  const picked = picks.parts.has(part);
  const labelOf = ({ site, kind, pageCount }: PeakPart) =>
    `${site ?? counted(pageCount, 'page')}: ${KINDS[kind].label.toLowerCase()}`;
  return (
    <section aria-label="Focused peak" className="flex min-w-0 flex-col gap-2">
      <div className="flex items-start gap-2">
        <div className="min-w-0 flex-1">
          <h3 className="flex items-center gap-1.5 font-semibold tabular-nums">
            <Swatch color={kindColor(part.kind)} />
            {KINDS[part.kind].label} at f = {formatCount(peak.f)}
          </h3>
          <p className="truncate text-xs text-muted" title={explain(part)}>
            {explain(part)} {counted(part.size, 'character')}.
          </p>
        </div>
        {peak.parts.length > 1 && (
          <Select
            label="Part of the peak"
            className="max-w-52"
            value={peak.parts.indexOf(part)}
            options={peak.parts.map((one, value) => ({ value, label: labelOf(one) }))}
            onChange={(index) => setChosen(peak.parts[index])}
          />
        )}
        <Button icon={picked ? Check : Plus} aria-pressed={picked} onClick={() => picks.togglePart(part)}>
          {picked ? 'Picked' : 'Pick'}
        </Button>
      </div>
      <TintedPage part={part} />
    </section>
  );
}

function TintedPage({ part }: { part: PeakPart }) {
  const all = useCellPages();
  const pages = useMemo(() => {
    const listed = new Set(part.pages);
    const byId = new Map(all.filter(({ id }) => listed.has(id)).map((page) => [page.id, page]));
    return part.pages.flatMap((id) => byId.get(id) ?? []);
  }, [all, part]);
  const [page, setPage] = usePageChoice(pages);
  const records = part.kind === 'record' ? pickOf(part) : undefined;
  const { data } = useStepQuery('tint', page === undefined ? undefined : { page, fragments: part.fragments, records });
  const [clicked, setClicked] = useState<Span>();
  const shown = data?.fragments.find((span) => span === clicked);
  const color = KINDS[part.kind].tint;
  const highlights = useMemo(
    (): Highlight[] => [
      ...(data?.fragments ?? []).map((span) => ({ ...span, color, active: span === shown })),
      ...(data?.records ?? []).map((span, index) => ({
        ...span,
        color,
        box: 'solid' as const,
        label: index < LABELLED_RECORDS ? String(index + 1) : undefined,
      })),
    ],
    [data, color, shown],
  );
  const fragments = data?.fragments.slice(0, LISTED_FRAGMENTS) ?? [];
  return (
    <>
      <PageView
        page={page}
        highlights={highlights}
        scrollTo={shown ?? data?.records[0]}
        className="h-96 rounded-lg border"
        toolbar={<PagePicker pages={pages} value={page} onChange={setPage} />}
      />
      <p className="eyebrow h-4">
        {data && `${counted(data.fragments.length, 'merged fragment')} on this page`}
        {data && data.records.length > 0 && ` · ${counted(data.records.length, 'record')}`}
        {pages.length < part.pageCount && ` · ${formatCount(pages.length)} of its pages are listed`}
      </p>
      <ol aria-label="Fragments" className="h-28 overflow-y-auto rounded-lg bg-sunken p-1">
        {fragments.map((span) => (
          <li key={span.start}>
            <button
              type="button"
              aria-current={span === shown}
              onClick={() => setClicked(span)}
              className="flex h-6 w-full items-center gap-3 rounded px-1.5 text-left text-xs hover:bg-hover aria-[current=true]:bg-accent-soft"
            >
              <code className="min-w-0 flex-1 truncate">{span.text}</code>
              <span className="text-2xs text-muted tabular-nums">{formatCount(span.end - span.start)}</span>
            </button>
          </li>
        ))}
      </ol>
    </>
  );
}
