import { load } from 'cheerio';
import { gridOf, readTables, triplesOf } from '../../lib/index.ts';
import { streamPages } from '../../lib/page/page.ts';
import { timed, type Bench } from './harness.ts';

export default (async ({ pages, gold, report }) => {
  const ours = await timed(() => {
    const firsts = new Map();
    for (const page of streamPages(pages())) {
      const tables = readTables(page, { layout: true }).map((table) => ({
        kind: table.kind,
        grid: gridOf(table),
        triples: triplesOf(table),
      }));
      firsts.set(page.name, tables[0]);
    }
    return firsts;
  });
  const peer = await timed(() => {
    const firsts = new Map();
    for (const page of streamPages(pages())) {
      const $ = load(page.text);
      const textsOf = (row) =>
        $(row)
          .children('td, th')
          .toArray()
          .map((cell) => $(cell).text().replace(/\s+/g, ' ').trim());
      const grids = $('table')
        .toArray()
        .map((table) => $(table).children().children('tr').toArray().map(textsOf));
      firsts.set(page.name, { grid: grids[0] });
    }
    return firsts;
  });
  for (const [reader, { value: firsts, ms }] of Object.entries({ Unmold: ours, 'cheerio, row by row': peer })) {
    const row: Record<string, string | number> = { reader, ms };
    for (const key of ['grid', 'kind']) {
      const labelled = gold.filter((line) => line[key]);
      const right = labelled.filter(
        (line) => JSON.stringify(firsts.get(line.page)?.[key]) === JSON.stringify(line[key]),
      );
      if (labelled.length) row[`${key} right`] = right.length / labelled.length;
    }
    report(row);
  }
}) satisfies Bench;
