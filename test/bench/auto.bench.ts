/** Learning with `auto` and applying its wrapper, beside cheerio running the same rules as selectors. */
import { load } from 'cheerio';
import type { Page } from '../../lib/page/page.ts';
import { sumBy } from '../../lib/support/collections.ts';
import { applyWrapper, describeWrapper } from '../../lib/wrappers/apply.ts';
import { plainRecords } from '../../lib/wrappers/field-values.ts';
import type { TypedLabel } from '../../lib/wrappers/labels/label.ts';
import { learnWrapper } from '../../lib/wrappers/learn.ts';
import type { Wrapper } from '../../lib/wrappers/wrapper.ts';
import { books } from '../wrappers/sites.ts';
import { timed, type Bench } from './harness.ts';

const MOST_LABELLED = 3;

const cellsOf = (lines: TypedLabel[]) =>
  new Set(
    lines.flatMap(({ page, records }) =>
      records.flatMap((record) =>
        Object.entries(record).flatMap(([field, cell]) =>
          [cell ?? []].flat().map((value) => `${page} ${field} ${value}`),
        ),
      ),
    ),
  );

async function extractAll(wrapper: Wrapper, pages: Page[]): Promise<TypedLabel[]> {
  const lines = [];
  for await (const { page, records } of applyWrapper(wrapper, pages)) {
    lines.push({ page: page.name, records: plainRecords(wrapper.fields, records) });
  }
  return lines;
}

function siteFor({ pages, gold }: Parameters<Bench>[0]): { pages: () => Page[]; labels: TypedLabel[] } {
  if (gold.length > MOST_LABELLED && gold.every(({ records }) => records)) return { pages, labels: gold };
  const count = 2000;
  return { pages: () => books(count).pages, labels: books(count).labels(count) };
}

const bench: Bench = async (context) => {
  const { pages, labels } = siteFor(context);
  const heldOut = labels.slice(MOST_LABELLED);
  const [wanted, names] = [cellsOf(heldOut), new Set(heldOut.map(({ page }) => page))];
  for (const labelled of [1, MOST_LABELLED]) {
    const [toLearn, toRead, forCheerio] = [pages(), pages(), pages()];
    const learning = await timed(() => learnWrapper(toLearn, labels.slice(0, labelled)));
    if (learning.value.kind !== 'learned') return context.report({ labelled, outcome: learning.value.reason });
    const { wrapper } = learning.value;
    const ours = await timed(() => extractAll(wrapper, toRead));
    const selectors = (await describeWrapper(wrapper)).flatMap(({ css }) => css?.replace(/::attr.*/, '') ?? []);
    const theirs = await timed(() => {
      for (const page of forCheerio) {
        const $ = load(page.text);
        for (const selector of selectors) $(selector).first().text();
      }
    });
    const found = cellsOf(ours.value.filter(({ page }) => names.has(page)));
    const kilobytes = sumBy(toRead, ({ size }) => size) / 1000;
    context.report({
      labelled,
      'learn ms': learning.ms,
      'extract MB/s': kilobytes / ours.ms,
      'cheerio MB/s': kilobytes / theirs.ms,
      'F1 on the other pages': (2 * sumBy(found, (cell) => Number(wanted.has(cell)))) / (found.size + wanted.size),
    });
  }
};

export default bench;
