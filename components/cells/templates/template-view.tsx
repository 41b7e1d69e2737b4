import { useMemo, useState, type ReactNode } from 'react';
import type { Span } from '@/lib/page/span.ts';
import { sumBy } from '@/lib/support/collections.ts';
import { counted } from '@/lib/support/strings.ts';
import type { Pattern } from '@/lib/templates/pattern.ts';
import { PagePicker, PageView, usePageChoice, type Highlight } from '../../page-view/index.ts';
import { Callout, formatShare, Segmented, Spinner, Stat } from '../../ui/index.ts';
import { AlternationPath } from './alternation-path.tsx';
import { useStepQuery } from './hooks.ts';
import { SlotList } from './slot-list.tsx';

type View = 'pattern' | 'records' | 'alternation';

const SLOT_COLOR = 1;
const MARKED_COLOR = 2;
const NO_PAGES: never[] = [];

type SlotHighlight = Highlight & { slot?: number };

function slotHighlights({ slots }: Pattern, page: string | undefined, chosen: number | undefined): SlotHighlight[] {
  return slots.flatMap(({ values, name }, slot) =>
    values
      .filter((value) => value.page === page && value.end > value.start)
      .map(({ start, end }) => ({
        start,
        end,
        slot,
        color: SLOT_COLOR,
        active: slot === chosen,
        title: `Slot ${slot + 1}: ${name}`,
      })),
  );
}

/** One template: its pattern, its records or its alternation count, beside one of its pages. */
export function TemplateView({ template, hasRecords }: { template: string; hasRecords: boolean }) {
  const pages = useStepQuery('pages', { template }).data ?? NO_PAGES;
  const [page, setPage] = usePageChoice(pages);
  const [wanted, setView] = useState<View>('pattern');
  const view = wanted === 'records' && !hasRecords ? 'pattern' : wanted;
  const [chosen, setChosen] = useState<number>();
  const about = page === undefined ? undefined : { template, page };
  const whole = useStepQuery('pattern', about);
  const records = useStepQuery('records', view === 'records' ? about : undefined);
  const alternation = useStepQuery('alternation', view === 'alternation' ? about : undefined);
  const pattern = view === 'pattern' ? whole.data : records.data;
  const error = whole.error ?? records.error ?? alternation.error;

  const highlights = useMemo((): SlotHighlight[] => {
    if (view === 'alternation') return alternation.data?.spans.map((span) => ({ ...span, color: MARKED_COLOR })) ?? [];
    const boxes = (view === 'records' && records.data?.spans) || [];
    return [
      ...boxes.map((span, index) => ({
        ...span,
        color: 'grey' as const,
        box: 'solid' as const,
        label: String(index + 1),
      })),
      ...(pattern ? slotHighlights(pattern, page, chosen) : []),
    ];
  }, [view, alternation.data, records.data, pattern, page, chosen]);

  const views = [
    { value: 'pattern' as const, label: 'Page pattern' },
    ...(hasRecords ? [{ value: 'records' as const, label: 'Record pattern' }] : []),
    { value: 'alternation' as const, label: 'Alternation count' },
  ];
  let panel: ReactNode = <Spinner label="Lining up the pages…" />;
  if (error) panel = <Callout tone="danger">{error.message}</Callout>;
  else if (view === 'alternation' && alternation.data && whole.data)
    panel = <AlternationPanel {...alternation.data} pattern={whole.data} />;
  else if (view !== 'alternation' && pattern)
    panel = <SlotList key={view} pattern={pattern} chosen={chosen} onChoose={setChosen} />;

  return (
    <>
      <div className="flex flex-wrap items-center gap-x-3 gap-y-1">
        <Segmented
          label="Method"
          value={view}
          options={views}
          onChange={(next) => (setView(next), setChosen(undefined))}
        />
        {view !== 'alternation' && pattern && (
          <p className="text-xs text-muted">
            {counted(pattern.slots.length, 'slot')}, from{' '}
            {counted(pattern.examples, view === 'records' ? 'record' : 'page')}. What is tinted varies; the rest is
            template.
          </p>
        )}
      </div>
      <div className="grid gap-4 @3xl:grid-cols-[minmax(0,2fr)_minmax(0,3fr)]">
        <div className="relative min-w-0">{panel}</div>
        <PageView
          page={page}
          highlights={highlights}
          scrollTo={highlights.find((highlight) => highlight.active)}
          onPick={({ highlight }) => setChosen((highlight as SlotHighlight | undefined)?.slot)}
          toolbar={<PagePicker pages={pages} value={page} onChange={setPage} />}
        />
      </div>
    </>
  );
}

interface AlternationPanelProps {
  path: Parameters<typeof AlternationPath>[0]['path'];
  pages: number;
  spans: Span[];
  pattern: Pattern & { length: number };
}

function AlternationPanel({ path, pages, spans, pattern }: AlternationPanelProps) {
  const { n, a } = path.at(-1)!;
  const lengthOf = (parts: Span[]) => sumBy(parts, ({ start, end }) => end - start);
  const constant = pattern.length - lengthOf(pattern.slots.map(({ values }) => values[0]));
  return (
    <div className="space-y-3">
      <p>
        On {counted(pages, 'page')} the search stops at n = {n}, a = {a}. The page shows what the most frequent {a}% of
        strings of {counted(n, 'character')} cover, which this earlier method takes for the template.
      </p>
      <AlternationPath path={path} />
      <div className="grid grid-cols-2 gap-2">
        <Stat
          label="Marked by alternation"
          value={formatShare(lengthOf(spans) / pattern.length)}
          hint="of this page’s source"
        />
        <Stat
          label="Constant in the pattern"
          value={formatShare(constant / pattern.length)}
          hint="of this page’s source"
        />
      </div>
    </div>
  );
}
