/** Chooses among the occurrences of one page's values, so that each record's values lie together and in its own row. */
import { commonAncestor } from '../../page/node.ts';
import { overlaps, type Span } from '../../page/span.ts';
import { groupBy, maxBy, sumBy } from '../../support/collections.ts';
import { partitionPoint } from '../sorted.ts';
import type { Occurrence } from './occurrences.ts';

/** One labelled value, and where it could be. There is at least one place. */
export interface Slot {
  record: number;
  field: string;
  occurrences: Occurrence[];
  merit: (occurrence: Occurrence) => number;
}

export type Placement = Map<Slot, Occurrence>;

const COST = { outOfRow: 6, overlap: 2.5, reuse: 8, distance: 0.08, treeStep: 0.06, inherited: 1 };
/** Of a value that is all over a page, only so many places near its record are weighed. */
const NEAREST = 40;

export function align(slots: Slot[]): Placement {
  const fields = [...groupBy(slots, ({ field }) => field)]
    .map(([name, members]) => ({ name, members, rank: keyRank(members) }))
    .sort((a, b) => b.rank - a.rank || (a.name < b.name ? -1 : 1));
  const keySlots = [...groupBy(slots, ({ record }) => record).values()].map((inRecord) =>
    maxBy(inRecord, (slot) => -fields.findIndex(({ name }) => name === slot.field))!,
  );
  const placement = placeKeys(keySlots);
  const rows = new Rows(placement);
  for (const { members } of fields) {
    const open = members.filter((slot) => !placement.has(slot));
    const sides = keySlots.length > 1 ? (['after', 'before'] as const) : (['around'] as const);
    const attempts = sides.map((side) => rows.placeField(open, side));
    for (const [slot, occurrence] of maxBy(attempts, ({ total }) => total)!.placement) {
      placement.set(slot, occurrence);
      rows.take(slot, occurrence);
    }
  }
  return placement;
}

/** The best field to tell records apart by has many different values, each in few places. */
function keyRank(slots: Slot[]): number {
  const distinct = new Set(slots.map(({ occurrences }) => occurrences[0].start)).size;
  const records = new Set(slots.map(({ record }) => record)).size;
  return Math.min(distinct, records) + sumBy(slots, ({ occurrences }) => 0.9 / occurrences.length) / slots.length;
}

interface Chain {
  occurrence: Occurrence;
  total: number;
  previous?: Chain;
}

/** One value of each record, in page order if the page allows it (Viterbi). */
function placeKeys(slots: Slot[]): Placement {
  let chains: Chain[] = [];
  for (const { occurrences, merit } of slots) {
    const best = maxBy(chains, ({ total }) => total);
    let earlier: Chain | undefined;
    let passed = 0;
    const before = chains;
    chains = occurrences.map((occurrence) => {
      for (; passed < before.length && before[passed].occurrence.start < occurrence.start; passed++) {
        if (!earlier || before[passed].total > earlier.total) earlier = before[passed];
      }
      const jump = best ? best.total - (best.occurrence === occurrence ? COST.reuse : COST.outOfRow) : 0;
      const step = earlier ? earlier.total - distanceCost(earlier.occurrence, occurrence) : -Infinity;
      return { occurrence, total: Math.max(step, jump) + merit(occurrence), previous: step >= jump ? earlier : best };
    });
  }
  const chosen: Occurrence[] = [];
  for (let chain = maxBy(chains, ({ total }) => total); chain; chain = chain.previous) chosen.push(chain.occurrence);
  return new Map(slots.map((slot, index) => [slot, chosen[slots.length - 1 - index]]));
}

function distanceCost(a: Occurrence, b: Occurrence): number {
  const steps = a.node.depth + b.node.depth - 2 * commonAncestor(a.node, b.node).depth;
  const gap = Math.max(0, a.start - b.end, b.start - a.end);
  return COST.distance * Math.log2(2 + gap) + COST.treeStep * steps;
}

type Side = 'before' | 'after' | 'around';

/** The records' keys in page order, and the places that each record has taken so far. */
class Rows {
  private readonly rows = new Map<number, { key: Occurrence; from: number; to: number; taken: [string, Span][] }>();

  constructor(keys: Placement) {
    const sorted = [...keys].sort(([, a], [, b]) => a.start - b.start);
    sorted.forEach(([slot, key], index) => {
      const [from, to] = [sorted[index - 1]?.[1].end ?? 0, sorted[index + 1]?.[1].start ?? Infinity];
      this.rows.set(slot.record, { key, from, to, taken: [[slot.field, key]] });
    });
  }

  take({ record, field }: Slot, span: Span): void {
    this.rows.get(record)!.taken.push([field, span]);
  }

  /** Places a field on one side of the keys. A heading before its records may serve several of them. */
  placeField(slots: Slot[], side: Side): { placement: Placement; total: number } {
    const placement: Placement = new Map();
    const inherited = new Map<Occurrence, number>();
    const inRecord = new Map<number, Occurrence[]>();
    let total = 0;
    for (const slot of slots.toSorted((a, b) => this.rows.get(a.record)!.from - this.rows.get(b.record)!.from)) {
      const { key } = this.rows.get(slot.record)!;
      const siblings = inRecord.get(slot.record) ?? [];
      const score = (occurrence: Occurrence) =>
        (inherited.has(occurrence) ? inherited.get(occurrence)! - COST.inherited : this.score(slot, occurrence, side)) -
        (siblings.includes(occurrence) ? COST.reuse : 0);
      const middle = partitionPoint(slot.occurrences, ({ start }) => start < key.start);
      const near = slot.occurrences.slice(Math.max(0, middle - NEAREST), middle + NEAREST);
      const best = maxBy(side === 'around' ? slot.occurrences : near, score)!;
      total += score(best);
      if (side === 'before' && !inherited.has(best)) {
        const merit = score(best);
        if (!siblings.length) inherited.clear();
        inherited.set(best, merit);
      }
      inRecord.set(slot.record, [...siblings, best]);
      placement.set(slot, best);
    }
    return { placement, total };
  }

  private score(slot: Slot, occurrence: Occurrence, side: Side): number {
    const { key, from, to, taken } = this.rows.get(slot.record)!;
    const inRow =
      occurrence.start >= (side === 'after' ? key.start : from) && occurrence.end <= (side === 'before' ? key.end : to);
    const clash = taken.find(([, span]) => overlaps(span, occurrence));
    const clashCost = clash ? (clash[0] === slot.field ? COST.reuse : COST.overlap) : 0;
    return slot.merit(occurrence) - distanceCost(key, occurrence) - clashCost - (inRow ? 0 : COST.outOfRow);
  }
}
