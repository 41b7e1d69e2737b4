/** Matching by dynamic programming over (pattern node, tree vertex), in polynomial time. */
import { getOrSet } from '../support/collections.ts';
import { ANY_TEXT, isKeyword, isText, WILDCARD, type Pattern, type PatternNode } from './pattern.ts';
import type { Tree } from './tree.ts';

/** Places between siblings: 0 is before the first. They are sorted in the direction of travel. */
export type Places = readonly number[];

/** Forwards or backwards along the siblings. */
export type Direction = 1 | -1;

export function labelFits(wanted: string, label: string): boolean {
  if (wanted === label || wanted === WILDCARD) return true;
  if (wanted === ANY_TEXT) return isText(label);
  return !isKeyword(wanted) && wanted.includes('|') && wanted.split('|').includes(label);
}

/** Remembers its answers, so it lives no longer than the trees that it is asked about. */
export class Matcher {
  private readonly answers = new Map<PatternNode, Map<Tree, boolean>>();

  matches(pattern: Pattern, trees: readonly Tree[]): boolean {
    let places: Places = [0];
    for (let index = 0; index < pattern.length && places.length; index++) {
      places = this.cross(pattern[index], trees, places);
    }
    return places.at(-1) === trees.length;
  }

  /** For an edge, whether it matches the tree. For a variable, whether its children can hang somewhere in the tree. */
  fits(node: PatternNode, tree: Tree): boolean {
    const isEdge = node.kind === 'edge';
    if (isEdge && !labelFits(node.label, tree.label)) return false;
    if (!node.children.length) return !isEdge || !tree.children.length;
    const known = getOrSet(this.answers, node, () => new Map<Tree, boolean>());
    let answer = known.get(tree);
    if (answer === undefined) {
      answer =
        this.matches(node.children, tree.children) ||
        (!isEdge && tree.children.some((child) => this.fits(node, child)));
      known.set(tree, answer);
    }
    return answer;
  }

  /** The places that can be reached from `places` by matching one node. */
  cross(node: PatternNode, trees: readonly Tree[], places: Places, direction: Direction = 1): Places {
    if (!places.length) return places;
    if (node.kind === 'list') return this.crossList(node, trees, places, direction);
    if (node.kind === 'contractible') return onwards(places[0], trees.length, direction);
    const behind = direction > 0 ? 0 : -1;
    if (node.kind === 'variable') {
      for (let place = places[0]; trees[place + behind]; place += direction) {
        if (this.fits(node, trees[place + behind])) return onwards(place + direction, trees.length, direction);
      }
      return [];
    }
    const reached: number[] = [];
    for (const place of places) {
      const tree = trees[place + behind];
      if (tree && this.fits(node, tree)) reached.push(place + direction);
    }
    return reached;
  }

  /** For each i, the places from which the pattern's nodes from i on match all the remaining trees. */
  completions(pattern: Pattern, trees: readonly Tree[]): Places[] {
    const places: Places[] = new Array(pattern.length + 1);
    places[pattern.length] = [trees.length];
    for (let index = pattern.length - 1; index >= 0; index--) {
      places[index] = this.cross(pattern[index], trees, places[index + 1], -1);
    }
    return places;
  }

  private crossList(list: PatternNode, trees: readonly Tree[], places: Places, direction: Direction): Places {
    const item = direction > 0 ? list.children : list.children.toReversed();
    const reached = new Set(list.optional ? places : []);
    for (let frontier = places; frontier.length;) {
      for (const node of item) frontier = this.cross(node, trees, frontier, direction);
      frontier = frontier.filter((place) => !reached.has(place));
      for (const place of frontier) reached.add(place);
    }
    return [...reached].sort((a, b) => (a - b) * direction);
  }
}

function onwards(from: number, length: number, direction: Direction): Places {
  const places: number[] = [];
  for (let place = from; place >= 0 && place <= length; place += direction) places.push(place);
  return places;
}

/** The places of `from` (ascending) that lie `width` before a place of `to` (descending). */
export function placesBetween(from: Places, to: Places, width: number): number[] {
  const found: number[] = [];
  let index = to.length - 1;
  for (const place of from) {
    while (index >= 0 && to[index] < place + width) index--;
    if (index < 0) break;
    if (to[index] === place + width) found.push(place);
  }
  return found;
}
