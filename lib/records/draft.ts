/** Drafts tables from pages with no labels. */
import { languageOf } from '../page/metadata.ts';
import type { Page } from '../page/page.ts';
import { meanBy, unique } from '../support/collections.ts';
import { sample } from '../support/random.ts';
import { checkpoint, type Run } from '../support/run.ts';
import { truncate } from '../support/strings.ts';
import { columnsOf } from './columns.ts';
import { clusterLayouts, landmarksOf, layoutFor, samplePages } from './layouts.ts';
import { findListChoices, type ListChoice } from './list-choices.ts';
import { listFields } from './list-fields.ts';
import { textOfRange } from './list-records.ts';
import { pageFields } from './page-fields.ts';
import { isListPage } from './page-kinds.ts';
import { readRecords, type Cells } from './read-records.ts';
import type { Layout } from './rules.ts';
import { TextCounts, WeighedPage } from './weights.ts';

/** The id of the choice that makes each page one record. */
const WHOLE_PAGE = 'page';

/** What a row of the table could be. */
export interface RowChoice {
  id: string;
  /** On average. */
  rowsPerPage: number;
  /** The text of the first few rows. */
  examples: string[];
}

export interface DraftedLayout extends Layout {
  /** The id of one of `choices`. */
  choice: string;
  choices: RowChoice[];
}

export interface Draft {
  /** The most common first. */
  layouts: DraftedLayout[];
  /** Texts that most of the site's pages have. */
  template: string[];
  /** What a row is on a page of no known layout, if the user said. */
  rows?: string;
}

export interface DraftOptions extends Run {
  /** What a row is: "page", or the rank of a list from "1". By default the main list of a list page, else the page. */
  rows?: string;
  /** The same by the index of a layout, where it may also be the id of one of its choices. */
  choices?: (string | null)[];
}

const OFFERED_LISTS = 6;
/** On average a page. A list with fewer is a few records of the main list that differ from the rest. */
const LEAST_OTHER_ROWS = 1.5;
const HANDFUL = 3;
const ALIKE = { columns: 3, among: 12 };
const LIST_PAGES = 12;
const MOST_TEMPLATE_TEXTS = 1000;
const EXAMPLES = { count: 3, length: 80 };

export function listLayout(pages: WeighedPage[], choice: ListChoice): Layout {
  const { list, fields } = listFields(pages, choice);
  return { landmarks: [], list, columns: columnsOf(fields, languageOf(pages[0].page)) };
}

function describeChoice({ id, records }: ListChoice, pages: WeighedPage[]): RowChoice {
  const page = records.findIndex(({ length }) => length);
  const examples = records[page].slice(0, EXAMPLES.count).map((record) => {
    const texts = pages[page].pieces.slice(record.from, record.to).filter(({ kind }) => kind !== 'image');
    return truncate(textOfRange(texts, { from: 0, to: texts.length }), EXAMPLES.length);
  });
  return { id, rowsPerPage: meanBy(records, ({ length }) => length), examples };
}

function isMenu({ pieces, counts }: WeighedPage, { records: [records] }: ListChoice): boolean {
  return records.every(({ from, to }) => pieces.slice(from, to).every(({ text }) => counts.isTemplate(text)));
}

function draftLayout(pages: Page[], counts: TextCounts, wanted: string | undefined, offered: number): DraftedLayout {
  const weighed = sample(pages, LIST_PAGES).map((page) => new WeighedPage(page, counts));
  const lists = findListChoices(weighed, offered).filter(
    ({ records }, rank) => !rank || records.flat().length >= LEAST_OTHER_ROWS * records.length,
  );
  const isOwnList = lists.length > 0 && (pages.length > 1 || !isMenu(weighed[0], lists[0]));
  const best = isOwnList && wanted !== WHOLE_PAGE && isListPage(weighed, lists[0]) ? lists[0] : undefined;
  const chosen = lists.find(({ id }, rank) => id === wanted || String(rank + 1) === wanted) ?? best;
  const layout = chosen
    ? listLayout(weighed, chosen)
    : { landmarks: [], columns: columnsOf(pageFields(pages, counts), languageOf(pages[0])) };
  const choices = [
    ...lists.map((list) => describeChoice(list, weighed)),
    { id: WHOLE_PAGE, rowsPerPage: 1, examples: [] },
  ];
  return { ...layout, choice: chosen?.id ?? WHOLE_PAGE, choices };
}

/** Detail pages that differ in much, but whose main fields are found in the same ways. */
function readAlike(a: Layout, b: Layout): boolean {
  const [ours, theirs] = [a, b].map(({ columns }) =>
    unique(columns.slice(0, ALIKE.among).map(({ source }) => JSON.stringify(source))),
  );
  return !a.list && !b.list && ours.filter((source) => theirs.includes(source)).length >= ALIKE.columns;
}

/** A few pages that look alike, but each of which is a list page with its list in another place. */
function areUnlikeLists(pages: Page[], counts: TextCounts): boolean {
  if (pages.length < 2 || pages.length > HANDFUL) return false;
  const places = pages.map((page) => draftLayout([page], counts, undefined, 1).list?.anchor.tags);
  return !places.includes(undefined) && unique(places).length === pages.length;
}

/** Learns the layouts of one site from a sample of its pages. */
export function fitDraft(pages: readonly Page[], { choices = [], rows, ...run }: DraftOptions = {}): Draft {
  checkpoint(run, 'Finding layouts', 0, 1);
  const sampled = samplePages(pages);
  const siteCounts = TextCounts.of(sampled);
  const draftOf = (members: Page[], wanted?: string) => {
    const counts = members.length > 1 && members.length < sampled.length ? TextCounts.of(members) : siteCounts;
    return { members, counts, layout: draftLayout(members, counts, wanted, OFFERED_LISTS) };
  };
  const clusters = clusterLayouts(sampled, siteCounts);
  const shared = clusters.filter(({ length }) => length > 1);
  // In a handful of pages, each layout may well have just one.
  const queue = shared.length || sampled.length > HANDFUL ? shared : clusters;
  const drafts: ReturnType<typeof draftOf>[] = [];
  for (const [done, members] of queue.entries()) {
    checkpoint(run, 'Finding records', done, queue.length);
    const next = draftOf(members);
    const same = drafts.findIndex(({ layout }) => readAlike(layout, next.layout));
    if (!next.layout.list && areUnlikeLists(members, next.counts)) queue.push(...members.map((page) => [page]));
    else if (same < 0) drafts.push(next);
    else drafts[same] = draftOf([...drafts[same].members, ...members], WHOLE_PAGE);
  }
  // The user's choices come last, so that they never change which layouts there are.
  const layouts = drafts.map(({ members, counts, layout }, index) => {
    const wanted = choices[index] ?? rows;
    const strangers = drafts.flatMap((other) => (other.members === members ? [] : other.members));
    return {
      ...(wanted ? draftOf(members, wanted).layout : layout),
      landmarks: landmarksOf(members, counts, strangers),
    };
  });
  return { layouts, rows, template: siteCounts.template().slice(0, MOST_TEMPLATE_TEXTS) };
}

export interface PageDraft {
  /** An index into the draft's layouts, or the layout of a page that is like no other. */
  layout: number | Layout;
  records: Cells[];
}

export function applyDraft({ layouts, template, rows }: Draft, page: Page): PageDraft {
  const known = layoutFor(layouts, page);
  const found = known && { layout: layouts.indexOf(known), records: readRecords(known, page) };
  if (found?.records.length) return found;
  const { landmarks, list, columns } = draftLayout([page], TextCounts.known(template), rows, rows ? OFFERED_LISTS : 1);
  // A list page with nothing listed is no detail page.
  if (found && !list) return found;
  const layout = { landmarks, list, columns };
  return { layout, records: readRecords(layout, page) };
}
