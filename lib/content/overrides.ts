/** The user's own choices. They are CSS selectors, so they outlast a change in what is learnt. */
import type { PageNode } from '../page/node.ts';
import { Page } from '../page/page.ts';
import { select } from '../page/select.ts';
import type { Division } from './divide.ts';
import type { Overrides, Slot, SlotLabel } from './model.ts';
import { LOOSE_TEXT, type Box } from './outline.ts';

const LOOSE_SUFFIX = '::text';

export interface Choice {
  selector: string;
  keep: boolean;
}

function matchesOf(page: Page, selector: string): PageNode[] {
  return select(page.tree.root, selector.endsWith(LOOSE_SUFFIX) ? selector.slice(0, -LOOSE_SUFFIX.length) : selector);
}

/** Throws an InputError that names the first selector that is not valid. */
export function overridesOf({ keep = [], drop = [] }: Partial<Overrides>): Overrides {
  for (const selector of [...keep, ...drop]) matchesOf(Page.from(''), selector);
  return { keep, drop };
}

/** Changes the division's removals, and gives the choice that decided each line. The innermost match wins. */
export function applyOverrides(page: Page, division: Division, { keep, drop }: Overrides): (Choice | undefined)[] {
  const choices = [
    ...keep.map((selector) => ({ selector, keep: true })),
    ...drop.map((selector) => ({ selector, keep: false })),
  ];
  if (!choices.length) return [];
  const whole = new Map<PageNode, Choice>();
  const loose = new Map<PageNode, Choice>();
  for (const choice of choices) {
    const chosen = choice.selector.endsWith(LOOSE_SUFFIX) ? loose : whole;
    for (const node of matchesOf(page, choice.selector)) chosen.set(node, choice);
  }
  return division.lines.map(({ box, first, last }, index) => {
    const holder = first.closest((node) => whole.has(node) && node.contains(last));
    const choice = loose.get(box.node) ?? (holder ? whole.get(holder) : undefined);
    if (choice) division.removals[index] = choice.keep ? undefined : { cause: 'chosen', box };
    return choice;
  });
}

/** A selector for the box's slot on every page of the site. */
export function selectorOf(box: Box, slots: Map<Box, Slot>): string {
  const { parent } = box;
  if (!parent) return box.node.type === 'root' ? ':root' : escapeName(box.tag);
  if (box.tag === LOOSE_TEXT) return selectorOf(parent, slots) + LOOSE_SUFFIX;
  const slot = slots.get(box) ?? { tag: box.tag, names: box.node.classes.slice(0, 1).map((name) => `.${name}`) };
  const siblings = slots.get(parent)?.children ?? [];
  const earlier = slots.has(box) ? siblings.slice(0, siblings.indexOf(slot as Slot)) : siblings;
  const narrower = earlier.filter((other) => isNarrower(other, slot)).map(qualifiers);
  const step = escapeName(box.tag) + qualifiers(slot) + (narrower.length ? `:not(${narrower.join(', ')})` : '');
  if (parent.node.type === 'root' || slot.names.some((name) => name[0] === '#')) return step;
  // Inline elements between two boxes are no part of the slot's path.
  return `${selectorOf(parent, slots)}${box.node.parent === parent.node ? ' > ' : ' '}${step}`;
}

function isNarrower(other: SlotLabel, slot: SlotLabel): boolean {
  return (
    other.tag === slot.tag &&
    !slot.position &&
    slot.names.every((name) => other.names.includes(name)) &&
    qualifiers(other) !== qualifiers(slot)
  );
}

function qualifiers({ names, position }: SlotLabel): string {
  const parts = names.map((name) =>
    name[0] === '^' ? `[id^=${escapeName(name.slice(1))}]` : name[0] + escapeName(name.slice(1)),
  );
  return parts.join('') + (position ? `:nth-of-type(${position})` : '');
}

function escapeName(name: string): string {
  return name.replace(/^-?\d|[^\w\u00a1-\uffff-]/g, (odd) =>
    [...odd].map((char) => `\\${char.charCodeAt(0).toString(16)} `).join(''),
  );
}
