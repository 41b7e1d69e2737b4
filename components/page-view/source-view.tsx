import { useVirtualizer } from '@tanstack/react-virtual';
import { bisector } from 'd3';
import { useEffect, useMemo, useRef, type MouseEvent } from 'react';
import { overlaps, type Span } from '@/lib/page/span.ts';
import { seriesColor } from '../charts/palette.ts';
import { scrolledFraction, tintOf, type Highlight, type Place, type PointerHandlers } from './highlight.ts';
import { piecesOf, splitSource, type Chunk } from './source-chunks.ts';

const LINE_HEIGHT = 20;
/** For guessing a chunk's height before it is drawn. */
const TYPICAL_COLUMNS = 90;
const NAMED_COLORS = { grey: 'var(--color-faint)', red: 'var(--color-danger)' };
const SYNTAX = { tag: 'text-muted', text: 'text-ink' };

const byEnd = bisector((chunk: Chunk) => chunk.end);

interface SourceViewProps {
  text: string;
  highlights: readonly Highlight[];
  scrollTo: Span | undefined;
  placeOf: (offset: number) => Place | undefined;
  handlers: PointerHandlers;
}

/** The source offset of a DOM position within a drawn chunk. */
function offsetOf(node: Node | null, index: number): number | undefined {
  const start = node?.nodeType === Node.TEXT_NODE ? node.parentElement?.dataset.start : undefined;
  return start === undefined ? undefined : Number(start) + index;
}

function selectedSpan(): Span | undefined {
  const selection = getSelection();
  if (!selection || selection.isCollapsed) return undefined;
  const range = selection.getRangeAt(0);
  const start = offsetOf(range.startContainer, range.startOffset);
  const end = offsetOf(range.endContainer, range.endOffset);
  return start === undefined || end === undefined ? undefined : { start, end };
}

export function SourceView({ text, highlights, scrollTo, placeOf, handlers }: SourceViewProps) {
  const scroller = useRef<HTMLDivElement>(null);
  const chunks = useMemo(() => splitSource(text), [text]);
  const virtualizer = useVirtualizer({
    count: chunks.length,
    getScrollElement: () => scroller.current,
    estimateSize: (index) => LINE_HEIGHT * Math.ceil((chunks[index].end - chunks[index].start + 1) / TYPICAL_COLUMNS),
    overscan: 10,
    paddingStart: 8,
    paddingEnd: 8,
    useFlushSync: false,
  });
  const target = scrollTo?.start;
  useEffect(() => {
    if (target !== undefined) virtualizer.scrollToIndex(byEnd.right(chunks, target), { align: 'center' });
  }, [virtualizer, chunks, target]);

  const placeUnder = ({ clientX, clientY, target }: MouseEvent) => {
    const caret = document.caretPositionFromPoint(clientX, clientY);
    if (!caret || caret.offsetNode.parentElement !== target) return undefined;
    const offset = offsetOf(caret.offsetNode, Math.min(caret.offset, (caret.offsetNode.textContent ?? '').length - 1));
    return offset === undefined ? undefined : placeOf(offset);
  };
  const onMouseUp = (event: MouseEvent) => {
    const span = selectedSpan();
    const place = event.button === 0 && getSelection()?.isCollapsed && placeUnder(event);
    if (span) handlers.onSelect(span);
    else if (place) handlers.onPick(place, event.nativeEvent);
  };

  return (
    <div
      ref={scroller}
      role="group"
      aria-label="Page source"
      tabIndex={0}
      onMouseDown={() => getSelection()?.removeAllRanges()}
      onMouseUp={onMouseUp}
      onMouseMove={(event) => handlers.onHover(placeUnder(event), event.nativeEvent)}
      onMouseLeave={(event) => handlers.onHover(undefined, event.nativeEvent)}
      onScroll={(event) => handlers.onScroll(scrolledFraction(event.currentTarget))}
      className="absolute inset-0 overflow-y-auto bg-surface font-mono text-xs leading-5 -outline-offset-2"
    >
      <div className="relative" style={{ height: virtualizer.getTotalSize() }}>
        {virtualizer.getVirtualItems().map(({ index, start }) => (
          <div
            key={index}
            ref={virtualizer.measureElement}
            data-index={index}
            className="absolute inset-x-0 flex"
            style={{ top: start }}
          >
            <span className="min-h-5 w-13 shrink-0 pr-3 text-right text-2xs leading-5 text-muted select-none">
              {chunks[index].line}
            </span>
            <ChunkText text={text} chunk={chunks[index]} highlights={highlights} />
          </div>
        ))}
      </div>
    </div>
  );
}

function styleOf({ color = 0, active, struck }: Highlight) {
  const css = typeof color === 'number' ? seriesColor(color) : NAMED_COLORS[color];
  return {
    background: tintOf(css, active),
    textDecoration: struck ? `line-through ${css}` : undefined,
    boxShadow: active ? `0 2px ${css}` : undefined,
  };
}

function ChunkText({ text, chunk, highlights }: { text: string; chunk: Chunk; highlights: readonly Highlight[] }) {
  const pieces = piecesOf(
    text,
    chunk,
    highlights.filter((span) => overlaps(span, chunk)),
  );
  return (
    <span className="min-w-0 flex-1 pr-3 break-all whitespace-pre-wrap [tab-size:2]">
      {pieces.map(({ start, end, kind, highlight }) => (
        <span
          key={start}
          data-start={start}
          data-highlighted={highlight && ''}
          title={highlight?.label}
          className={highlight ? 'text-ink' : SYNTAX[kind]}
          style={highlight && styleOf(highlight)}
        >
          {text.slice(start, end)}
        </span>
      ))}
    </span>
  );
}
