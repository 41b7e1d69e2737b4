import { pairs } from 'd3';
import { contains, type Span } from '@/lib/page/span.ts';
import { maxBy, unique } from '@/lib/support/collections.ts';
import type { Highlight } from './highlight.ts';

/** A minified page is one line, so lines are cut into chunks that are cheap to draw. */
const MAX_CHUNK = 600;

/** A tag, or the end of one that began in an earlier chunk. */
const TAG = /<[a-z/!?][^<>]*>?|^[^<>]*["'/]>/gi;

export interface Chunk extends Span {
  /** From 1, on the first chunk of a line. */
  line?: number;
}

export function splitSource(text: string): Chunk[] {
  const chunks: Chunk[] = [];
  for (let start = 0, line = 1; start < text.length; line++) {
    const newline = text.indexOf('\n', start);
    const lineEnd = newline < 0 ? text.length : newline;
    let first = true;
    do {
      const end = lineEnd - start <= MAX_CHUNK ? lineEnd : start + cutIn(text.slice(start, start + MAX_CHUNK));
      chunks.push({ start, end, line: first ? line : undefined });
      first = false;
      start = end;
    } while (start < lineEnd);
    start++;
  }
  return chunks;
}

/** Before the last tag or word, and never within a character. */
function cutIn(text: string): number {
  return (
    [text.lastIndexOf('<'), text.lastIndexOf(' ')].find((cut) => cut > 0) ?? text.replace(/[\ud800-\udbff]$/, '').length
  );
}

/** Cuts a chunk wherever a tag or a highlight begins or ends. Of nested highlights the active or the shortest shows. */
export function piecesOf(text: string, chunk: Span, highlights: readonly Highlight[]) {
  const tags = [...text.slice(chunk.start, chunk.end).matchAll(TAG)].map(({ index, 0: tag }) => ({
    start: chunk.start + index,
    end: chunk.start + index + tag.length,
  }));
  const cuts = unique([chunk, ...tags, ...highlights].flatMap(({ start, end }) => [start, end]))
    .filter((cut) => chunk.start <= cut && cut <= chunk.end)
    .sort((a, b) => a - b);
  return pairs(cuts).map(([start, end]) => {
    const covers = (span: Span) => contains(span, { start, end });
    const highlight = maxBy(highlights.filter(covers), (span) => (span.active ? 0 : span.start - span.end));
    return { start, end, highlight, kind: tags.some(covers) ? ('tag' as const) : ('text' as const) };
  });
}
