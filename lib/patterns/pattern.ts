/**
 * Ordered tag tree patterns, after Miyahara, Suzuki, Shoudai, Uchida, Takahashi and Ueda, "Extraction of Tag Tree
 * Patterns with Contractible Variables from Semistructured Data". The paper labels edges; here a node stands for an
 * edge or a variable together with the vertex below it. Lists are our addition.
 */

export interface PatternNode {
  /**
   * - `edge`: one child with a fitting label, whose own children fit `children`.
   * - `variable`: one or more siblings. If it has `children`, they hang from some vertex among or below those.
   * - `contractible`: any number of siblings, or none. It has no children.
   * - `list`: its children, of which at least one is an edge, over and over.
   */
  kind: 'edge' | 'variable' | 'contractible' | 'list';
  /** Of an edge: a tag, tags joined by "|", a keyword after a `"`, `WILDCARD` or `ANY_TEXT`. Otherwise empty. */
  label: string;
  children: Pattern;
  /** What its binding is called. */
  name?: string;
  /** Set on a list that may have no items. */
  optional?: boolean;
  /** The class or id that its elements had. It tells a reader where they are, and plays no part in matching. */
  hint?: string;
}

/** What hangs from a vertex, in order. A whole pattern is what hangs from the root. */
export type Pattern = readonly PatternNode[];

export const WILDCARD = '?';
/** The paper's dummy keyword, which stands for every text. */
export const ANY_TEXT = '#';

export const CONTRACTIBLE: PatternNode = { kind: 'contractible', label: '', children: [] };

export const edge = (label: string, children: Pattern = []): PatternNode => ({ kind: 'edge', label, children });
export const variable = (children: Pattern = []): PatternNode => ({ kind: 'variable', label: '', children });

export const keyword = (text: string): string => `"${text}`;
export const isKeyword = (label: string): boolean => label.startsWith('"');
export const isText = (label: string): boolean => label === ANY_TEXT || isKeyword(label);
export const isVariable = ({ kind }: PatternNode): boolean => kind === 'variable' || kind === 'contractible';

/** Whether the node leaves something open, which a match then binds. */
export function isSlot(node: PatternNode): boolean {
  return isVariable(node) || node.label === WILDCARD || node.label === ANY_TEXT;
}

/** Every node, parents first. A node's place in this list is its number. */
export function nodesOf(pattern: Pattern, found: PatternNode[] = []): PatternNode[] {
  for (const node of pattern) {
    found.push(node);
    nodesOf(node.children, found);
  }
  return found;
}

/** A copy in which no node is shared, and slots with no name take the free ones of x1, x2, … */
export function withNames(pattern: Pattern): Pattern {
  const taken = new Set(nodesOf(pattern).map((node) => node.name));
  let count = 0;
  const freeName = () => {
    while (taken.has(`x${++count}`));
    return `x${count}`;
  };
  const copy = (node: PatternNode): PatternNode => ({
    ...node,
    ...(isSlot(node) && { name: node.name ?? freeName() }),
    children: node.children.map(copy),
  });
  return pattern.map(copy);
}
