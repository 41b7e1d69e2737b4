/** Pages as the ordered, labelled trees that patterns speak of. */
import { XML_NAMESPACE, type PageNode } from '../page/node.ts';
import { collapseSpace } from '../page/visible-text.ts';
import { getOrSet } from '../support/collections.ts';
import { detached } from '../support/strings.ts';
import { ANY_TEXT, isKeyword, keyword } from './pattern.ts';

export interface Tree {
  label: string;
  children: readonly Tree[];
  /** The element's first class, or its id. It guides alignment only. */
  hint: string;
}

/** A tree that knows where its page has it. */
export interface PlacedTree extends Tree {
  children: readonly PlacedTree[];
  /** An element is both. A text may be several adjacent runs. */
  first: PageNode;
  last: PageNode;
}

/** Tags whose content is code, not the document. */
const CODE = new Set(['script', 'style', 'noscript', 'template']);
const NO_CHILDREN: readonly never[] = [];

/** The trees of a run of siblings, without code and without texts that are only white space. */
export function readTrees(nodes: readonly PageNode[]): PlacedTree[] {
  const trees: PlacedTree[] = [];
  for (let index = 0; index < nodes.length; index++) {
    const first = nodes[index];
    if (first.type === 'text') {
      let data = first.data;
      while (nodes[index + 1]?.type === 'text') data += nodes[++index].data;
      if (!/\S/.test(data)) continue;
      trees.push({ label: keyword(collapseSpace(data)), children: NO_CHILDREN, hint: '', first, last: nodes[index] });
    } else if (first.foreignNamespace === XML_NAMESPACE || !CODE.has(first.name)) {
      trees.push({ label: first.name, children: readTrees(first.children), hint: hintOf(first), first, last: first });
    }
  }
  return trees;
}

/** Digits are left out, since they mostly number the records. */
function hintOf(element: PageNode): string {
  const names = element.attr('class') || element.attr('id');
  return names ? (/[^\s\d]+/.exec(names)?.[0] ?? '') : '';
}

/** A tree of which a `Forest` holds one copy, so equal subtrees are the same object. */
export interface Shape extends Tree {
  children: readonly Shape[];
  id: number;
  size: number;
  /** Its first keyword, or "". */
  lead: string;
}

export interface Reading {
  /** With `ignore`, every text is the same dummy keyword, as in the paper's experiments. By default `keep`. */
  text?: 'keep' | 'ignore';
  /** Sets of tags to treat as one, such as `[['b', 'strong']]`. */
  equalTags?: readonly (readonly string[])[];
}

/** Interns trees. It keeps nothing of the pages that they came from. */
export class Forest {
  private readonly shapes = new Map<string, Shape>();
  private readonly tagClasses = new Map<string, string>();

  constructor(private readonly reading: Reading = {}) {
    for (const tags of reading.equalTags ?? []) {
      // Sets that share a tag are one set.
      const members = new Set(tags.flatMap((tag) => this.tagClasses.get(tag)?.split('|') ?? tag));
      for (const tag of members) this.tagClasses.set(tag, [...members].join('|'));
    }
  }

  add(tree: Tree): Shape {
    const label = this.labelOf(tree);
    const children = tree.children.map((child) => this.add(child));
    const key = isKeyword(label) && !children.length ? label : `${idsOf(children)} ${tree.hint} ${label}`;
    return this.shapes.get(key) ?? this.create(detached(key), detached(label), detached(tree.hint), children);
  }

  private labelOf({ label }: Tree): string {
    if (isKeyword(label)) return this.reading.text === 'ignore' ? ANY_TEXT : label;
    return this.tagClasses.get(label) ?? label;
  }

  private create(key: string, label: string, hint: string, children: Shape[]): Shape {
    let size = 1;
    let lead = isKeyword(label) ? label : '';
    for (const child of children) {
      size += child.size;
      lead ||= child.lead;
    }
    const shape = { label, children, hint, id: this.shapes.size, size, lead };
    this.shapes.set(key, shape);
    return shape;
  }
}

function idsOf(shapes: readonly Shape[]): string {
  let ids = '';
  for (const { id } of shapes) ids += `${id},`;
  return ids;
}

/** One of each sequence of shapes. */
export function distinct<Shapes extends readonly Shape[]>(sequences: readonly Shapes[]): Shapes[] {
  const byIds = new Map<string | number, Shapes>();
  for (const shapes of sequences) getOrSet(byIds, shapes.length === 1 ? shapes[0].id : idsOf(shapes), () => shapes);
  return [...byIds.values()];
}
