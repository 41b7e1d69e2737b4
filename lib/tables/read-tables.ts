import { linkResolver } from '../page/metadata.ts';
import type { PageNode } from '../page/node.ts';
import type { Page } from '../page/page.ts';
import type { Value } from '../page/span.ts';
import { valueOf } from '../page/values.ts';
import { isHidden, textOf } from '../page/visible-text.ts';
import { sumBy } from '../support/collections.ts';
import { InputError } from '../support/errors.ts';
import { hashOf } from '../support/hash.ts';
import { contentsOf, readCell, type CellContents } from './cells.ts';
import { judgeDefinitions, layOutDefinitions } from './definition-list.ts';
import { judgeKind } from './kind.ts';
import { compact, layOutTable, type Layout } from './layout.ts';
import { findStructure } from './structure.ts';
import type { Direction, Table, TableKind } from './table.ts';

export interface Overrule {
  kind?: TableKind;
  direction?: Direction;
}

export interface TableOptions {
  /** With `true`, layout tables come too. With `outline`, they come without their cells, which are costly. */
  layout?: boolean | 'outline';
  /** By signature. */
  overrules?: Record<string, Overrule>;
}

/** A grid may be this much larger than what was written, counted in slots and characters. */
const [MOST_GROWTH, FREE_SIZE] = [20, 20_000];
const MOST_SIZE = 20e6;
const HOME_PAGE = /^(?:(?:https?:)?\/\/[^/?#]+\/?|\/)(?:index\.\w+)?$/i;
const HEADINGS = new Set(['h1', 'h2', 'h3', 'h4', 'h5', 'h6']);

/** A page's tables in document order, with the definition lists that list properties. */
export function readTables(page: Page, { layout: withLayout = false, overrules = {} }: TableOptions = {}): Table[] {
  if (page.kind !== 'html' || !/<(?:table|dl)[\s>]/i.test(page.text)) return [];
  const { nodes } = page.tree;
  const tables: Table[] = [];
  let resolve: ((link: string) => string) | undefined;
  const resolveLink = (link: string) => (resolve ??= linkResolver(page))(link);
  let [heading, pageHeading] = [undefined as PageNode | undefined, nodes.find((node) => node.name === 'title')];

  for (let id = 0; id < nodes.length; id++) {
    const node = nodes[id];
    if (node.type !== 'tag') continue;
    // A table in a closed tab or panel is still the page's, so only what can never show is passed over.
    if (node.name === 'template' || node.name === 'noscript') id = node.lastId;
    else if (HEADINGS.has(node.name) && !isHidden(node) && textOf(node)) {
      heading = node;
      if ((node.name === 'h1' && !isLogo(node)) || pageHeading === undefined) pageHeading = node;
    } else if ((node.name === 'table' || node.name === 'dl') && !node.foreignNamespace) {
      const judged = judge(node, overrules);
      if (!judged || (judged.kind === 'layout' && !withLayout)) continue;
      const { tag, kind, reason, signature, placed } = judged;
      const caption = node.children.find((child) => child.name === 'caption') ?? heading;
      const subject: Value = (pageHeading && valueOf(pageHeading, page.text)) ?? { text: page.name, start: 0, end: 0 };
      const title = caption ? textOf(caption) : '';
      const isOutline = kind === 'layout' && withLayout === 'outline';
      const { height, width, cells, structure } = isOutline
        ? { height: placed.height, width: placed.width, cells: [], structure: undefined }
        : readBody(judged, page.text, resolveLink);
      tables.push({
        tag,
        kind,
        reason,
        signature,
        start: node.start,
        end: node.end,
        title,
        subject,
        height,
        width,
        cells,
        structure,
      });
    }
  }
  return tables;
}

type Judged = NonNullable<ReturnType<typeof judge>>;

function readBody({ kind, placed, contents, direction }: Judged, source: string, resolve: (link: string) => string) {
  const { cells: places, height, width } = withinLimits(placed, contents);
  const cells = places.map((place, index) => readCell(place, contents[index], source, resolve));
  if (kind === 'layout') return { height, width, cells, structure: undefined };
  const tints = new Map(cells.map((cell, index) => [cell, tintOf(places[index].node)]));
  return { height, width, cells, structure: findStructure({ height, width, cells }, tints, direction) };
}

/** A heading that leads to a home page names the site, and not what the page is about. */
function isLogo(heading: PageNode): boolean {
  const links = [...contentsOf(heading).anchors, heading.closest((node) => node.name === 'a')];
  return links.some((link) => HOME_PAGE.test(link?.attr('href') ?? ''));
}

function judge(node: PageNode, overrules: Record<string, Overrule>) {
  const tag = node.name as Table['tag'];
  const placed = tag === 'table' ? layOutTable(node) : layOutDefinitions(node);
  if (tag === 'dl' && placed.height < 2) return undefined;
  const contents = placed.cells.map((cell) => contentsOf(cell.node));
  const verdict = tag === 'table' ? judgeKind(node, placed, contents) : judgeDefinitions(placed, contents);
  if (!verdict) return undefined;
  const firstLabel = placed.cells.find((_, index) => contents[index].characters && !contents[index].tables);
  const signature = signatureOf(node, firstLabel ? textOf(firstLabel.node) : '');
  const { kind = verdict.kind, direction = tag === 'dl' ? 'columns' : undefined }: Overrule =
    overrules[signature] ?? {};
  return {
    tag,
    kind,
    reason: kind === verdict.kind ? verdict.reason : 'You said so.',
    signature,
    direction,
    placed,
    contents,
  };
}

/** Notebooks hold these, so this is part of their format. */
function signatureOf(table: PageNode, firstLabel: string): string {
  const path = [table.attr('class') ?? ''];
  for (let node: PageNode | null = table; node; node = node.parent) path.push(node.name);
  return hashOf(JSON.stringify([path, firstLabel])).slice(0, 12);
}

function tintOf(cell: PageNode): string {
  const colour = (node: PageNode | null) =>
    node?.attr('bgcolor') ?? /background[^;]*/i.exec(node?.attr('style') ?? '')?.[0] ?? node?.attr('class');
  return (colour(cell) ?? colour(cell.parent) ?? '').toLowerCase();
}

/** Spans that would blow the grid up lose the columns that hold nothing of their own. What is still too large is refused. */
function withinLimits(layout: Layout, contents: CellContents[]): Layout {
  const sizeOf = ({ height, width, cells }: Layout) =>
    height * width +
    sumBy(cells.keys(), (index) => cells[index].rowSpan * cells[index].columnSpan * (contents[index].characters + 1));
  const written = sumBy(contents, ({ characters }) => characters + 1);
  if (sizeOf(layout) <= FREE_SIZE + MOST_GROWTH * written) return layout;
  const compacted = compact(layout.cells);
  if (sizeOf(compacted) <= MOST_SIZE + MOST_GROWTH * written) return compacted;
  throw new InputError(
    `a table of ${layout.cells.length} cells would fill a grid of ${compacted.height} by ${compacted.width}, which is past the limit`,
  );
}
