/** A page as the lines that a reader sees, each with what its markup says about its place in the outline. */
import type { PageNode } from '../page/node.ts';
import type { Page } from '../page/page.ts';
import { parseHtml } from '../page/parse-html.ts';
import type { Value } from '../page/span.ts';
import { TextMap } from '../page/text-map.ts';
import type { PageTree } from '../page/tree.ts';
import { isBlock, isHidden, textOf } from '../page/visible-text.ts';

export interface Line {
  text: string;
  slice: (from: number, to: number) => Value;
  /** 1 to 6 in a heading element, else 0. */
  heading: number;
  /** How many lists, definitions and later cells of a row hold it. */
  depth: number;
  /** Whether it is the first line of a list's item. */
  opensItem: boolean;
  bold: boolean;
  /** The length of the link or the emphasis that it starts with. */
  lead: number;
  afterRule: boolean;
  /** Lines that only line breaks part have the same number. */
  paragraph: number;
  /** Its links and images. */
  references: PageNode[];
}

const LISTS = new Set(['ul', 'ol', 'dl', 'dir', 'menu']);
const ITEMS = new Set(['li', 'dt', 'dd']);
const BOLD = new Set(['b', 'strong', 'th']);
const LEADS = new Set(['a', 'b', 'strong', 'i', 'em', 'cite']);
/** No unit is this long, so a longer line is cut at a space, which bounds the work on one. */
const LONGEST_LINE = 4000;

interface Context {
  heading: number;
  depth: number;
  bold: boolean;
  preformatted: boolean;
  lead?: PageNode;
}

function contextIn(node: PageNode, outer: Context): Context {
  const { name, parent } = node;
  const isLaterCell = name === 'td' && parent?.children.find((cell) => cell.type === 'tag') !== node;
  const indents = LISTS.has(name) || name === 'dd' || isLaterCell || (name === 'li' && !LISTS.has(parent?.name ?? ''));
  return {
    // A heading that was never closed holds the lists that follow it.
    heading: /^h[1-6]$/.test(name) ? Number(name[1]) : indents ? 0 : outer.heading,
    depth: outer.depth + Number(indents),
    bold: outer.bold || BOLD.has(name),
    preformatted: outer.preformatted || name === 'pre',
    lead: outer.lead ?? (LEADS.has(name) ? node : undefined),
  };
}

/** A page of frames has its own text only in `noframes`, which a browser does not parse. Blanking keeps every span. */
function treeOf(page: Page): PageTree {
  if (page.kind !== 'html' || !page.tree.all('frameset').length) return page.tree;
  return parseHtml(page.text.replace(/<\/?(?:frameset|frame|noframes)\b[^>]*>/gi, (tag) => ' '.repeat(tag.length)));
}

export function linesOf(page: Page): Line[] {
  const lines: Line[] = [];
  let runs: { run: PageNode; context: Context }[] = [];
  let references: PageNode[] = [];
  let [paragraph, opensItem, afterRule] = [0, false, false];

  function endLine(): void {
    const shown = runs.filter(({ run }) => /[\p{L}\p{N}]/u.test(run.data));
    if (shown.length) {
      const { heading, depth, lead, preformatted } = shown[0].context;
      const map = new TextMap(
        runs.map(({ run }) => run),
        page.text,
      );
      const bold = shown.every(({ context }) => context.bold);
      const leadText = lead ? textOf(runs.filter(({ context }) => context.lead === lead).map(({ run }) => run)) : '';
      for (const [start, end, newParagraph] of piecesOf(map, page.text, preformatted)) {
        const text = map.text.slice(start, end);
        const slice = (from: number, to: number) => map.slice(start + from, start + to);
        const lead = leadText && !start ? Math.min(text.length, text.indexOf(leadText) + leadText.length) : 0;
        paragraph += Number(newParagraph);
        lines.push({ text, slice, heading, depth, opensItem, bold, lead, afterRule, paragraph, references });
        references = [];
        opensItem = afterRule = false;
      }
    }
    runs = [];
  }

  function visit(node: PageNode, outer: Context): void {
    if (node.type === 'text') return void runs.push({ run: node, context: outer });
    if (isHidden(node) || node.name === 'nav' || node.name === 'select') return;
    const breaks = isBlock(node);
    const boundary = () => {
      if (!breaks) return;
      endLine();
      if (node.name !== 'br') paragraph++;
    };
    boundary();
    opensItem ||= ITEMS.has(node.name);
    afterRule ||= node.name === 'hr' || node.name === 'footer';
    if (node.name === 'a' || node.name === 'img') references.push(node);
    const context = contextIn(node, outer);
    for (const child of node.children) visit(child, context);
    boundary();
  }

  visit(treeOf(page).root, { heading: 0, depth: 0, bold: false, preformatted: page.kind === 'text' });
  endLine();
  lines.at(-1)?.references.push(...references);
  return lines;
}

/** The ranges of a block's text that are lines, and whether an empty line comes before each. */
function* piecesOf(map: TextMap, source: string, preformatted: boolean): Generator<[number, number, boolean]> {
  const { text } = map;
  let [from, afterGap] = [0, false];
  if (preformatted || text.length > LONGEST_LINE) {
    for (const { index, 0: mark } of text.matchAll(/[ 。]/g)) {
      if (index + 1 === text.length) break;
      const gap = preformatted
        ? source.slice(map.slice(index, index + 1).start, map.slice(index + 1, index + 2).start)
        : '';
      if (index === from || (!gap.includes('\n') && index - from < LONGEST_LINE)) continue;
      yield [from, mark === ' ' ? index : index + 1, afterGap];
      [from, afterGap] = [index + 1, /\n\s*\n/.test(gap)];
    }
  }
  yield [from, text.length, afterGap];
}
