import type { PageNode } from '../page/node.ts';
import type { Page } from '../page/page.ts';
import type { Span } from '../page/span.ts';
import { groupBy, maxBy } from '../support/collections.ts';
import { startsOf } from './occurrences.ts';
import type { PeakPick } from './pick.ts';

/** For each of the pick's fragments, where it is. Those that disagree with the rest on the number of records are left out. */
function landmarksOf(text: string, pick: PeakPick): { fragment: string; starts: number[] }[] {
  const found = pick.fragments.map((fragment) => ({ fragment, starts: startsOf(text, fragment) }));
  const byCount = groupBy(
    found.filter(({ starts }) => starts.length),
    ({ starts }) => starts.length,
  );
  return (maxBy(byCount.values(), (alike) => alike.length) ?? []).sort((a, b) => a.starts[0] - b.starts[0]);
}

/** The outermost element that holds `point` and neither of its neighbours. */
function elementAround(root: PageNode, point: number, before: number, after: number): PageNode | undefined {
  for (let node: PageNode | undefined = root; node;) {
    if (node.start > before && node.end <= after) return node;
    node = childAt(node.children, point);
  }
  return undefined;
}

function childAt(children: readonly PageNode[], point: number): PageNode | undefined {
  let [low, high] = [0, children.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (children[middle].end <= point) low = middle + 1;
    else high = middle;
  }
  return children[low]?.start <= point ? children[low] : undefined;
}

/**
 * The records that a record peak marks on a page. A record is the largest element with one occurrence of the peak,
 * and reaches on to the next record where there are siblings between them, as in a definition list.
 */
export function recordSpans(page: Page, pick: PeakPick): Span[] {
  const { text } = page;
  const landmarks = landmarksOf(text, pick);
  if (!landmarks.length) return [];
  const [first, last] = [landmarks[0], landmarks.at(-1)!];
  // A fragment may begin with the end of the record before; its last opening tag is its own.
  const opening = [...first.fragment.matchAll(/<\w/g)].at(-1)?.index ?? first.fragment.length >> 1;
  const points = first.starts.map((start) => start + opening);
  const ends = last.starts.map((start) => start + last.fragment.length);
  if (page.kind === 'text') return byLines(text, points, ends);
  const nodes = points.map((point, nth) =>
    points.length > 1
      ? elementAround(page.tree.root, point, points[nth - 1] ?? -1, points[nth + 1] ?? Infinity)
      : undefined,
  );
  return points.map((point, nth) => {
    const [node, next] = [nodes[nth], nodes[nth + 1]];
    const start = node?.start ?? first.starts[nth];
    if (!node) return { start, end: Math.max(point + 1, Math.min(ends[nth], first.starts[nth + 1] ?? Infinity)) };
    if (next?.parent === node.parent) return { start, end: start + text.slice(start, next.start).trimEnd().length };
    return { start, end: lastSiblingLike(node, nodes[nth - 1]).end };
  });
}

/** The last record of a run has no next one to stop at, and takes as many siblings as the one before it. */
function lastSiblingLike(node: PageNode, previous: PageNode | undefined): PageNode {
  if (!previous || previous.parent !== node.parent) return node;
  const taken = node.parent!.children.slice(node.index, 2 * node.index - previous.index);
  return taken.findLast((sibling) => sibling.type === 'tag' || sibling.data.trim()) ?? node;
}

function byLines(text: string, points: number[], ends: number[]): Span[] {
  const starts = points.map((point, nth) => Math.max(text.lastIndexOf('\n', point) + 1, nth ? points[nth - 1] + 1 : 0));
  return starts.map((start, nth) => {
    const lineEnd = text.indexOf('\n', ends[nth] - 1);
    const end = starts[nth + 1] ?? (lineEnd < 0 ? text.length : lineEnd);
    return { start, end: start + text.slice(start, end).trimEnd().length };
  });
}
