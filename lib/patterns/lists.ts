/** Finds the runs of siblings that are lists, so that alignment can treat each as one thing. */
import { countAll, groupBy, increment, sumBy } from '../support/collections.ts';
import { kindSorter, tagOf } from './kinds.ts';
import type { Shape } from './tree.ts';

export type Siblings = readonly Shape[];

/** A sibling, or a list of items that are each one or more siblings. */
export type Token = Shape | { unit: string; items: Siblings[] };

/** The most siblings that one item may have. */
const LONGEST_UNIT = 8;
/** The most items in a row that may lack parts. */
const MOST_PARTIAL = 8;
const MOST_INTRUDERS = 2;
/** A run that is equally long everywhere could be so many fields. From this length it is a list, whatever its tag. */
const LONG_RUN = 5;
const SHORT_RUN = 3;
const ITEM_TAGS = new Set(['li', 'tr', 'option', 'dt', 'article']);
const CELL_TAGS = new Set(['td', 'th']);
/** A first keyword that this share of the examples have is a field's caption. */
const CAPTION_SHARE = 0.7;

interface Run {
  example: number;
  unit: number[];
  items: Siblings[];
}

export function foldLists(examples: readonly Siblings[]): readonly (readonly Token[])[] {
  if (!examples.some(repeatsTag)) return examples;
  const kindOf = kindSorter();
  const kinds = examples.map((siblings) => siblings.map(kindOf));
  const runs = examples.flatMap((siblings, example) => runsIn(siblings, kinds[example], example));
  const lists = [...groupBy(runs, ({ unit }) => rotationKey(unit)).values()]
    .filter((same) => isList(same, examples.length))
    .sort((a, b) => coverage(b) - coverage(a))
    .map((same) => ({ unit: same[0].unit, repeatedIn: new Set(same.map(({ example }) => example)) }));
  return examples.map((siblings, example) => {
    const tokens: Token[] = [];
    for (let start = 0; start < siblings.length;) {
      const token = tokenAt(start);
      tokens.push(token);
      start += 'items' in token ? sumBy(token.items, (item) => item.length) : 1;
    }
    return tokens;

    function tokenAt(start: number): Token {
      for (const { unit, repeatedIn } of lists) {
        const ends = itemEnds(kinds[example], start, unit);
        // One item makes a list only in an example that has no longer run of them.
        if (ends.length <= Number(repeatedIn.has(example))) continue;
        return { unit: unit.join(), items: ends.map((end, item) => siblings.slice(ends[item - 1] ?? start, end)) };
      }
      return siblings[start];
    }
  });
}

/** After an irregular item the same run is found again, starting from another of its siblings. */
function rotationKey(unit: number[]): string {
  return unit.map((_, at) => [...unit.slice(at), ...unit.slice(0, at)].join()).sort()[0];
}

/** Where each item ends, in the list that begins at `start`. An item may have more parts than `unit`, or fewer. */
function itemEnds(kinds: number[], start: number, unit: number[]): number[] {
  const ends: number[] = [];
  // An item that lacks parts counts only once a full one follows it.
  let sure = 0;
  for (let at = start; kinds[at] === unit[0] && ends.length - sure <= MOST_PARTIAL;) {
    const item = itemAt(kinds, at, unit);
    if (!item) break;
    at = item.end + (unit.length === 1 && ends.length ? intrudersAt(kinds, item.end, unit[0]) : 0);
    ends.push(at);
    if (item.isFull) sure = ends.length;
  }
  return ends.slice(0, sure);
}

/** How many strays, such as an advert, stand here before the list goes on. They join the item before them. */
function intrudersAt(kinds: number[], at: number, kind: number): number {
  const count = kinds.slice(at, at + MOST_INTRUDERS + 1).indexOf(kind);
  return count > 0 && kinds[at + count + 1] === kind ? count : 0;
}

function itemAt(kinds: number[], start: number, unit: number[]): { end: number; isFull: boolean } | undefined {
  // Extra parts are allowed in proportion, or any two siblings would make an item.
  const limit = Math.min(kinds.length, start + 3 * unit.length - 2);
  for (let at = start, found = 0; at < limit; at++) {
    if (kinds[at] === unit[found] && ++found === unit.length) return { end: at + 1, isFull: true };
    const endsEarly = at > start && kinds[at] === unit.at(-1) && kinds[at + 1] === unit[0];
    if (endsEarly && !unit.slice(0, -1).includes(kinds[at])) return { end: at + 1, isFull: false };
  }
  return undefined;
}

const repeatsTag = (siblings: Siblings) => new Set(siblings.map(tagOf)).size < siblings.length;
const coverage = (runs: Run[]) => sumBy(runs, ({ unit, items }) => unit.length * items.length);

/** How many times `unit` stands in a row from `start`. */
function repeats(kinds: number[], start: number, unit: number[]): number {
  let length = 0;
  while (kinds[start + length] === unit[length % unit.length]) length++;
  return Math.floor(length / unit.length);
}

function itemsAt(siblings: Siblings, start: number, width: number, count: number): Siblings[] {
  return Array.from({ length: count }, (_, item) => siblings.slice(start + item * width, start + (item + 1) * width));
}

/** From left to right, the repetition that covers most. */
function runsIn(siblings: Siblings, kinds: number[], example: number): Run[] {
  const runs: Run[] = [];
  for (let start = 0; start < kinds.length;) {
    let best = { unit: [kinds[start]], count: 1 };
    for (let width = 1; width <= LONGEST_UNIT && start + 2 * width <= kinds.length; width++) {
      if (kinds[start + width] !== kinds[start]) continue;
      const unit = kinds.slice(start, start + width);
      const count = repeats(kinds, start, unit);
      if (count > 1 && count * width > best.count * best.unit.length) best = { unit, count };
    }
    const { unit, count } = best;
    if (count > 1) runs.push({ example, unit, items: itemsAt(siblings, start, unit.length, count) });
    start += count * unit.length;
  }
  return runs;
}

function isList(runs: Run[], examples: number): boolean {
  const lengths = new Set(runs.map(({ items }) => items.length));
  const longest = Math.max(...lengths);
  const [first] = runs[0].items[0];
  if (runs[0].unit.length > 1 && longest < SHORT_RUN) return false;
  const byExample = [...groupBy(runs, ({ example }) => example).values()];
  const items = byExample.map((own) => own.flatMap((run) => run.items));
  if (areCaptioned(items, examples)) return false;
  // The cells of a row are its columns, though a row that spans some has fewer.
  if (CELL_TAGS.has(first.label)) return false;
  const varies = lengths.size > 1 || byExample.length < examples;
  return varies || longest >= (ITEM_TAGS.has(first.label) || examples === 1 ? SHORT_RUN : LONG_RUN);
}

/** Whether most items begin with a keyword of their own that most examples share, as the rows of a fact sheet do. */
function areCaptioned(itemsByExample: readonly Siblings[][], examples: number): boolean {
  if (examples < 2) return false;
  const holders = new Map<string, number>();
  for (const items of itemsByExample) {
    // Items that are only numbered have no captions.
    const leads = countAll(items.map((item) => item.find(({ lead }) => lead)?.lead.replace(/\d+/g, '0')));
    for (const [lead, count] of leads) if (lead && count === 1) increment(holders, lead);
  }
  const captioned = sumBy(holders.values(), (count) => (count >= Math.max(2, CAPTION_SHARE * examples) ? count : 0));
  return captioned * 2 >= sumBy(itemsByExample, (items) => items.length);
}
