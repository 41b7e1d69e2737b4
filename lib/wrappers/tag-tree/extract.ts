import type { Page } from '../../page/page.ts';
import type { Span } from '../../page/span.ts';
import { bind, type Binding } from '../../patterns/bind.ts';
import { Matcher, type Places } from '../../patterns/match.ts';
import type { Pattern } from '../../patterns/pattern.ts';
import { parsePattern } from '../../patterns/text-form.ts';
import type { PlacedTree } from '../../patterns/tree.ts';
import { getOrSet, groupBy } from '../../support/collections.ts';
import type { FieldValues } from '../method.ts';
import { cut } from './delimiters.ts';
import { boundText, treesOf, withEnds } from './reading.ts';
import type { Layout, Part, Rules } from './rules.ts';
import type { Mark } from './spine.ts';

/** The values that one match gave, spanning from the first to the last. */
export interface Found extends Span {
  marks: Mark[];
}

const parsed = new WeakMap<Layout, { path: Pattern[]; record: Pattern }>();

export function extract({ parts }: Rules, page: Page): FieldValues[] {
  const main = parts.find(({ role }) => role === 'record');
  const records: Found[] = main ? matchesOf(main, page) : [{ start: 0, end: 0, marks: [] }];
  if (!records.length) return [];
  for (const part of parts) {
    if (part === main) continue;
    const found = matchesOf(part, page);
    if (part.role === 'heading')
      for (const record of records) record.marks.push(...(lastBefore(found, record)?.marks ?? []));
    else if (part.role === 'value') records[0].marks.push(...(found[0]?.marks ?? []));
    else for (const match of found) lastBefore(records, match)!.marks.push(...match.marks);
  }
  return records
    .filter(({ marks }) => marks.length)
    .map(({ marks }) => [...groupBy(marks, ({ field }) => field)])
    .map((fields) => Object.fromEntries(fields.map(([field, marks]) => [field, marks.map(({ value }) => value)])));
}

/** The last of the sorted matches to start before a span, or else the first. */
function lastBefore(matches: Found[], { start }: Span): Found | undefined {
  let [low, high] = [0, matches.length];
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if (matches[middle].start <= start) low = middle;
    else high = middle;
  }
  return matches[low];
}

/** In page order. Of matches that overlap, the one with more values wins, and then the one from the usual layout. */
export function matchesOf(part: Part, page: Page): Found[] {
  const trees = treesOf(page, part);
  const matcher = new Matcher();
  const ranked = part.layouts
    .flatMap((layout) =>
      layoutMatches(layout, trees, page, matcher).sort((a, b) => a.end - a.start - (b.end - b.start)),
    )
    .sort((a, b) => b.marks.length - a.marks.length);
  const taken = new Uint8Array(ranked.length && page.text.length);
  const kept = ranked.filter(({ start, end }) => !taken.subarray(start, end).includes(1) && taken.fill(1, start, end));
  return kept.sort((a, b) => a.start - b.start);
}

function layoutMatches(layout: Layout, trees: readonly PlacedTree[], page: Page, matcher: Matcher): Found[] {
  const { path, record } = getOrSet(parsed, layout, () => ({
    path: layout.path.map((step) => parsePattern(step)),
    record: parsePattern(layout.record),
  }));
  const cross = (pattern: Pattern, siblings: PlacedTree[], from: Places) =>
    pattern.reduce((places, node) => matcher.cross(node, siblings, places), from);
  let runs = [withEnds(trees)];
  for (const step of path) {
    runs = runs.flatMap((run) =>
      cross(step, run, [...run.keys()]).map((end) => withEnds(run[end - 1]?.children ?? [])),
    );
  }
  return runs.flatMap((siblings) =>
    siblings.flatMap((first, start) => {
      if (record[0].kind === 'edge' && !matcher.fits(record[0], first)) return [];
      const window = siblings.slice(start, start + layout.widest);
      const [end] = cross(record, window, [0]);
      return (end && valuesIn(layout, bind(record, window.slice(0, end), matcher)!, page)) || [];
    }),
  );
}

function valuesIn({ fields }: Layout, bindings: Binding<PlacedTree>[], page: Page): Found | undefined {
  const marks: Mark[] = [];
  for (const rule of fields) {
    const trees = bindings.find(({ node }) => node.name === rule.node)?.trees ?? [];
    const bound = boundText(trees, page, rule.attribute);
    const value = bound && cut(bound, rule);
    if (value) marks.push({ field: rule.field, value });
  }
  // A match that gives few of its values is something else with the same tags.
  if (marks.length * 2 <= fields.length) return undefined;
  const values = marks.map(({ value }) => value);
  return {
    marks,
    start: Math.min(...values.map(({ start }) => start)),
    end: Math.max(...values.map(({ end }) => end)),
  };
}
