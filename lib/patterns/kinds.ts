/** Which siblings are the same kind of thing, judged by the tags and classes near their tops. */
import { getOrSet } from '../support/collections.ts';
import { ANY_TEXT, isText } from './pattern.ts';
import type { Shape } from './tree.ts';

const FEATURE_DEPTH = 3;
const LEAST_OVERLAP = 0.6;
/** Under different tags, as `article` and `inproceedings`, it takes this many different child tags in common. */
const LEAST_SHARED_FIELDS = 3;
/** A shape is compared with the first of at most this many kinds, the latest ones. */
const MOST_KINDS = 24;

export const tagOf = ({ label }: Shape): string => (isText(label) ? ANY_TEXT : label);

/** Numbers shapes by kind. One sorter serves one set of siblings. */
export function kindSorter(): (shape: Shape) => number {
  const leaders: Shape[] = [];
  const kinds = new Map<Shape | string, number>();
  const kindOf = (shape: Shape) => {
    for (let kind = Math.max(0, leaders.length - MOST_KINDS); kind < leaders.length; kind++) {
      if (alike(leaders[kind], shape)) return kind;
    }
    return leaders.push(shape) - 1;
  };
  return (shape) => getOrSet(kinds, isText(shape.label) ? ANY_TEXT : shape, () => kindOf(shape));
}

function alike(a: Shape, b: Shape): boolean {
  if (tagOf(a) !== tagOf(b)) return haveSameFields(a, b);
  // A caption that spans the table would leave its rows only one cell in common.
  if (a.label === 'tr' && a.children.length !== b.children.length) return false;
  return overlap(featuresOf(a), featuresOf(b)) >= LEAST_OVERLAP;
}

function haveSameFields(a: Shape, b: Shape): boolean {
  if (Math.min(a.children.length, b.children.length) < LEAST_SHARED_FIELDS) return false;
  const [ours, theirs] = [a, b].map(({ children }) => new Set(children.map(tagOf)));
  if (ours.has(ANY_TEXT) || theirs.has(ANY_TEXT)) return false;
  return sharedCount(ours, theirs) >= Math.max(LEAST_SHARED_FIELDS, Math.min(ours.size, theirs.size) / 2);
}

function overlap(a: Set<string>, b: Set<string>): number {
  return a.size && b.size ? sharedCount(a, b) / Math.min(a.size, b.size) : Number(a.size === b.size);
}

function sharedCount(a: Set<string>, b: Set<string>): number {
  let shared = 0;
  for (const feature of a) if (b.has(feature)) shared++;
  return shared;
}

const features = new WeakMap<Shape, Set<string>>();

function featuresOf(shape: Shape): Set<string> {
  return getOrSet(features, shape, () => {
    const paths = new Set(shape.hint ? [shape.hint] : []);
    const visit = (parent: Shape, above: string, depth: number) => {
      for (const child of parent.children) {
        const path = `${above}/${tagOf(child)}`;
        paths.add(path);
        if (child.hint) paths.add(`${depth}.${child.hint}`);
        if (depth < FEATURE_DEPTH) visit(child, path, depth + 1);
      }
    };
    visit(shape, '', 1);
    return paths;
  });
}
