/** Lays the sample's pages over each other: boxes that have the same place in the template share a slot. */
import { getOrSet, groupBy, mostCommon } from '../support/collections.ts';
import type { SlotLabel } from './model.ts';
import { namesOf } from './names.ts';
import { LOOSE_TEXT, positionOf, type Box } from './outline.ts';

/** A box, and the index of its specimen. Lists of them are in the order of the specimens. */
export interface Placed {
  box: Box;
  page: number;
}

export interface SlotDraft extends SlotLabel {
  placed: Placed[];
  pages: number;
  /** The number of specimens. */
  sitePages: number;
  children: SlotDraft[];
}

type Labelled = SlotLabel & { placed: Placed[] };

const FEWEST_PAGES = 2;
/** With no more boxes a page than this, a slot is a single place and not a list. */
const SINGLE = 1.2;
/** A second name splits a slot only if this share of its pages have it. */
const SPLITTING_SHARE = 0.3;
const REGULAR_SHARE = 0.3;
const STEADY_SHARE = 0.7;
/** A box is tried against each slot in turn, so a long list with an id on every item must not make a slot of each. */
const MOST_NAMES = 100;
const MOST_POSITIONS = 12;
const LAYOUT_TAGS = new Set(['div', 'section', 'table', 'tr', 'td']);
const STATE_CLASS = /^(?:odd|even|alt|first|last|active|current|selected|clear(?:fix)?|cf)$|[-_](?:odd|even|alt)$/i;

/** Only the slots that pass `isWorthOpening` are divided further. */
export function slotTree(roots: Box[], isWorthOpening: (slot: SlotDraft) => boolean): SlotDraft {
  const placed = roots.map((box, page) => ({ box, page }));
  const draftOf = ({ tag, names, position, placed }: Labelled): SlotDraft => {
    const draft: SlotDraft = {
      tag,
      names,
      position,
      placed,
      pages: pagesOf(placed),
      sitePages: roots.length,
      children: [],
    };
    if (isWorthOpening(draft)) draft.children = partsOf(placed).map(draftOf);
    return draft;
  };
  return draftOf({ tag: roots[0].tag, names: [], placed });
}

function namesOfBox({ tag, node }: Box): string[] {
  return tag === LOOSE_TEXT ? [] : namesOf(node);
}

/** The slot that a box belongs to, of those below its parent's. */
export function slotFor<S extends SlotLabel>(box: Box, slots: S[]): S | undefined {
  let names: string[] | undefined;
  for (const slot of slots) {
    if (slot.tag !== box.tag || (slot.position && slot.position !== positionOf(box))) continue;
    if (slot.names.every((name) => (names ??= namesOfBox(box)).includes(name))) return slot;
  }
  return undefined;
}

function pagesOf(placed: Placed[]): number {
  let pages = 0;
  for (let index = 0; index < placed.length; index++) if (placed[index].page !== placed[index - 1]?.page) pages++;
  return pages;
}

export function isSingle({ placed, pages }: SlotDraft): boolean {
  return placed.length <= pages * SINGLE;
}

/** Whether its boxes are items of a list. A list of fixed length has been split by position. */
export function isListed(slot: SlotDraft): boolean {
  return !isSingle(slot) || (slot.position !== undefined && slot.tag !== 'td');
}

/** Whether the template put the slot there, and not an author. */
export function isRegular(slot: SlotDraft): boolean {
  return slot.pages >= slot.sitePages * REGULAR_SHARE;
}

function partsOf(placed: Placed[]): Labelled[] {
  const byTag = new Map<string, Placed[]>();
  for (const { box, page } of placed) {
    for (const child of box.children) getOrSet(byTag, child.tag, () => []).push({ box: child, page });
  }
  return [...byTag]
    .flatMap(([tag, boxes]) => splitByName({ tag, names: [], placed: boxes }))
    .flatMap(splitByPosition)
    .filter((part) => pagesOf(part.placed) >= FEWEST_PAGES);
}

/** Each box goes by the name that the most pages have, and by further names while that leaves several a page. */
function splitByName(whole: Labelled): Labelled[] {
  const pages = pagesOf(whole.placed);
  const isFurther = whole.names.length > 0;
  if (pages < FEWEST_PAGES || (isFurther && whole.placed.length <= pages * SINGLE)) return [whole];
  const holders = new Map<string, Placed[]>();
  for (const item of whole.placed)
    for (const name of namesOfBox(item.box)) getOrSet(holders, name, () => []).push(item);
  const ranked = [...holders]
    .map(([name, placed]) => ({ name, placed, pages: pagesOf(placed) }))
    .filter((named) => named.pages >= FEWEST_PAGES && !STATE_CLASS.test(named.name.slice(1)))
    .filter((named) => !isFurther || marksOnePlace(named, whole, pages))
    .sort((a, b) => b.pages - a.pages || vagueness(a) - vagueness(b) || (a.name < b.name ? -1 : 1))
    .slice(0, MOST_NAMES);
  if (!ranked.length) return [whole];

  const left = new Set(whole.placed);
  const parts = ranked.flatMap(({ name, placed }) => {
    const taken = left.size ? placed.filter((item) => left.has(item)) : [];
    if (pagesOf(taken) < FEWEST_PAGES) return [];
    for (const item of taken) left.delete(item);
    return splitByName({ tag: whole.tag, names: [...whole.names, name], placed: taken });
  });
  return [...parts, { ...whole, placed: [...left] }];
}

/** Of names on as many pages, one that marks a single place comes first, and then the one that covers a whole list. */
function vagueness({ placed, pages }: { placed: Placed[]; pages: number }): number {
  return placed.length <= pages * SINGLE ? -1 : 1 / placed.length;
}

function marksOnePlace(named: { placed: Placed[]; pages: number }, whole: Labelled, pages: number): boolean {
  const { length } = named.placed;
  return length < whole.placed.length && length <= named.pages * SINGLE && named.pages >= pages * SPLITTING_SHARE;
}

/** Like-named layout boxes that stand in the same places on most pages are so many slots. */
function splitByPosition(whole: Labelled): Labelled[] {
  if (!LAYOUT_TAGS.has(whole.tag) || whole.placed.length <= pagesOf(whole.placed) * SINGLE) return [whole];
  const families = [...groupBy(whole.placed, ({ box }) => box.parent).values()];
  const patterns = families.map((family) => family.map(({ box }) => positionOf(box)).join());
  const usual = mostCommon(patterns)!;
  const positions = new Set(usual.split(',').map(Number));
  const isSteady = patterns.filter((pattern) => pattern === usual).length >= patterns.length * STEADY_SHARE;
  if (!isSteady || positions.size < 2 || positions.size > MOST_POSITIONS) return [whole];
  const byPosition = groupBy(whole.placed, ({ box }) => (positions.has(positionOf(box)) ? positionOf(box) : undefined));
  return [...positions, undefined].map((position) => ({ ...whole, position, placed: byPosition.get(position) ?? [] }));
}
