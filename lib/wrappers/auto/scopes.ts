/** The part of a page in which a record's field is looked for. */
import type { PageNode } from '../../page/node.ts';
import { partitionPoint } from '../sorted.ts';
import { ancestorOf, isSolid, type PageView } from './page-view.ts';
import type { Condition, Place } from './rules.ts';

/** The nodes with ids from `from` to `to`, both included. */
export interface Scope {
  view: PageView;
  from: number;
  to: number;
  /** Whether the match nearest to the record is the last one. */
  backwards: boolean;
}

export function pageScope(view: PageView): Scope {
  return { view, from: 1, to: view.nodes.length - 1, backwards: false };
}

/** `records` are the nodes of all the page's records, in order. */
export function fieldScope(view: PageView, records: PageNode[], index: number, { side, up }: Place): Scope {
  if (side === 'around') return surroundings(view, records, index);
  const { id, lastId } = records[index];
  const outer = ancestorOf(records[index], up);
  const [previous, next] = [records[index - 1], records[index + 1]];
  const afterPrevious = previous ? Math.min(previous.lastId + 1, id) : 0;
  const [from, to] = {
    inside: [id, lastId],
    after: [id, Math.min(outer.lastId, next ? next.id - 1 : Infinity)],
    before: [Math.max(outer.id, afterPrevious), lastId],
    above: [outer.id, id],
    below: [id, outer.lastId],
  }[side];
  return { view, from, to, backwards: side === 'before' || side === 'above' };
}

function surroundings(view: PageView, records: PageNode[], index: number): Scope {
  const largest = (at: number) => {
    const isFull = ({ parent }: PageNode) =>
      !parent || [records[at - 1], records[at + 1]].some((other) => other && parent.contains(other));
    return records[at].closest(isFull)!;
  };
  const own = largest(index);
  const to = Math.min(ancestorOf(own, 1).lastId, records[index + 1] ? largest(index + 1).id - 1 : Infinity);
  return { view, from: own.id, to: Math.max(own.id, to), backwards: false };
}

/** The stretch of `nodes`, which are in document order, that lies in a scope. */
export function rangeIn(nodes: readonly PageNode[], { from, to }: Scope): [first: number, end: number] {
  return [partitionPoint(nodes, ({ id }) => id < from), partitionPoint(nodes, ({ id }) => id <= to)];
}

/** The nodes of a page that could meet these conditions. */
export function nodesFor(view: PageView, where: readonly Condition[]): PageNode[] {
  const tag = where.find(({ fact, up, not }) => fact === 'tag' && !up && !not);
  return tag ? view.named(tag.is) : view.nodes.filter(isSolid);
}
