/** Why a tree does not match. */
import type { Span } from '../page/span.ts';
import { maxBy } from '../support/collections.ts';
import { truncate } from '../support/strings.ts';
import { labelFits, Matcher, type Places } from './match.ts';
import { ANY_TEXT, isKeyword, WILDCARD, type Pattern, type PatternNode } from './pattern.ts';
import type { PlacedTree } from './tree.ts';

export interface Departure extends Span {
  /** The node that found no match, or the one below which the page has too much. Absent if that is the root. */
  node?: PatternNode;
  /** "Expected <td> in <tr>, but found <th>." */
  message: string;
}

const QUOTED_LENGTH = 40;

/** The place where matching from the left gets furthest. The pattern must not match the trees. */
export function findDeparture(pattern: Pattern, trees: readonly PlacedTree[], matcher = new Matcher()): Departure {
  function search(nodes: Pattern, siblings: readonly PlacedTree[], above?: [PatternNode, PlacedTree]): Departure {
    let places: Places = [0];
    let index = 0;
    for (; index < nodes.length; index++) {
      const reached = matcher.cross(nodes[index], siblings, places);
      if (!reached.length) break;
      places = reached;
    }
    const furthest = places[places.length - 1];
    const stuck: PatternNode | undefined = nodes[index];
    const list = nodes[index - 1]?.kind === 'list' ? nodes[index - 1] : undefined;
    const suspects: [PatternNode, PlacedTree?][] = [
      ...(list ? [brokenItem(list, siblings, furthest)] : []),
      ...(stuck?.kind === 'edge' ? places.map((place): [PatternNode, PlacedTree] => [stuck, siblings[place]]) : []),
      ...(stuck?.kind === 'list' ? places.map((place) => brokenItem(stuck, siblings, place)) : []),
    ];
    const near = suspects.filter(([node, tree]) => tree && labelFits(node.label, tree.label));
    const [node, tree] = maxBy(near, ([node, tree]) => Number(node.hint === tree?.hint)) ?? [];
    if (node && tree) return search(node.children, tree.children, [node, tree]);
    return describe(stuck, siblings[furthest], above);
  }

  /** The first part of an item at `start` that does not match. */
  function brokenItem(list: PatternNode, siblings: readonly PlacedTree[], start: number): [PatternNode, PlacedTree?] {
    const at = list.children.findIndex(
      (node, at) => !siblings[start + at] || !matcher.fits(node, siblings[start + at]),
    );
    return at < 0 ? [list] : [list.children[at], siblings[start + at]];
  }

  return search(pattern, trees);
}

function describe(
  stuck?: PatternNode,
  found?: PlacedTree,
  [parent, holder]: [PatternNode?, PlacedTree?] = [],
): Departure {
  const where = holder ? ` in ${nameOf(holder.label)}` : '';
  const shown = found ?? holder;
  const expected = stuck ? expectation(stuck) : 'nothing more';
  return {
    node: stuck ?? parent,
    message: `Expected ${expected}${where}, but found ${found ? nameOf(found.label) : 'none'}.`,
    start: shown?.first.start ?? 0,
    end: shown?.last.end ?? 0,
  };
}

function expectation({ kind, label, children }: PatternNode): string {
  if (kind === 'edge') return nameOf(label);
  if (kind === 'list') return `a list of ${nameOf(children[0].label)}`;
  return children.length ? `something that holds ${expectation(children[0])}` : 'an element or text';
}

function nameOf(label: string): string {
  if (label === WILDCARD) return 'an element or text';
  if (label === ANY_TEXT) return 'text';
  return isKeyword(label) ? `"${truncate(label.slice(1), QUOTED_LENGTH)}"` : `<${label}>`;
}
