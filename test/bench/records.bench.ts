import { load } from 'cheerio';
import { draftRecords, fitDraft } from '../../lib/records/index.ts';
import { getOrSet, meanBy, sumBy } from '../../lib/support/collections.ts';
import { timed, type Bench } from './harness.ts';

/** By column, its values, each with the name of its page. */
function columnsOf(lines: { page: string; records: Record<string, any>[] }[]): Set<string>[] {
  const columns = new Map<string, Set<string>>();
  for (const { page, records } of lines) {
    for (const [name, cell] of records.flatMap((record) => Object.entries(record))) {
      for (const value of [cell ?? []].flat())
        getOrSet(columns, name, () => new Set()).add(`${page}\n${value.text ?? value}`);
    }
  }
  return [...columns.values()];
}

const f1 = (found: Set<string>, gold: Set<string>) =>
  (2 * sumBy(found, (value) => Number(gold.has(value)))) / (found.size + gold.size);

const bench: Bench = async ({ pages, gold, report }) => {
  const all = pages();
  const { value: lines, ms } = await timed(() =>
    Array.from(draftRecords(fitDraft(all), all), ({ page, records }) => ({ page: page.name, records })),
  );
  const [found, wanted] = [columnsOf(lines), columnsOf(gold.filter(({ records }) => records))];
  // Each labelled field takes the draft's best column, by exact text.
  const score = meanBy(wanted, (field) => Math.max(0, ...found.map((column) => f1(column, field))));
  const row = { task: 'draft table', pages: all.length };
  report({ ...row, tool: 'unmold', ms: Math.round(ms), F1: wanted.length ? score.toFixed(3) : '' });
  const parsing = await timed(() => pages().forEach((page) => load(page.text)));
  report({ ...row, tool: 'cheerio, parsing only', ms: Math.round(parsing.ms), F1: '' });
};

export default bench;
