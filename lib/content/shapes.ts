/** Arrangements of boxes that mean the same on every site. */
import type { Evidence } from './evidence.ts';
import type { Placed, SlotDraft } from './slot-tree.ts';

export const MOSTLY = 0.7;
const LONGEST_TEASER = 600;
const SHORTEST_HEADLINE = 12;
/** A teaser's headline, or a comment's date, is among its first lines. */
const OPENING_LINES = 3;
const FEWEST_DEFINITION_PARTS = 4;

/** Whether the slot's boxes are mostly tables of data: several rows, each a few short cells. */
export function isTable({ tag, placed }: SlotDraft): boolean {
  if (tag !== 'table' && tag !== 'dl') return false;
  const isData = ({ box }: Placed) => {
    if (tag === 'dl') return box.children.length >= FEWEST_DEFINITION_PARTS;
    const rows = box.children.flatMap((part) => part.children);
    const plain = rows.filter((row) => row.children.length >= 2 && row.to - row.from <= row.children.length * 2);
    return plain.length >= 2 && plain.length >= rows.length * MOSTLY;
  };
  return placed.filter(isData).length * 2 > placed.length;
}

/** Whether the slot's boxes are short items, each under a headline that links to another page. */
export function isTeasers(slot: SlotDraft, evidence: Evidence): boolean {
  const isTeaser = (item: Placed) => {
    const { size, from, to } = item.box;
    if (size > LONGEST_TEASER || to - from < 2) return false;
    const opening = evidence.linesOf(item).slice(0, OPENING_LINES);
    return opening.some((line) => line.size >= SHORTEST_HEADLINE && line.linked >= line.size * 0.9);
  };
  return evidence.boxShare(slot, isTeaser) >= MOSTLY;
}
