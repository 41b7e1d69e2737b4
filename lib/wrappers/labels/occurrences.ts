/** Every place where a page has some text: in what shows, in what is hidden, and in attributes. */
import type { PageNode } from '../../page/node.ts';
import type { Page } from '../../page/page.ts';
import { rawOffsets } from '../../page/run-offsets.ts';
import type { Span, Value } from '../../page/span.ts';
import { TextMap } from '../../page/text-map.ts';
import type { PageTree } from '../../page/tree.ts';
import { attributeValue } from '../../page/values.ts';
import { collapseSpace, isHidden } from '../../page/visible-text.ts';
import { getOrSet } from '../../support/collections.ts';
import { partitionPoint } from '../sorted.ts';
import { looseMatches } from './loose-match.ts';

export interface Occurrence extends Value {
  /** The text node that it starts in, or the element whose attribute holds it. */
  node: PageNode;
  attribute?: string;
  hidden: boolean;
  /** How many of its two ends are also the ends of a text node, a line of plain text or an attribute. */
  flushEnds: number;
  /** Whether it starts or ends in the middle of a word or a number. */
  splitsWord: boolean;
}

/** Text that does not show: a hidden text node or an attribute, from `offset` in the joined text of them all. */
interface Aside {
  offset: number;
  node: PageNode;
  attribute?: string;
}

const SEPARATOR = '\0';
/** A letter or a digit that is cut out of a long page this often is no use to anyone. */
const MOST_OCCURRENCES = 20_000;
const SHORTEST_FRAGMENT = 8;
/** Scripts without spaces between words have no word to split. */
const WORD_PAIR = /^(?:[\p{Script=Latin}\p{Script=Greek}\p{Script=Cyrillic}]{2}|\d\d)$/u;

const finders = new WeakMap<PageTree, Finder>();

/** In page order. If the page does not have the text exactly, the places that have it as a spreadsheet would retype it. */
export function occurrencesOf(page: Page, text: string): Occurrence[] {
  return getOrSet(finders, page.tree, () => new Finder(page.tree, page.kind === 'text')).find(collapseSpace(text));
}

class Finder {
  private readonly shown: TextMap;
  private readonly leaves: PageNode[] = [];
  private readonly asides: Aside[] = [];
  private asideText = '';
  private readonly found = new Map<string, Occurrence[]>();

  constructor(
    private readonly tree: PageTree,
    private readonly plain: boolean,
  ) {
    this.shown = new TextMap(tree.root, tree.source);
    let hiddenUntil = -1;
    for (const node of tree.nodes) {
      if (node.id > hiddenUntil && isHidden(node)) hiddenUntil = node.lastId;
      for (const { name, value } of node.attrs) this.addAside(value, node, name);
      if (node.type !== 'text') continue;
      if (node.id > hiddenUntil) this.leaves.push(node);
      else if (node.parent?.name !== 'style') this.addAside(node.data, node);
    }
    this.leaves.sort((a, b) => a.start - b.start);
  }

  find(text: string): Occurrence[] {
    return getOrSet(this.found, text, () => {
      if (!text) return [];
      const exact = this.search((haystack) => exactMatches(haystack, text));
      if (exact.some(({ splitsWord }) => !splitsWord)) return exact;
      const loose = this.search((haystack) => looseMatches(haystack, text)).filter(({ splitsWord }) => !splitsWord);
      // A short text that is only ever part of a word, as 12 is of 2012, is not on the page.
      return loose.length || text.length < SHORTEST_FRAGMENT ? loose : exact;
    });
  }

  private addAside(text: string, node: PageNode, attribute?: string): void {
    this.asides.push({ offset: this.asideText.length, node, attribute });
    this.asideText += collapseSpace(text) + SEPARATOR;
  }

  private search(matches: (haystack: string) => Span[]): Occurrence[] {
    return [
      ...matches(this.shown.text).map((range) => this.shownAt(range)),
      ...matches(this.asideText).map((range) => this.asideAt(range)),
    ].sort((a, b) => a.start - b.start);
  }

  private shownAt(range: Span): Occurrence {
    const { source } = this.tree;
    const value = this.shown.slice(range.start, range.end);
    const leafAt = (offset: number) => this.leaves[partitionPoint(this.leaves, ({ start }) => start <= offset) - 1];
    const [node, last] = [leafAt(value.start), leafAt(value.end - 1)];
    const from = this.plain ? source.lastIndexOf('\n', value.start) + 1 : node.start;
    const lineEnd = this.plain ? source.indexOf('\n', value.end) : -1;
    const margins = [source.slice(from, value.start), source.slice(value.end, lineEnd < 0 ? last.end : lineEnd)];
    const [opens, closes] = margins.map((margin) => /^(?:\s|&nbsp;|&#160;)*$/.test(margin));
    const { text } = this.shown;
    const splitsWord = (!opens && insideWord(text, range.start)) || (!closes && insideWord(text, range.end));
    return { ...value, node, hidden: false, flushEnds: Number(opens) + Number(closes), splitsWord };
  }

  private asideAt(range: Span): Occurrence {
    const { asideText: text, tree } = this;
    const { offset, node, attribute } = this.asides[partitionPoint(this.asides, (a) => a.offset <= range.start) - 1];
    const whole = attribute ? attributeValue(node, attribute, tree.source)! : { ...node, text: node.data };
    return {
      ...partOf(whole, range.start - offset, range.end - offset, tree.source),
      node,
      attribute,
      hidden: !attribute,
      flushEnds: Number(range.start === offset) + Number(text[range.end] === SEPARATOR),
      splitsWord: insideWord(text, range.start) || insideWord(text, range.end),
    };
  }
}

/** Characters `[from, to)` of an attribute's or a text node's value, counted after its white space is collapsed. */
export function partOf(whole: Value, from: number, to: number, source: string): Value {
  const { text, start, end } = whole;
  const collapsed = collapseSpace(text);
  const [first, last] = collapsed === text ? [from, to] : [uncollapsed(text, from), uncollapsed(text, to - 1) + 1];
  const offsets = text.length === end - start || start === end ? null : rawOffsets(source.slice(start, end), text);
  const place = (index: number) => Math.min(end, start + (offsets ? offsets[index] : index));
  return { text: collapsed.slice(from, to), start: place(first), end: place(last) };
}

function uncollapsed(text: string, index: number): number {
  let passed = 0;
  for (const { 0: word, index: at } of text.matchAll(/\S+/g)) {
    if (index <= passed + word.length) return at + index - passed;
    passed += word.length + 1;
  }
  return text.length;
}

function exactMatches(haystack: string, text: string): Span[] {
  const found: Span[] = [];
  for (let at = haystack.indexOf(text); at >= 0; at = haystack.indexOf(text, at + 1)) {
    if (found.push({ start: at, end: at + text.length }) === MOST_OCCURRENCES) break;
  }
  return found;
}

function insideWord(text: string, index: number): boolean {
  if (index === 0) return false;
  const inNumber = /^.?\d(?:\.\d|,\d\d)/.test(text.slice(Math.max(0, index - 2), index + 3));
  const pair = text.slice(index - 1, index + 1);
  return inNumber || (WORD_PAIR.test(pair) && !/^\p{Ll}\p{Lu}/u.test(pair));
}
