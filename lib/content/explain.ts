/** Says of each part of a page whether it is kept, why, and what would change that across the site. */
import type { Page } from '../page/page.ts';
import type { Span } from '../page/span.ts';
import { sumBy } from '../support/collections.ts';
import { truncate } from '../support/strings.ts';
import { readPage, type Reading } from './content.ts';
import type { Removal } from './divide.ts';
import { commonLinesOf } from './lines.ts';
import type { ContentModel, Slot, Template } from './model.ts';
import type { Line } from './outline.ts';
import { selectorOf } from './overrides.ts';

/** Consecutive lines that are kept or removed for one reason. */
export interface Part extends Span {
  kept: boolean;
  /** Shortened if long. */
  text: string;
  /** In characters. */
  length: number;
  /** "The same text on 48 of 50 pages". */
  reason: string;
  /** For `keep` or `drop`. */
  selector: string;
  /** Whether the user's choice of that selector decided it. */
  chosen: boolean;
  /** How many pages have its slot, and so would change with it; null if the slot is unknown. */
  reach: { pages: number; estimated: boolean } | null;
}

const EXCERPT_LENGTH = 300;

const CAUSES: Record<Removal['cause'], string> = {
  repeated: 'Repeated text',
  links: 'Links to other pages',
  dates: 'A date or byline',
  teasers: 'Teasers for other pages',
  navigation: 'Navigation',
  promotion: 'Sharing, advertising or related links',
  comments: 'Comments on the article',
  control: 'A control or hidden label',
  byline: 'A byline or other details',
  aside: 'A sidebar or footer',
  outside: 'Apart from the title and body',
  'not-prose': 'Beside the body, and not prose',
  echo: 'The title again',
  chosen: 'Dropped by your choice',
  readability: 'Left out by Readability',
};

/** All of a page's visible text, in order, as kept and removed parts. */
export async function explainContent(model: ContentModel, page: Page): Promise<Part[]> {
  const reading = await readPage(model, page);
  const { lines, removals, choices } = reading;
  const boxAt = (index: number) => removals[index]?.box ?? lines[index].box;
  const isSame = (a: number, b: number) =>
    removals[a]?.cause === removals[b]?.cause &&
    choices[a] === choices[b] &&
    (choices[a] !== undefined || boxAt(a) === boxAt(b));
  const parts: Part[] = [];
  for (let from = 0, to = 1; from < lines.length; from = to++) {
    while (to < lines.length && isSame(from, to)) to++;
    parts.push(partOf(reading, from, to, model.template));
  }
  return parts;
}

function partOf(reading: Reading, from: number, to: number, template: Template | undefined): Part {
  const lines = reading.lines.slice(from, to);
  const removal = reading.removals[from];
  const choice = reading.choices[from];
  const box = removal?.box ?? lines[0].box;
  const text = lines.map((line) => line.text).join('\n');
  const reason = removal ? whyRemoved(removal, lines, reading, template) : whyKept(lines[0], reading, Boolean(choice));
  return {
    start: lines[0].first.start,
    end: lines.at(-1)!.last.end,
    kept: !removal,
    text: truncate(text, EXCERPT_LENGTH),
    length: text.length,
    reason,
    selector: choice?.selector ?? selectorOf(box, reading.slots),
    chosen: choice !== undefined,
    reach: reachOf(reading.slots.get(box), template),
  };
}

function reachOf(slot: Slot | undefined, template: Template | undefined): Part['reach'] {
  if (!slot || !template) return null;
  const { pages, sitePages } = template;
  return { pages: Math.round((slot.pages * sitePages) / pages), estimated: sitePages > pages };
}

function whyKept(line: Line, { title, method }: Reading, chosen: boolean): string {
  if (chosen) return 'Kept by your choice';
  if (line === title) return 'The title';
  return method === 'readability' ? 'Kept by Readability' : 'The page’s own text';
}

function whyRemoved({ cause, box, pages }: Removal, lines: Line[], { slots }: Reading, template?: Template): string {
  if (!template || cause === 'chosen' || cause === 'readability') return CAUSES[cause];
  const onPages = (count: number) =>
    `on ${count} of ${template.pages} ${template.sitePages > template.pages ? 'sampled pages' : 'pages'}`;
  const isGeneral = cause === 'repeated' || cause === 'outside' || cause === 'not-prose';
  const sameText = pages ?? (isGeneral ? pagesWithMostOf(lines, template) : 0);
  if (sameText) return `The same text ${onPages(sameText)}`;
  const slot = slots.get(box);
  return slot ? `${CAUSES[cause]}, in a slot ${onPages(slot.pages)}` : CAUSES[cause];
}

/** The number of pages that have at least half of this text, or 0 if few do. */
function pagesWithMostOf(lines: Line[], template: Template): number {
  const common = commonLinesOf(template);
  const counted = lines
    .map(({ key, size }) => ({ size, pages: common.get(key) ?? 0 }))
    .sort((a, b) => b.pages - a.pages);
  let half = sumBy(lines, ({ size }) => size) / 2;
  return counted.find(({ size }) => (half -= size) < 0)!.pages;
}
