import { streamPages, type Page } from '../page/page.ts';
import { maxBy } from '../support/collections.ts';
import type { Run } from '../support/run.ts';
import { validate } from '../support/versioned-json.ts';
import { valuesOf } from './field-values.ts';
import { loadMethod } from './load-method.ts';
import type { FieldValues, Method, RuleDescription } from './method.ts';
import type { Wrapper } from './wrapper.ts';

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

const extractors = new WeakMap<Wrapper, Promise<Extractor>>();

/** Makes a wrapper ready to run on many pages. */
export function extractorOf(wrapper: Wrapper): Promise<Extractor> {
  if (!extractors.has(wrapper)) extractors.set(wrapper, compile(wrapper));
  return extractors.get(wrapper)!;
}

async function compile(wrapper: Wrapper): Promise<Extractor> {
  const sets = await loadRuleSets(wrapper);
  for (const { method, rules } of sets) await method.prepare?.(rules);
  const filledFields = (records: FieldValues[]) =>
    wrapper.fields.filter((field) => records.some((record) => valuesOf(record, field).length)).length;
  const { selectors = [] } = wrapper;
  const written = selectors.length ? await import('./selector.ts') : undefined;
  return (page) => {
    const given =
      written && new Map(selectors.map(({ field, selector }) => [field, written.selectValues(page, selector)]));
    const found = sets.map(({ method, rules }) => {
      if (!given) return method.extract(rules, page);
      return method.extractGiven?.(rules, page, given) ?? written.mergeByPosition(method.extract(rules, page), given);
    });
    return maxBy(found, filledFields) ?? [];
  };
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
  const learnt = sets.flatMap(({ method, rules }, index) =>
    method
      .describe(rules)
      .filter(({ subject }) => !selectors.some(({ field }) => field === subject))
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
