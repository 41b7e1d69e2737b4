/** A pattern as the items that the tree and the outline draw. */
import { isBindable, pathsOf, suggestedNames } from '@/lib/patterns/address.ts';
import { isKeyword, isSlot, type Pattern, type PatternNode } from '@/lib/patterns/pattern.ts';
import { truncate } from '@/lib/support/strings.ts';

const KEYWORD_LENGTH = 28;

export type Look = 'tag' | 'keyword' | 'wildcard' | 'variable' | 'contractible' | 'list';

export interface Item {
  /** The node's number, and the item's index. */
  number: number;
  node: PatternNode;
  parent: Item | undefined;
  children: Item[];
  depth: number;
  /** How many nodes lie below it. */
  below: number;
  /** Whether it or anything below it varies. */
  varies: boolean;
  look: Look;
  text: string;
  path: string;
  /** What to call its column, if it can be one. */
  columnName: string | undefined;
}

export function itemsOf(pattern: Pattern): Item[] {
  const [paths, names] = [pathsOf(pattern), suggestedNames(pattern)];
  const items: Item[] = [];
  const add = (node: PatternNode, parent?: Item): Item => {
    const number = items.length;
    const item: Item = {
      number,
      node,
      parent,
      children: [],
      depth: parent ? parent.depth + 1 : 0,
      below: 0,
      varies: isSlot(node),
      ...appearanceOf(node),
      path: paths[number],
      columnName: isBindable(node) ? names[number] : undefined,
    };
    items.push(item);
    item.children = node.children.map((child) => add(child, item));
    item.below = items.length - number - 1;
    item.varies ||= item.children.some(({ varies }) => varies);
    return item;
  };
  for (const node of pattern) add(node);
  return items;
}

function appearanceOf(node: PatternNode): Pick<Item, 'look' | 'text'> {
  const { kind, label, name = '', optional } = node;
  if (kind === 'list') return { look: kind, text: optional ? 'list *' : 'list +' };
  if (kind !== 'edge') return { look: kind, text: name };
  if (isSlot(node)) return { look: 'wildcard', text: `${label} ${name}` };
  if (isKeyword(label)) return { look: 'keyword', text: `“${truncate(label.slice(1), KEYWORD_LENGTH)}”` };
  return { look: 'tag', text: label };
}

export const DESCRIPTIONS: Record<Look, string> = {
  tag: 'An element that is always there',
  keyword: 'Text that never changes',
  wildcard: 'One text or element, whatever it says',
  variable: 'A variable: one or more of anything',
  contractible: 'A contractible variable: anything, or nothing',
  list: 'A list: what is below it repeats',
};

export function ancestorsOf({ parent }: Item): Item[] {
  const ancestors: Item[] = [];
  for (let above = parent; above; above = above.parent) ancestors.push(above);
  return ancestors;
}
