/** A template as the paper's pattern w₁ X₁ w₂ X₂ …: constants, with slots between them. */
import type { Page } from '../page/page.ts';
import type { Span } from '../page/span.ts';
import { unique } from '../support/collections.ts';
import { sample } from '../support/random.ts';
import { truncate } from '../support/strings.ts';
import { varyingColumns } from './align.ts';
import { characterClassOf, type CharacterClass } from './character-class.ts';
import { repeats, type PeakPick } from './pick.ts';
import { recordSpans } from './record-spans.ts';

export interface SlotValue extends Span {
  page: string;
  /** The source, cut short if it is long. */
  text: string;
}

export interface Slot extends CharacterClass {
  /** The constant before it, which is empty only at the very start. */
  before: string;
  /** One for each of the pages or records that the pattern was learnt from. */
  values: SlotValue[];
}

export interface Pattern {
  slots: Slot[];
  /** The constant after the last slot. */
  after: string;
  /** How many pages or records it was learnt from. It generates each of them. */
  examples: number;
}

const [SAMPLE_PAGES, SAMPLE_RECORDS] = [12, 24];
const VALUE_LENGTH = 200;

const sampleWith = (pages: readonly Page[], first?: Page): Page[] =>
  unique([...(first ? [first] : []), ...sample(pages, SAMPLE_PAGES)]);

interface Example extends Span {
  page: Page;
}

function patternOf(examples: Example[], fragments: string[]): Pattern {
  if (!examples.length) return { slots: [], after: '', examples: 0 };
  const texts = examples.map(({ page, start, end }) => page.text.slice(start, end));
  const columns = varyingColumns(texts, fragments);
  const slots = columns.map((column, index) => {
    const sources = column.map(({ start, end }, example) => texts[example].slice(start, end));
    const values = column.map(({ start, end }, example) => ({
      page: examples[example].page.id,
      start: examples[example].start + start,
      end: examples[example].start + end,
      text: truncate(sources[example], VALUE_LENGTH),
    }));
    const before = texts[0].slice(columns[index - 1]?.[0].end ?? 0, column[0].start);
    return { before, ...characterClassOf(sources), values };
  });
  return { slots, after: texts[0].slice(columns.at(-1)?.[0].end ?? 0), examples: examples.length };
}

/** The pattern of a template's pages, learnt from a seeded sample of them, with `first` at its head. */
export function pagePattern(pages: readonly Page[], picks: readonly PeakPick[], first?: Page): Pattern {
  const examples = sampleWith(pages, first).map((page) => ({ page, start: 0, end: page.text.length }));
  return patternOf(
    examples,
    picks.flatMap((pick) => (repeats(pick) ? [] : pick.fragments)),
  );
}

/** The pattern of the records that a record peak marks. */
export function recordPattern(pages: readonly Page[], pick: PeakPick, first?: Page): Pattern {
  const records = sampleWith(pages, first).flatMap((page) =>
    recordSpans(page, pick).map((span) => ({ page, ...span })),
  );
  return patternOf(sample(records, SAMPLE_RECORDS), pick.fragments);
}
