/** Chooses the page whose labels would teach most. */
import { streamPages, type Page } from '../page/page.ts';
import type { Value } from '../page/span.ts';
import { countAll, maxBy, sumBy } from '../support/collections.ts';
import { sample } from '../support/random.ts';
import type { Run } from '../support/run.ts';
import { counted } from '../support/strings.ts';
import { extractorOf, loadRuleSets } from './apply.ts';
import { shapeJudge } from './auto/shape.ts';
import { quoted, valuesOf } from './field-values.ts';
import type { Doubt } from './method.ts';
import type { Wrapper } from './wrapper.ts';

export interface Suggestion {
  page: Page;
  /** A sentence or two for the user. */
  reason: string;
  field?: string;
  /** The values in doubt, to highlight. */
  values: Value[];
}

export interface SuggestOptions extends Run {
  /** Ids of the pages not to suggest: those labelled or skipped. */
  except?: Iterable<string>;
  /** Keeps the pages' trees, for a caller that asks again after each click. */
  keepWarm?: boolean;
}

const SAMPLE_PAGES = 200;

const ODD_SHAPE = 0.45;
/** How likely each kind of doubt is to be a wrong rule, and not the page's own doing. */
const WEIGHT = { disagreement: 3, odd: 1.5, missing: 1, unmatched: 2 };

type Finding = Omit<Doubt, 'field'> & { field?: string; kind: keyof typeof WEIGHT };

/** The most doubtful of a sample of the pages, with the reason; null if nothing is in doubt. */
export async function nextPageToLabel(
  wrapper: Wrapper,
  pages: readonly Page[],
  options: SuggestOptions = {},
): Promise<Suggestion | null> {
  const except = new Set(options.except);
  const open = sample(
    pages.filter(({ id }) => !except.has(id)),
    SAMPLE_PAGES,
  );
  const [extract, sets] = [await extractorOf(wrapper), await loadRuleSets(wrapper)];
  const isLearnt = ({ field }: Doubt) => !wrapper.selectors?.some((written) => written.field === field);
  const read: { page: Page; values: Value[][]; doubts: Doubt[] }[] = [];
  for (const page of options.keepWarm ? open : streamPages(open, options, 'Comparing rules')) {
    const records = extract(page);
    const values = wrapper.fields.map((field) => records.flatMap((record) => valuesOf(record, field)));
    read.push({
      page,
      values,
      doubts: sets.flatMap(({ method, rules }) => method.doubts?.(rules, page) ?? []).filter(isLearnt),
    });
  }
  const oddities = wrapper.fields.map((_, field) => oddityFinder(read.map(({ values }) => values[field])));
  const findings = read.map(({ values, doubts }, index): Finding[] => {
    if (!values.flat().length) return [{ kind: 'unmatched', reason: 'No rule matches on this page.', values: [] }];
    return wrapper.fields.flatMap((field, column): Finding | [] => {
      const doubt = doubts.find((found) => found.field === field);
      if (doubt) return { ...doubt, kind: 'disagreement' };
      if (!values[column].length) return { kind: 'missing', field, reason: `No rule finds ${field} here.`, values: [] };
      const odd = oddities[column](index);
      const reason = `${quoted(odd?.text ?? '')} is unlike the other values of ${field}.`;
      return odd ? { kind: 'odd', field, reason, values: [odd] } : [];
    });
  });
  return mostTelling(open, findings);
}

/** Finds a value on one page that is unlike those on all the others. */
function oddityFinder(byPage: Value[][]): (page: number) => Value | undefined {
  const halves = [0, 1].map((half) =>
    byPage
      .filter((_, page) => page % 2 === half)
      .flat()
      .map(({ text }) => text),
  );
  const judges = halves.map((texts) => (texts.length > 1 ? shapeJudge(texts) : () => 1));
  return (page) => byPage[page].find(({ text }) => judges[1 - (page % 2)](text) < ODD_SHAPE);
}

/** A doubt that many pages share is worth more, since one label may settle it for them all. */
function mostTelling(pages: Page[], findings: Finding[][]): Suggestion | null {
  const keyOf = ({ kind, field }: Finding) => `${kind} ${field}`;
  const counts = countAll(findings.flat().map(keyOf));
  const worth = (finding: Finding) => WEIGHT[finding.kind] * Math.sqrt(counts.get(keyOf(finding))!);
  const best = maxBy(pages.keys(), (index) => sumBy(findings[index], worth));
  const finding = best === undefined ? undefined : maxBy(findings[best], worth);
  if (best === undefined || !finding) return null;
  const others = counts.get(keyOf(finding))! - 1;
  const reach = others ? ` The same goes for ${counted(others, 'other page')} of the ${pages.length} checked.` : '';
  return { page: pages[best], reason: finding.reason + reach, field: finding.field, values: finding.values };
}
