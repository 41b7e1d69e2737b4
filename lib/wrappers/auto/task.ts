/** What a search for one field's rule is given. */
import type { PageNode } from '../../page/node.ts';
import type { Page } from '../../page/page.ts';
import type { Span, Value } from '../../page/span.ts';
import { countAll, getOrSet } from '../../support/collections.ts';
import type { Example } from '../method.ts';
import { partitionPoint } from '../sorted.ts';
import { labelOf, type PageView } from './page-view.ts';
import type { Scope } from './scopes.ts';

/** A scope, with what the labels say about the field in it. */
export interface Trial extends Scope {
  page: Page;
  field: string;
  /** Undefined where nobody has said. */
  wanted?: Value[];
  /** Whether any occurrence of a wanted text will do. */
  typed?: boolean;
  /** Set where the user may have passed over some values. */
  gappy?: boolean;
  rejected?: Span[];
}

/** One value of a scope, all of them, or the values that mark a page's records. */
export type Mode = 'one' | 'all' | 'records';

/** What is on more than this share of the pages is taken for the template's. */
export const TEMPLATE_SHARE = 0.3;

/** Which texts are the template's, as the sampled pages tell. */
export class Site {
  private readonly shares = new Map<string, number>();

  /** Labelled values that recur, as "In stock" does. They look like the template, but a rule must not lean on them. */
  readonly recurringValues: string[];

  constructor(
    readonly views: PageView[],
    examples: Example[],
  ) {
    const values = examples.flatMap(({ records }) => records.flatMap((record) => Object.values(record).flat()));
    const counts = countAll(values.map(({ text }) => labelOf(text)));
    const recurs = ([text, count]: [string, number]) => count > 1 || this.commonness(text) > TEMPLATE_SHARE;
    this.recurringValues = [...counts]
      .filter(recurs)
      .map(([text]) => text)
      .sort();
  }

  /** The share of the other pages that have a text which one page has. */
  commonness(text: string): number {
    return getOrSet(this.shares, text, () => {
      const label = labelOf(text);
      const holders = this.views.filter((view) => view.allTexts().has(label)).length;
      return Math.max(0, holders - 1) / Math.max(2, this.views.length - 1);
    });
  }
}

/** The deepest node at the start of a span: a text node, or the element whose tag it is in. */
export function nodeAtStart({ tree }: PageView, { start }: Span): PageNode {
  const holds = (node?: PageNode) => node !== undefined && node.start <= start && start < node.end;
  for (let node = tree.root; ;) {
    const { children } = node;
    // Children are in source order unless a browser would have moved some.
    const likely = children[partitionPoint(children, (child) => child.start <= start) - 1];
    const inner = holds(likely) ? likely : children.find(holds);
    if (!inner) return node;
    node = inner;
  }
}
