import path from 'node:path';
import * as z from 'zod';
import { columnsLabelled, type Row } from '../../export/table.ts';
import { streamPages, type Page, type PageInfo } from '../../page/page.ts';
import { parseQuery } from '../../search/query.ts';
import { searchIndex, type SearchResult } from '../../search/search.ts';
import { searchableTables } from '../../search/searchable.ts';
import { TableIndex } from '../../search/table-index.ts';
import { getOrSet, sumBy } from '../../support/collections.ts';
import { hashOf } from '../../support/hash.ts';
import { packageVersion } from '../../support/package-files.ts';
import { counted } from '../../support/strings.ts';
import { defineQuery, defineStep, type Folders, type QueryContext } from '../step.ts';

const VERSION = 1;
const [SHOWN_ANSWERS, SHOWN_TABLES, SHOWN_ROWS] = [500, 10, 12];

const matching = z.enum(['exact', 'substring']).default('exact');

/** The cell's table has the answers of its saved queries. */
const params = z.object({ queries: z.array(z.string()).default([]), matching });

type Context = QueryContext<z.infer<typeof params>, null>;

/** Named after the corpus's first page, which adding pages does not change. */
function openIndex({ cache }: Folders, pages: PageInfo[]): TableIndex {
  return new TableIndex(path.join(cache, `search-${hashOf(`${packageVersion()} ${VERSION} ${pages[0]?.id}`)}.db`));
}

/** The cell has already listed a page that fails. */
function tablesOrNone(page: Page) {
  try {
    return searchableTables(page);
  } catch {
    return [];
  }
}

const opened = new WeakMap<Page[], { index: TableIndex; ids: Set<string> }>();

/** The cache may have been emptied since the cell ran, so whatever the index lacks is read again. */
function indexFor({ folders, fitted: [{ pages }] }: Context) {
  return getOrSet(opened, pages, () => {
    const index = openIndex(folders, pages);
    for (const page of streamPages(pages.filter(({ id }) => !index.has(id)))) index.add(page.id, tablesOrNone(page));
    return { index, ids: new Set(pages.map(({ id }) => id)) };
  });
}

export default defineStep({
  version: VERSION,
  params,
  scope: 'corpus',
  fitParams: () => null,
  fit: () => null,
  appliesAlone: true,
  apply: (_model, page) => searchableTables(page),
  report({ params, fitted: [{ pages }], folders, emit }) {
    const index = openIndex(folders, pages);
    const names = new Map(pages.map(({ id, name }) => [id, name]));
    const indexed = { tables: 0, cells: 0 };

    function answer(query: string) {
      const found = searchIndex(index, query, { matching: params.matching, pages: names });
      for (const row of rowsOf(query, found, names)) emit('answers', row);
      return {
        query,
        answers: found.answers.map(({ value, count, sources }) => ({
          value,
          count,
          tables: sources.map(({ table }) => table),
        })),
        tables: found.tables.map(({ page, title, start, end, matched, answered }) => ({
          page: names.get(page),
          title,
          start,
          end,
          matched,
          answered,
        })),
      };
    }

    return {
      add(page, tables) {
        index.add(page.id, tables);
        indexed.tables += tables.length;
        indexed.cells += sumBy(tables, ({ cells }) => sumBy(cells, (row) => row.filter(Boolean).length));
      },
      addFailure: (page) => index.add(page.id, []),
      finish() {
        try {
          const columns = columnsLabelled('Query', 'Answer', 'Tables', 'Page');
          return {
            headline: `${counted(indexed.cells, 'cell')} in ${counted(indexed.tables, 'table')} and lists can be searched.`,
            summary: { ...indexed, results: params.queries.map(answer) },
            tables: { answers: { title: 'Answers', columns } },
          };
        } finally {
          index.close();
        }
      },
    };
  },
  queries: {
    /** The first answers, and the first tables that give `answer`, cut down to the rows that matter. */
    search: defineQuery(
      z.object({ query: z.string(), matching, answer: z.int().optional() }),
      ({ query, matching, answer }, context: Context) => {
        const { index, ids } = indexFor(context);
        const { answers, tables } = searchIndex(index, query, { matching, pages: ids });
        const sources = answer === undefined ? undefined : answers[answer]?.sources;
        const shown = (sources?.map(({ table }) => tables[table]) ?? tables).slice(0, SHOWN_TABLES);
        return {
          answerCount: answers.length,
          tableCount: tables.length,
          answers: answers.slice(0, SHOWN_ANSWERS).map(({ value, count }) => ({ value, count })),
          tables: shown.map(({ cells, answered, ...table }, place) => {
            const marked = answered.filter(
              ([row, column]) => !sources || cells[row][column]?.[1] === sources[place].start,
            );
            const wanted = [
              ...new Set([
                table.headerRows[0] ?? 0,
                ...[...table.matched.slice(0, SHOWN_ROWS / 2), ...marked].map(([row]) => row),
              ]),
            ];
            const rows = wanted
              .slice(0, SHOWN_ROWS)
              .sort((a, b) => a - b)
              .map((row) => ({ row, cells: cells[row] }));
            return { ...table, answered: marked, name: context.page(table.page).name, height: cells.length, rows };
          }),
        };
      },
    ),
  },
});

/** A row for each answer; for a query with no `?`, a row for each table. */
function rowsOf(query: string, { answers, tables }: SearchResult, names: Map<string, string>): Row[] {
  const rowOf = (page: string, answer: Row['cells'][string], count: number) => ({
    page,
    cells: { query, answer, tables: count, page: names.get(page) ?? null },
  });
  if (answers.length)
    return answers.map(({ count, sources: [{ table, ...value }] }) => rowOf(tables[table].page, value, count));
  return parseQuery(query).flat().includes(null)
    ? []
    : tables.map(({ page, title, start, end }) => rowOf(page, { text: title || 'Untitled', start, end }, 1));
}
