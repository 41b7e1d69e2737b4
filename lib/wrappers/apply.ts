import { streamPages, type Page } from '../page/page.ts';
import { getOrSet, maxBy } from '../support/collections.ts';
import type { Run } from '../support/run.ts';
import { validate } from '../support/versioned-json.ts';
import { fragmentsOf } from './drift/fragments.ts';
import { likeness, sightFields } from './drift/sighting.ts';
import { valuesOf } from './field-values.ts';
import { loadMethod } from './load-method.ts';
import type { FieldValues, Method, RuleDescription } from './method.ts';
import type { RuleSet, Wrapper } from './wrapper.ts';

export type Extractor = (page: Page) => FieldValues[];

/** Each rule set's method, with rules that it has checked. `name` is for messages. */
export function loadRuleSets(wrapper: Wrapper, name = 'wrapper'): Promise<{ method: Method; rules: unknown }[]> {
  return Promise.all(
    wrapper.ruleSets.map(async (set) => {
      const method = await loadMethod(set.method);
      return { method, rules: validate(method.rules, set.rules, `${name}: ${set.method} rules`) };
    }),
  );
}

/** Also tells which rule set read the page. */
type Reader = (page: Page) => { records: FieldValues[]; layout: number };

const readers = new WeakMap<Wrapper, Promise<Reader>>();

export function readerOf(wrapper: Wrapper): Promise<Reader> {
  return getOrSet(readers, wrapper, () => compile(wrapper));
}

/** Makes a wrapper ready to run on many pages. */
export async function extractorOf(wrapper: Wrapper): Promise<Extractor> {
  const read = await readerOf(wrapper);
  return (page) => read(page).records;
}

async function compile(wrapper: Wrapper): Promise<Reader> {
  const sets = await loadRuleSets(wrapper);
  for (const { method, rules } of sets) await method.prepare?.(rules);
  const { selectors = [] } = wrapper;
  const written = selectors.length ? await import('./selector.ts') : undefined;
  return (page) => {
    const given =
      written && new Map(selectors.map(({ field, selector }) => [field, written.selectValues(page, selector)]));
    const found = sets.map(({ method, rules }, layout) => {
      const { only } = wrapper.ruleSets[layout];
      if (only) return method.extract(rules, page).flatMap((record) => partOf(record, only));
      if (!given) return method.extract(rules, page);
      return method.extractGiven?.(rules, page, given) ?? written.mergeByPosition(method.extract(rules, page), given);
    });
    const layout = found.length > 1 ? layoutOf(wrapper, page, found) : 0;
    return { records: found[layout], layout };
  };
}

/** Nothing, if none of the fields has a value. */
function partOf(record: FieldValues, fields: string[]): FieldValues[] {
  const entries = Object.entries(record).filter(([field, values]) => values.length && fields.includes(field));
  return entries.length ? [Object.fromEntries(entries)] : [];
}

/** The later on a tie of profiles, since it was made for pages that the earlier read wrongly. */
function layoutOf({ fields, ruleSets }: Wrapper, page: Page, found: FieldValues[][]): number {
  const layouts = [...found.keys()];
  if (ruleSets.some(({ profile }) => !profile)) {
    const isFilled = (layout: number, field: string) => found[layout].some((record) => valuesOf(record, field).length);
    return maxBy(layouts, (layout) => fields.filter((field) => isFilled(layout, field)).length)!;
  }
  const fragments = fragmentsOf(page);
  return maxBy(layouts.reverse(), (layout) =>
    likeness(ruleSets[layout].profile!, fragments, sightFields(page, found[layout], fields)),
  )!;
}

/** Each page's records, in the pages' order and in flat memory. A page that the wrapper does not fit has none. */
export async function* applyWrapper(
  wrapper: Wrapper,
  pages: readonly Page[],
  run: Run = {},
): AsyncGenerator<{ page: Page; records: FieldValues[] }> {
  const extract = await extractorOf(wrapper);
  for (const page of streamPages(pages, run)) yield { page, records: extract(page) };
}

/** The rules in words, with their selectors where there are any. */
export async function describeWrapper(wrapper: Wrapper): Promise<RuleDescription[]> {
  const sets = await loadRuleSets(wrapper);
  const { selectors = [] } = wrapper;
  const isInForce = (subject: string, { only }: RuleSet) =>
    only
      ? only.includes(subject) || !wrapper.fields.includes(subject)
      : !selectors.some(({ field }) => field === subject);
  const learnt = sets.flatMap(({ method, rules }, index) =>
    method
      .describe(rules)
      .filter(({ subject }) => isInForce(subject, wrapper.ruleSets[index]))
      .map((rule) => (sets.length > 1 ? { ...rule, subject: `${rule.subject} (layout ${index + 1})` } : rule)),
  );
  if (!selectors.length) return learnt;
  const { describeSelector } = await import('./selector.ts');
  const text = 'Whatever your selector finds.';
  return [
    ...learnt,
    ...selectors.map(({ field, selector }) => ({ subject: field, text, ...describeSelector(selector) })),
  ];
}
