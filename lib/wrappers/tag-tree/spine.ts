/** The part of a page's tree that leads to a labelled record's values. */
import type { Page } from '../../page/page.ts';
import { contains, overlaps, type Value } from '../../page/span.ts';
import { attributeValue } from '../../page/values.ts';
import type { PlacedTree } from '../../patterns/tree.ts';
import { withEnds } from './reading.ts';

export interface Mark {
  field: string;
  value: Value;
}

/** Siblings `from` to `to`, both included: one element, or a run of text and inline elements. */
export interface Branch {
  from: number;
  to: number;
  /** The marks whose values are cut from this branch. */
  marks: Mark[];
  /** Only of an element. */
  below?: Spine;
}

export interface Spine {
  siblings: readonly PlacedTree[];
  branches: Branch[];
}

/** A record as the way down to it, and the run of siblings that holds its values. Each has `^` and `$`. */
export interface PlacedRecord {
  page: Page;
  path: Spine[];
  record: Spine;
}

export function placeRecord(page: Page, trees: readonly PlacedTree[], marks: Mark[]): PlacedRecord | undefined {
  const path: Spine[] = [];
  for (let spine = spineOf(trees, marks); spine.branches.length;) {
    const [{ marks: own, below }] = spine.branches;
    const branches = spine.branches.map((branch) => ({ ...branch, from: branch.from + 1, to: branch.to + 1 }));
    const ended = { siblings: withEnds(spine.siblings), branches };
    if (branches.length > 1 || own.length || !below) return { page, path, record: ended };
    path.push(ended);
    spine = below;
  }
  return undefined;
}

function spineOf(siblings: readonly PlacedTree[], marks: Mark[]): Spine {
  const reaches = marks
    .map((mark) => ({ ...touched(siblings, mark.value), marks: [mark] }))
    .filter(({ from }) => from >= 0)
    .sort((a, b) => a.from - b.from);
  const merged: Branch[] = [];
  for (const reach of reaches) {
    const last = merged.at(-1);
    if (!last || last.to < reach.from) merged.push(reach);
    else Object.assign(last, { to: Math.max(last.to, reach.to), marks: [...last.marks, ...reach.marks] });
  }
  return { siblings, branches: merged.map((branch) => opened(branch, siblings[branch.from])) };
}

/** An element keeps the values of its attributes and those that reach from its first child to its last. */
function opened(branch: Branch, { first, children }: PlacedTree): Branch {
  if (branch.from < branch.to || first.type !== 'tag') return branch;
  const isOwn = ({ value }: Mark) => {
    const { from, to } = touched(children, value);
    return from < 0 || (from === 0 && to === children.length - 1 && (to > 0 || children[0].first.type === 'text'));
  };
  const deeper = branch.marks.filter((mark) => !isOwn(mark));
  return { ...branch, marks: branch.marks.filter(isOwn), below: spineOf(children, deeper) };
}

function touched(siblings: readonly PlacedTree[], value: Value): { from: number; to: number } {
  const isTouched = (tree: PlacedTree) => overlaps({ start: tree.first.start, end: tree.last.end }, value);
  const from = siblings.findIndex(isTouched);
  let to = from;
  while (from >= 0 && to + 1 < siblings.length && isTouched(siblings[to + 1])) to++;
  return { from, to };
}

/** The attribute that a value lies in, if any. */
export function attributeOf(page: Page, value: Value): string | undefined {
  const holder = page.tree.nodeAt(value);
  if (value.end > holder.innerStart) return undefined;
  return holder.attrs.find(({ name }) => contains(attributeValue(holder, name, page.text)!, value))?.name;
}

/** Records with the same outline are generalised together. */
export function outlineOf({ page, path, record }: PlacedRecord): string {
  const outline = ({ siblings, branches }: Spine): unknown[] =>
    branches.map(({ from, marks, below }) => [
      marks.map(({ field, value }) => [field, attributeOf(page, value)]),
      below && [siblings[from].label, outline(below)],
    ]);
  return JSON.stringify([path.map(({ siblings, branches }) => siblings[branches[0].from].label), outline(record)]);
}
