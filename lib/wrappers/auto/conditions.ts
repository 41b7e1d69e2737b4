/** What conditions mean. */
import type { PageNode } from '../../page/node.ts';
import { isSolid, type PageView } from './page-view.ts';
import type { Condition, Fact } from './rules.ts';
import { outlineOf } from './shape.ts';

export type NodeTest = (node: PageNode, view: PageView) => boolean;

const FORM_REACH = 24;

export function linkOf(node: PageNode): string | undefined {
  return node.attr('href') ?? node.attr('src');
}

/** The name of the nearest solid sibling on one side; "" for none. */
export function siblingName(node: PageNode, side: 'prev' | 'next'): string {
  let sibling = node[side];
  while (sibling && !isSolid(sibling)) sibling = sibling[side];
  return sibling?.name ?? '';
}

const TESTS: Record<Fact, (is: string) => NodeTest> = {
  tag: (is) => (node) => node.name === is,
  class: (is) => (node) => {
    const classes = node.attr('class');
    return classes === is || (classes !== undefined && classes.includes(is) && node.classes.includes(is));
  },
  /** How its address starts. */
  link: (is) => (node) => linkOf(node)?.startsWith(is) ?? false,
  nth: (is) => (node, view) => view.position(node, 'nth') === Number(is),
  nthLast: (is) => (node, view) => view.position(node, 'nthLast') === Number(is),
  depth: (is) => (node) => node.depth === Number(is),
  previous: (is) => (node) => siblingName(node, 'prev') === is,
  next: (is) => (node) => siblingName(node, 'next') === is,
  child: (is) => (node) => node.children.some(({ name }) => name === is),
  label: (is) => (node, view) => view.label(node) === is,
  labelEnd: (is) => (node, view) => view.label(node).endsWith(is),
  nextText: (is) => (node, view) => view.nextText(node) === is,
  /** How its first text starts. */
  opening: (is) => (node, view) => view.opening(node).startsWith(is),
  /** How the outline of its first text starts. */
  form: (is) => (node, view) => outlineOf(view.opening(node).slice(0, FORM_REACH)).startsWith(is),
  column: (is) => (node, view) => view.column(node) === is,
  heading: (is) => (node, view) => view.heading(node) === is,
};

export function isAttribute(fact: Condition['fact']): fact is `@${string}` {
  return fact[0] === '@';
}

export function testOf({ up, fact, is, not }: Condition): NodeTest {
  const name = fact.slice(1);
  const own: NodeTest = isAttribute(fact) ? (node) => node.attr(name) === is : TESTS[fact](is);
  const placed = up === undefined ? own : up === 'any' ? onAnyAncestor(own) : onAncestor(own, up);
  return not ? (node, view) => !placed(node, view) : placed;
}

function onAncestor(test: NodeTest, levels: number): NodeTest {
  return (node, view) => {
    let ancestor: PageNode | null = node;
    for (let level = 0; ancestor && level < levels; level++) ancestor = ancestor.parent;
    return ancestor !== null && ancestor.type === 'tag' && test(ancestor, view);
  };
}

function onAnyAncestor(test: NodeTest): NodeTest {
  return (node, view) => {
    for (let ancestor = node.parent; ancestor?.type === 'tag'; ancestor = ancestor.parent) {
      if (test(ancestor, view)) return true;
    }
    return false;
  };
}

export function conditionKey({ up, fact, is, not }: Condition): string {
  return `${not ? '!' : ''}${up ?? 0} ${fact} ${is}`;
}
