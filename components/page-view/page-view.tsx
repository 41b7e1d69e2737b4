import clsx from 'clsx';
import { AppWindow, CodeXml, ListTree } from 'lucide-react';
import { useEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import type { Span } from '@/lib/page/span.ts';
import { apiUrl } from '../app/api.ts';
import { Empty, Segmented, Spinner } from '../ui/index.ts';
import { listenToFrame } from './frame-events.ts';
import { FrameMap } from './frame-map.ts';
import { FramePainter } from './frame-painter.ts';
import { hitAt, type Highlight, type PageHit, type PointerHandlers } from './highlight.ts';
import { SourceView } from './source-view.tsx';
import { usePageSource } from './use-page-source.ts';

const MODES = [
  { value: 'rendered', label: 'Page', icon: AppWindow },
  { value: 'outline', label: 'Outline', icon: ListTree },
  { value: 'source', label: 'Source', icon: CodeXml },
] as const;

export type PageMode = (typeof MODES)[number]['value'];

const NO_HIGHLIGHTS: Highlight[] = [];

interface PageViewProps {
  /** The page's id. */
  page: string | undefined;
  /** Keep the array's identity between renders, or it is painted again. */
  highlights?: readonly Highlight[];
  /** Brought into view whenever it changes. The source is shown if the page does not draw it. */
  scrollTo?: Span;
  defaultMode?: PageMode;
  /** At the left of the bar, in place of the page's name: usually a `PagePicker`. */
  toolbar?: ReactNode;
  /** Frames the element under the pointer, to show what a click would pick. */
  outlineOnHover?: boolean;
  /** When the pointer comes to another element, run or highlight, or leaves. */
  onHover?: (hit: PageHit | undefined) => void;
  onPick?: (hit: PageHit) => void;
  /** When the user has dragged over text. */
  onSelect?: (span: Span) => void;
  /** From 0 at the top to 1 at the bottom. */
  onScroll?: (fraction: number) => void;
  /** Its height and border. */
  className?: string;
}

/** A saved page, rendered safely or as source, with spans of its source highlighted. */
export function PageView({
  page,
  toolbar,
  defaultMode = 'rendered',
  className = 'h-120 rounded-lg border',
  ...props
}: PageViewProps) {
  const { highlights = NO_HIGHLIGHTS, scrollTo } = props;
  const { data: source, error } = usePageSource(page);
  const [chosenMode, setChosenMode] = useState(defaultMode);
  const [loaded, setLoaded] = useState<{ page?: string; document: Document | null }>();
  const frame = loaded?.page === page ? loaded?.document : undefined;
  const painter = useMemo(
    () => (frame?.defaultView && source ? new FramePainter(new FrameMap(frame, source.text)) : undefined),
    [frame, source],
  );
  const [handlers, hovered] = usePointer(painter, { ...props, highlights });
  const [undrawn, setUndrawn] = useState(false);
  const mode = undrawn ? 'source' : chosenMode;

  useEffect(() => painter && listenToFrame(painter, handlers), [painter, handlers]);
  useEffect(() => painter?.showOutline(chosenMode === 'outline'), [painter, chosenMode]);
  useEffect(() => painter?.paint(highlights), [painter, highlights]);
  const { start = 0, end = 0 } = scrollTo ?? {};
  // eslint-disable-next-line react-hooks/set-state-in-effect -- Only the frame's layout can tell whether a span is drawn.
  useEffect(() => setUndrawn(end > start && painter?.reveal({ start, end }) === false), [painter, start, end]);

  const chooseMode = (next: PageMode) => {
    setChosenMode(next);
    setUndrawn(false);
    if (end > start) requestAnimationFrame(() => painter?.reveal({ start, end }));
  };

  return (
    <div className={clsx('@container flex min-w-0 flex-col overflow-hidden bg-surface', className)}>
      <div className="flex min-h-10 shrink-0 items-center gap-2 border-b px-1.5">
        <div className="flex min-w-0 flex-1 items-center gap-2">
          {toolbar ?? <span className="truncate pl-1.5 text-xs text-muted">{source?.name}</span>}
        </div>
        <Segmented
          label="View"
          value={mode}
          options={MODES}
          onChange={chooseMode}
          className="@max-xl:[&_span]:sr-only"
        />
      </div>
      <div className="relative min-h-0 flex-1 overflow-clip">
        {page !== undefined && !error && (
          <iframe
            key={page}
            title={`Saved page ${source?.name ?? ''}`}
            // Never add allow-scripts: with allow-same-origin, it would hand the app to the page.
            sandbox="allow-same-origin"
            src={apiUrl('pages', page, 'preview')}
            onLoad={({ currentTarget }) => setLoaded({ page, document: currentTarget.contentDocument })}
            className={clsx('absolute size-full bg-white scheme-light', (mode === 'source' || !frame) && 'invisible')}
          />
        )}
        {mode === 'source' && source && (
          <SourceView
            key={`source ${page}`}
            text={source.text}
            highlights={highlights}
            scrollTo={scrollTo}
            placeOf={(offset) => painter?.map.placeOfOffset(offset)}
            handlers={handlers}
          />
        )}
        {error && <Empty title="This page could not be opened">{error.message}</Empty>}
        {!error && !(mode === 'source' ? source : frame) && <Spinner className="absolute inset-0 m-auto text-faint" />}
        {(hovered?.title || undrawn) && (
          <p className="pointer-events-none absolute bottom-2 left-2 max-w-[calc(100%-1rem)] rounded-md bg-ink px-2 py-1 text-xs text-canvas">
            {hovered?.title ?? 'The page does not draw this part, so here is its source.'}
          </p>
        )}
      </div>
    </div>
  );
}

/** Handlers of a fixed identity that call the latest props, and the highlight under the pointer. */
function usePointer(
  painter: FramePainter | undefined,
  props: Omit<PageViewProps, 'page'> & { highlights: readonly Highlight[] },
) {
  const latest = useRef(props);
  useEffect(() => {
    latest.current = props;
  });
  const lastHit = useRef<PageHit>(undefined);
  const [hovered, setHovered] = useState<Highlight>();
  const handlers = useMemo<PointerHandlers>(
    () => ({
      onHover(place, event) {
        const hit = place && hitAt(place, latest.current.highlights, event);
        const last = lastHit.current;
        if (
          hit?.element.id === last?.element.id &&
          hit?.run?.id === last?.run?.id &&
          hit?.highlight === last?.highlight
        )
          return;
        lastHit.current = hit;
        setHovered(hit?.highlight);
        if (latest.current.outlineOnHover) painter?.hover(hit?.element);
        latest.current.onHover?.(hit);
      },
      onPick: (place, event) => latest.current.onPick?.(hitAt(place, latest.current.highlights, event)),
      onSelect: (span) => latest.current.onSelect?.(span),
      onScroll: (fraction) => latest.current.onScroll?.(fraction),
    }),
    [painter],
  );
  return [handlers, hovered && props.highlights.includes(hovered) ? hovered : undefined] as const;
}
