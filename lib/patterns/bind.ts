/** The substitution that makes a pattern match. */
import { Matcher, type Places } from './match.ts';
import type { Pattern, PatternNode } from './pattern.ts';
import type { Tree } from './tree.ts';

export interface Binding<T extends Tree> {
  node: PatternNode;
  /** The siblings that the node stands for: none if it contracted. A list has a binding for each item. */
  trees: readonly T[];
  /** Of a variable with children, the vertex that they hang from. What lies below it is not the variable's. */
  port?: T;
  /** The binding of the list item that holds it. */
  item?: Binding<T>;
}

type Recursive<T> = Tree & { children: readonly T[] };

/**
 * The bindings of all nodes, in the page's order; null if the pattern does not match.
 * Where several substitutions would do, from left to right a variable takes as little as it can and a list as much,
 * in the shortest items.
 */
export function bind<T extends Recursive<T>>(
  pattern: Pattern,
  trees: readonly T[],
  matcher = new Matcher(),
): Binding<T>[] | null {
  if (!matcher.matches(pattern, trees)) return null;
  const bindings: Binding<T>[] = [];

  function bindSiblings(nodes: Pattern, siblings: readonly T[], item?: Binding<T>): void {
    const rigid = nodes.every((node) => node.kind === 'edge');
    const completions = rigid ? [] : matcher.completions(nodes, siblings);
    let start = 0;
    nodes.forEach((node, index) => {
      const end = node.kind === 'edge' ? start + 1 : endOf(node, siblings, start, completions[index + 1]);
      bindNode(node, siblings.slice(start, end), item);
      start = end;
    });
  }

  function endOf(node: PatternNode, siblings: readonly T[], start: number, completions: Places): number {
    const allowed = new Set(completions);
    const ends = matcher.cross(node, siblings, [start]).filter((end) => allowed.has(end));
    return ends[node.kind === 'list' ? ends.length - 1 : 0];
  }

  function bindNode(node: PatternNode, run: readonly T[], item?: Binding<T>): void {
    if (node.kind === 'list') return bindItems(node, run, item);
    const port = node.kind === 'variable' && node.children.length ? portIn(node, run) : undefined;
    bindings.push({ node, trees: run, port, item });
    if (node.children.length) bindSiblings(node.children, (port ?? run[0]).children, item);
  }

  function bindItems(list: PatternNode, run: readonly T[], outer?: Binding<T>): void {
    const borders = new Set([run.length, ...matcher.cross(list, run, [run.length], -1)]);
    for (let start = 0, end = 1; start < run.length; end++) {
      if (!borders.has(end) || !matcher.matches(list.children, run.slice(start, end))) continue;
      const item = { node: list, trees: run.slice(start, end), item: outer };
      bindings.push(item);
      bindSiblings(list.children, item.trees, item);
      start = end;
    }
  }

  function portIn(node: PatternNode, run: readonly T[]): T {
    const holder = run.find((tree) => matcher.fits(node, tree))!;
    return matcher.matches(node.children, holder.children) ? holder : portIn(node, holder.children);
  }

  bindSiblings(pattern, trees);
  return bindings;
}
