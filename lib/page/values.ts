/** Values with their spans: of nodes, of attributes, and of any stretch of source. */
import { decodeHTML, decodeHTMLAttribute } from 'entities/decode';
import type { PageNode } from './node.ts';
import type { Page } from './page.ts';
import { TextMap } from './text-map.ts';
import { overlaps, type Span, type Value } from './span.ts';
import { collapseSpace, textOf, walkAllVisible } from './visible-text.ts';

/** The visible text of a node or a run of nodes, spanning its first character to its last; null if there is none. */
export function valueOf(nodes: PageNode | readonly PageNode[], source: string): Value | null {
  let [start, end] = [Infinity, -1];
  walkAllVisible(nodes, (run) => {
    if (!run || !/\S/.test(run.data)) return;
    const span = trimmedSpan(run, source);
    start = Math.min(start, span.start);
    end = Math.max(end, span.end);
  });
  return end < 0 ? null : { text: textOf(nodes), start, end };
}

function trimmedSpan(run: PageNode, source: string): Span {
  const { data, start, end } = run;
  if (data.length === end - start) {
    return { start: end - data.trimStart().length, end: start + data.trimEnd().length };
  }
  const map = new TextMap(run, source);
  return map.slice(0, map.text.length);
}

const ATTRIBUTE = /([^\s/>][^\s/>=]*)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s>]*)))?/dg;

/** An attribute's value and its span inside the quotes. An attribute with no place of its own gets an empty span. */
export function attributeValue(element: PageNode, name: string, source: string): Value | null {
  const text = element.attr(name);
  if (text === undefined) return null;
  const from = element.start + 1 + element.name.length;
  for (const { 1: written, indices = [] } of source.slice(from, element.innerStart).matchAll(ATTRIBUTE)) {
    const place = indices[2] ?? indices[3] ?? indices[4];
    if (place && written.toLowerCase() === name.toLowerCase())
      return { text, start: from + place[0], end: from + place[1] };
  }
  return { text, start: element.start, end: element.start };
}

/** What a stretch of source says: its visible text, or its part of an attribute's value. */
export function valueAt(page: Page, span: Span): Value {
  const { start, end } = span;
  const raw = page.text.slice(start, end);
  if (page.kind === 'text' || !/[<&]/.test(raw)) return { text: collapseSpace(raw), start, end };
  const holder = page.tree.nodeAt(span);
  if (end <= holder.innerStart) return { text: collapseSpace(decodeHTMLAttribute(raw)), start, end };
  const touched = holder.type === 'text' ? holder : holder.children.filter((child) => overlaps(child, span));
  let text = '';
  walkAllVisible(touched, (run) => {
    if (!run) text += ' ';
    else if (overlaps(run, span)) {
      const part = page.text.slice(Math.max(start, run.start), Math.min(end, run.end));
      text += run.data.length === run.end - run.start ? part : decodeHTML(part);
    }
  });
  return { text: collapseSpace(text), start, end };
}
