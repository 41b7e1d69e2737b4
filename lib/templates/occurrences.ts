import type { Span } from '../page/span.ts';

/** Where each occurrence starts, overlapping ones included. */
export function startsOf(text: string, fragment: string): number[] {
  const starts: number[] = [];
  for (let at = text.indexOf(fragment); at >= 0; at = text.indexOf(fragment, at + 1)) starts.push(at);
  return starts;
}

/** In order, with those that overlap or touch made one. */
export function mergeSpans(spans: Span[]): Span[] {
  const merged: Span[] = [];
  for (const { start, end } of spans.toSorted((a, b) => a.start - b.start)) {
    const last = merged.at(-1);
    if (last && start <= last.end) last.end = Math.max(last.end, end);
    else merged.push({ start, end });
  }
  return merged;
}

/** The stretches of a text that any of the fragments cover. */
export function coveredBy(text: string, fragments: readonly string[]): Span[] {
  const spansOf = (fragment: string) =>
    startsOf(text, fragment).map((start) => ({ start, end: start + fragment.length }));
  return mergeSpans(fragments.filter(Boolean).flatMap(spansOf));
}
