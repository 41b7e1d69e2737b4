import type { Value } from '../page/span.ts';
import { getOrSet } from '../support/collections.ts';
import { foldCell, FORM_BREAK, matchTable, type Matching, type Slot } from './match.ts';
import { parseQuery } from './query.ts';
import type { StoredTable, TableIndex } from './table-index.ts';

export interface Answer {
  value: string;
  /** How many tables give it. */
  count: number;
  /** Those tables, as indices into the result's, and where each has it. */
  sources: (Value & { table: number })[];
}

export interface MatchedTable extends StoredTable {
  page: string;
  matched: Slot[];
  answered: Slot[];
}

export interface SearchResult {
  /** The best supported first, and otherwise as they were met. */
  answers: Answer[];
  tables: MatchedTable[];
}

export interface SearchOptions {
  /** Whether a word must be a cell's whole text, which is the default. Case and width never matter. */
  matching?: Matching;
  /** The ids of the pages to search, if not all. */
  pages?: { has(id: string): boolean };
}

export function searchIndex(
  index: TableIndex,
  text: string,
  { matching = 'exact', pages }: SearchOptions = {},
): SearchResult {
  const query = parseQuery(text).map((terms) =>
    terms.map((term) => (term === null ? null : foldCell(term.toWellFormed()))),
  );
  const words = query.flat().filter((term) => term !== null);
  const hits = [];
  for (const { id, page, headerRows, folded } of words.every(Boolean) ? index.candidates(words, matching) : []) {
    if (pages && !pages.has(page)) continue;
    const grid = folded.split('\n').map((row) => row.split('\t'));
    const match = matchTable(grid, JSON.parse(headerRows), query, matching);
    if (match) hits.push({ id, page, grid, ...match });
  }

  const answers = new Map<string, Answer>();
  const tables = hits.map(({ id, page, grid, matched, answers: found }, place): MatchedTable => {
    const table = index.table(id);
    for (const slots of found) {
      const cells = slots.map(([row, column]) => table.cells[row][column]);
      const text = cells.map((cell) => cell?.[0] ?? '').join(' : ');
      const [, start, end] = cells.find(Boolean)!;
      const key = slots.map(([row, column]) => bareForm(grid[row][column])).join('\t');
      const answer = getOrSet(answers, key, () => ({ value: text, count: 0, sources: [] }));
      if (answer.sources.at(-1)?.table !== place)
        answer.count = answer.sources.push({ table: place, text, start, end });
    }
    return { ...table, page, matched, answered: found.flat() };
  });
  return { answers: [...answers.values()].sort((a, b) => b.count - a.count), tables };
}

const bareForm = (folded: string) => folded.slice(folded.indexOf(FORM_BREAK) + 1);
