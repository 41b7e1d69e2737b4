import type { Span } from './span.ts';

export interface Attribute {
  name: string;
  value: string;
}

/** The `foreignNamespace` of every element of an XML document. */
export const XML_NAMESPACE = 'xml';

export const NO_ATTRIBUTES: Attribute[] = [];
const NO_CHILDREN: PageNode[] = [];

/** Deeper elements become siblings, as in Chromium, so recursion over a tree is always safe. */
export const MAX_DEPTH = 512;

/**
 * An element, a run of text or the root. Comments and doctypes are left out.
 *
 * A text node is one unbroken run of source, so two may be adjacent where a comment or a stray tag parts them.
 * The members follow domhandler's names, which lets cheerio select on this tree as it stands.
 */
export class PageNode implements Span {
  parent: PageNode | null = null;
  children: PageNode[];
  /** Position in `tree.nodes`, which is document order. */
  id = 0;
  /** The id of the last descendant: the subtree is `tree.nodes.slice(id, lastId + 1)`. */
  lastId = 0;
  /** Position among the parent's children. */
  index = 0;
  depth = 0;
  /** The whole node, tags included. An element that the parser implied spans its children. */
  start = -1;
  end = -1;
  /** What lies between the tags. */
  innerStart = -1;
  innerEnd = -1;
  /** Set for SVG and MathML elements. */
  foreignNamespace: string | undefined = undefined;

  constructor(
    readonly type: 'root' | 'tag' | 'text',
    /** The tag name (lower case in HTML), "#text" or "#root". */
    readonly name: string,
    public attrs: Attribute[] = NO_ATTRIBUTES,
    /** A text node's characters, entities decoded and white space as written. */
    public data = '',
  ) {
    this.children = type === 'text' ? NO_CHILDREN : [];
  }

  attr(name: string): string | undefined {
    const { attrs } = this;
    for (let i = 0; i < attrs.length; i++) if (attrs[i].name === name) return attrs[i].value;
    return undefined;
  }

  get attribs(): Record<string, string> {
    return Object.fromEntries(this.attrs.map(({ name, value }) => [name, value]));
  }

  get classes(): string[] {
    return this.attr('class')?.match(/\S+/g) ?? [];
  }

  /** The children that are elements. */
  get elements(): PageNode[] {
    return this.children.filter((child) => child.type === 'tag');
  }

  get prev(): PageNode | null {
    return this.parent?.children[this.index - 1] ?? null;
  }

  get next(): PageNode | null {
    return this.parent?.children[this.index + 1] ?? null;
  }

  /** True of the node itself too. */
  contains(other: PageNode): boolean {
    return this.id <= other.id && other.id <= this.lastId;
  }

  /** The nearest of the node and its ancestors that passes the test. */
  closest(test: (node: PageNode) => boolean): PageNode | null {
    return test(this) ? this : (this.parent?.closest(test) ?? null);
  }
}

export function commonAncestor(a: PageNode, b: PageNode): PageNode {
  return a.closest((node) => node.contains(b)) ?? a;
}
