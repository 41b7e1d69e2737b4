/** String indices `[start, end)` into a page's `text`. */
export interface Span {
  start: number;
  end: number;
}

/** An extracted value: its visible text, or an attribute's value, and where the page has it. */
export interface Value extends Span {
  text: string;
}

export function contains(outer: Span, inner: Span): boolean {
  return outer.start <= inner.start && inner.end <= outer.end;
}

export function overlaps(a: Span, b: Span): boolean {
  return a.start < b.end && b.start < a.end;
}

export function sameSpan(a: Span, b: Span): boolean {
  return a.start === b.start && a.end === b.end;
}
