/** Indexing and query times on generated tables of 10 rows by 5 columns, whose words recur across tables. */
import path from 'node:path';
import { searchIndex } from '../../lib/search/search.ts';
import { TableIndex } from '../../lib/search/table-index.ts';
import { seededRandom } from '../../lib/support/random.ts';
import { folderOf } from '../support/folders.ts';
import { timed, type Bench } from './harness.ts';

const ENTITIES = 200_000;
const word = (seed: number) => ((Math.imul(seed + 1, 0x9e3779b1) >>> 0) + 2 ** 32).toString(36);

function rowsOf(table: number): string[][] {
  const random = seededRandom(table);
  // Skewed, so that some entities are in hundreds of tables.
  const first = Math.floor(ENTITIES * random() ** 2);
  return Array.from({ length: 10 }, (_, row) => {
    const entity = first + row;
    return [
      word(entity),
      `${word(entity + ENTITIES)} ${word(entity % 5000)}`,
      word(entity % 300),
      String(Math.floor(random() * 1e4)),
      random() < 0.5 ? 'yes' : 'no',
    ];
  });
}

export default (async ({ full, report }) => {
  for (const count of full ? [10_000, 100_000] : [2000]) {
    const index = new TableIndex(path.join(folderOf(), 'index.db'));
    const indexing = await timed(() => {
      for (let table = 0; table < count; table++) {
        const rows = rowsOf(table);
        const cells = rows.map((row) => row.map((text): [string, number, number] => [text, 0, 0]));
        index.add(String(table), [
          { title: '', start: 0, end: 0, headerRows: [], cells, folded: rows.map((row) => row.join('\t')).join('\n') },
        ]);
      }
      searchIndex(index, "'flush'");
    });
    for (const matching of ['exact', 'substring'] as const) {
      const times = [];
      for (let asked = 0; asked < 100; asked++) {
        const [a, b] = rowsOf((asked * 7919) % count).map((row) =>
          row.map((text) => `'${matching === 'exact' ? text : text.slice(1, 7)}'`),
        );
        for (const query of [a[0], `${a[0]}, ${b[0]}, ?`, `${a[0]}:${a[1]}, ${b[0]}:?`])
          times.push((await timed(() => searchIndex(index, query, { matching }))).ms);
      }
      times.sort((x, y) => x - y);
      report({
        tables: count,
        'indexing s': indexing.ms / 1000,
        matching,
        'median ms': times[150],
        '95th percentile ms': times[285],
      });
    }
    index.close();
  }
}) satisfies Bench;
