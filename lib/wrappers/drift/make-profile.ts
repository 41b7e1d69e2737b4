import type { Page } from '../../page/page.ts';
import { countAll, groupBy, meanBy, median, unique } from '../../support/collections.ts';
import { shuffled } from '../../support/random.ts';
import { checkpoint, type Run } from '../../support/run.ts';
import { readerOf } from '../apply.ts';
import type { FieldValues } from '../method.ts';
import type { Wrapper } from '../wrapper.ts';
import { FEWEST_PAGES, fitOf, fragmentsOf, isFamiliar, templateOf } from './fragments.ts';
import type { FieldProfile, Habit, Profile, Trait } from './profile.ts';
import { sampleRecords, sightFields, type FieldSighting } from './sighting.ts';
import { amountsOf, columnOf, quantile, rateOf, textsOf, varietyOf } from './statistics.ts';
import { PLAIN_WORDS } from './traits.ts';

/** The pages that are read: as many as fit in these bytes, within these bounds. */
const SAMPLE = { bytes: 4e6, least: 12, most: 40 };
const SAMPLE_PAGES = { detail: 24, list: 4 };
const MOST_FORMS = 6;

export interface ProfileOptions extends Run {
  /** Pages to read first, such as the labelled ones. */
  first?: readonly Page[];
}

export function boundedSample(pages: readonly Page[], first: readonly Page[] = []): Page[] {
  let bytes = 0;
  return unique([...first.slice(0, SAMPLE.least), ...shuffled(pages).slice(0, SAMPLE.most)]).filter(
    ({ size }, index) => ((bytes += size) < SAMPLE.bytes && index < SAMPLE.most) || index < SAMPLE.least,
  );
}

/**
 * A copy of the wrapper that takes what it reads on these pages as normal. A layout that none of them has keeps the
 * profile that it had. The profile holds values from the pages.
 */
export async function withProfile(
  wrapper: Wrapper,
  pages: readonly Page[],
  options: ProfileOptions = {},
): Promise<Wrapper> {
  const read = await readerOf(wrapper);
  const readings = boundedSample(pages, options.first).map((page, done, all) => {
    checkpoint(options, 'Profiling the pages', done, all.length);
    return { page, ...read(page) };
  });
  const byLayout = groupBy(readings, ({ layout }) => layout);
  const ruleSets = wrapper.ruleSets.map((set, layout) => {
    const profile = profileOf(byLayout.get(layout) ?? [], wrapper.fields);
    return profile ? { ...set, profile } : set;
  });
  return { ...wrapper, ruleSets };
}

/** Undefined if no page has a record. */
export function profileOf(
  readings: readonly { page: Page; records: FieldValues[] }[],
  fields: readonly string[],
): Profile | undefined {
  const seen = readings.map(({ page, records }) => {
    const sighted = sightFields(page, records, fields);
    const filled = sighted.filter(({ fill }) => fill).length;
    return { page, records, fields: sighted, filled, fragments: fragmentsOf(page) };
  });
  const fullest = Math.max(0, ...seen.map(({ filled }) => filled));
  if (!fullest) return undefined;
  // A stray page on which one rule happens to match is no part of the template.
  const typical = seen.filter(({ filled }) => filled > fullest / 2);
  const template = templateOf(typical.map(({ fragments }) => fragments));
  const familiar = seen.filter(({ fragments }) => isFamiliar(fitOf(template, fragments)));
  const matched = familiar.filter(({ records }) => records.length);
  const counts = matched.map(({ records }) => records.length);
  const most = Math.max(0, ...counts);
  return {
    pages: seen.length,
    familiar: familiar.length,
    matched: matched.length,
    ...template,
    records: [quantile(counts, 0.25), most],
    fields: fields.map((field) => fieldProfileOf(field, columnOf(matched, field))),
    samples: matched
      .slice(0, most > 1 ? SAMPLE_PAGES.list : SAMPLE_PAGES.detail)
      .map(({ page, records }) => ({ page: page.name, records: sampleRecords(records, fields) })),
  };
}

const rounded = (share: number) => Math.round(share * 100) / 100;

function fieldProfileOf(field: string, column: FieldSighting[]): FieldProfile {
  const filled = column.filter(({ values }) => values.length);
  const texts = textsOf(column);
  const amounts = amountsOf(texts);
  return {
    field,
    pages: filled.length,
    fill: rounded(meanBy(column, ({ fill }) => fill)),
    variety: rounded(varietyOf(texts)),
    length: median(texts.map(({ length }) => length)),
    ...(amounts.length && { amounts: [quantile(amounts, 0.1), quantile(amounts, 0.9)] }),
    shapes: habitOf(filled, 'shapes'),
    labels: habitOf(filled, 'labels'),
    places: habitOf(filled, 'places'),
  };
}

/** What can be trusted of one or two pages, where nothing has had the chance to vary. */
const PLAIN_HABITS: Record<Trait, (form: string) => boolean> = {
  shapes: (shape) => shape === PLAIN_WORDS || !shape.includes(PLAIN_WORDS),
  labels: (label) => label.endsWith(':'),
  places: () => true,
};

function habitOf(filled: FieldSighting[], trait: Trait): Habit {
  const counts = countAll(filled.flatMap(({ values }) => unique(values.map((value) => value[trait]))));
  const recurs = (form: string, pages: number) =>
    filled.length < FEWEST_PAGES ? PLAIN_HABITS[trait](form) : pages >= Math.max(2, filled.length / 10);
  const usual = [...counts]
    .filter(([form, pages]) => form && recurs(form, pages))
    .sort((a, b) => b[1] - a[1])
    .slice(0, MOST_FORMS)
    .map(([form]) => form);
  return { usual, share: rounded(rateOf(filled, (value) => usual.includes(value[trait])).share) };
}
