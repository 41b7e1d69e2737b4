/** The paper's definitions, followed to the letter. Only for tiny trees. */
import { CONTRACTIBLE, edge, variable, type Pattern, type PatternNode } from '../../lib/patterns/pattern.ts';
import { parsePattern } from '../../lib/patterns/text-form.ts';
import type { Tree } from '../../lib/patterns/tree.ts';

export const tree = (label: string, children: readonly Tree[] = []): Tree => ({ label, children, hint: '' });

/** Trees written as a pattern with no variables. */
export function treesOf(text: string): Tree[] {
  const convert = ({ label, children }: PatternNode): Tree => tree(label, children.map(convert));
  return parsePattern(text).map(convert);
}

export const show = (trees: readonly Tree[]): string =>
  trees.map(({ label, children }) => (children.length ? `${label}(${show(children)})` : label)).join(' ');

export const sizeOf = (trees: readonly Tree[]): number => trees.reduce((sum, t) => sum + 1 + sizeOf(t.children), 0);

/** Every forest with exactly `size` edges. */
export function forests(size: number, labels: string[]): Tree[][] {
  if (!size) return [[]];
  return Array.from({ length: size }, (_, inner) =>
    forests(inner, labels).flatMap((children) =>
      forests(size - 1 - inner, labels).flatMap((rest) => labels.map((label) => [tree(label, children), ...rest])),
    ),
  ).flat();
}

export const forestsUpTo = (size: number, labels: string[]): Tree[][] =>
  Array.from({ length: size + 1 }, (_, edges) => forests(edges, labels)).flat();

/** Each way to hang `below` from a leaf of the forest. */
function hung(trees: readonly Tree[], below: Tree[]): Tree[][] {
  return trees.flatMap(({ label, children }, at) =>
    (children.length ? hung(children, below) : [below]).map((inner) => trees.with(at, tree(label, inner))),
  );
}

/** The instances with at most `most` edges, made by substituting every tree for every variable. */
export function instances([node, ...rest]: Pattern, most: number, labels: string[]): Tree[][] {
  if (most < 0) return [];
  if (!node) return [[]];
  const heads = instances(node.children, most, labels).flatMap((below) => {
    if (node.kind === 'edge') return (node.label === '?' ? labels : [node.label]).map((label) => [tree(label, below)]);
    const bound = forestsUpTo(most - sizeOf(below), labels);
    return node.kind === 'contractible' ? bound : bound.flatMap((trees) => hung(trees, below));
  });
  return heads.flatMap((head) => instances(rest, most - sizeOf(head), labels).map((tail) => [...head, ...tail]));
}

/** Every pattern with exactly `size` edges and uncontractible variables, less those with needless contractible ones. */
export function patterns(size: number, labels: string[], mayContract = true): Pattern[] {
  const bare: Pattern[] = size ? [] : [[]];
  const afterVariable: Pattern[] = [];
  for (let inner = 0; inner < size; inner++) {
    const [afterEdge, afterOpen] = [true, false].map((may) => patterns(size - 1 - inner, labels, may));
    for (const children of patterns(inner, labels)) {
      for (const rest of afterEdge) for (const label of [...labels, '?']) bare.push([edge(label, children), ...rest]);
      if (inner || !children.length) for (const rest of afterOpen) afterVariable.push([variable(children), ...rest]);
    }
  }
  return [...bare, ...afterVariable, ...(mayContract ? bare.map((rest) => [CONTRACTIBLE, ...rest]) : [])];
}

const FRESH = tree('z');
const FILLERS = [[FRESH], [FRESH, FRESH], [tree('z', [FRESH])], [tree('z', [tree('z', [FRESH, FRESH]), FRESH])]];

/** Random instances that use a label of their own, so that they match another pattern only where they must. */
export function witness(pattern: Pattern, random: () => number): Tree[] {
  const pick = <T>(items: T[]) => items[Math.floor(random() * items.length)];
  const filler = () => (random() < 0.5 ? [] : pick(FILLERS));
  return pattern.flatMap((node) => {
    if (node.kind === 'contractible') return filler();
    let trees = [tree(node.kind === 'edge' && node.label !== '?' ? node.label : 'z', witness(node.children, random))];
    if (node.kind === 'edge') return trees;
    while (random() < 0.5) trees = [tree('z', [...filler(), ...trees, ...filler()])];
    return [...filler(), ...trees, ...filler()];
  });
}

export function randomTrees(size: number, labels: string[], random: () => number): Tree[] {
  const families: Tree[][] = [[]];
  for (let count = 1; count <= size; count++) {
    const children: Tree[] = [];
    const family = random() < 0.4 ? families.length - 1 : Math.floor(random() * families.length);
    families[family].push(tree(labels[Math.floor(random() * labels.length)], children));
    families.push(children);
  }
  return families[0];
}
