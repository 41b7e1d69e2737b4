import type { NodeMark } from '@/lib/page/preview-marks.ts';
import { contains, type Span } from '@/lib/page/span.ts';
import { maxBy } from '@/lib/support/collections.ts';

export interface Highlight extends Span {
  /** A series, as in `seriesColor`; 0 unless given. */
  color?: number | 'grey' | 'red';
  /** A small tag drawn on it. */
  label?: string;
  /** Shown under the page while the pointer is on it. */
  title?: string;
  struck?: boolean;
  /** A frame around it. One that holds no text, such as an image or an attribute, always has one. */
  box?: 'solid' | 'dashed';
  /** Stronger, and framed: the one being looked at. */
  active?: boolean;
}

export interface PageElement extends NodeMark {
  tag: string;
}

/** What is under the pointer. */
export interface PageHit {
  /** An index into the page's source. */
  offset: number;
  /** The run of text, if the pointer is on one. */
  run: NodeMark | undefined;
  /** The innermost element; in a plain text document, the run. */
  element: PageElement;
  /** From its parent up. */
  ancestors: PageElement[];
  /** The shortest of the highlights there, being the very object that was passed in. */
  highlight: Highlight | undefined;
  alt: boolean;
  shift: boolean;
  /** ⌘ or Ctrl. */
  mod: boolean;
}

/** Where the pointer is, before it is set against the highlights. */
export type Place = Pick<PageHit, 'offset' | 'run' | 'element' | 'ancestors'>;

export interface PointerHandlers {
  onHover: (place: Place | undefined, event: MouseEvent) => void;
  onPick: (place: Place, event: MouseEvent) => void;
  onSelect: (span: Span) => void;
  onScroll: (fraction: number) => void;
}

export function hitAt(place: Place, highlights: readonly Highlight[], event: MouseEvent): PageHit {
  const { offset, run, element } = place;
  const startTag = { start: element.start, end: element.innerStart };
  const here = highlights.filter(
    (span) =>
      contains(span, { start: offset, end: offset + 1 }) ||
      (offset === element.start && !run && contains(startTag, span)),
  );
  return {
    ...place,
    highlight: maxBy(here, ({ start, end }) => start - end),
    alt: event.altKey,
    shift: event.shiftKey,
    mod: event.ctrlKey || event.metaKey,
  };
}

export function scrolledFraction({ scrollTop, scrollHeight, clientHeight }: Element): number {
  return scrollTop / Math.max(1, scrollHeight - clientHeight);
}

export function tintOf(color: string, active: boolean | undefined): string {
  return `color-mix(in srgb, ${color} ${active ? 38 : 22}%, transparent)`;
}
