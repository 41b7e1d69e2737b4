/** Answers a query on one table. */
import { collapseSpace } from '../page/visible-text.ts';
import { foldText } from '../support/strings.ts';
import type { TableQuery } from './query.ts';

export type Matching = 'exact' | 'substring';

export type Slot = [row: number, column: number];

export interface TableMatch {
  /** Each answer's cells: one, or several for a row of the query with several `?`. */
  answers: Slot[][];
  /** The cells that matched the query's words. */
  matched: Slot[];
}

/** Parts the forms of one cell, with and without footnote marks, in a folded grid. */
export const FORM_BREAK = '\x03';

/** A word that fills most of a wide table could be placed in countless ways, all with the same answers. */
const MOST_PLACINGS = 5000;

export function foldCell(text: string): string {
  return collapseSpace(foldText(text).replace(/\p{Cc}/gu, ' '))
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"');
}

/** `grid` and `query` are folded. Header rows can be matched, but are not listed among the rest of a column. */
export function matchTable(
  grid: string[][],
  headerRows: number[],
  query: TableQuery,
  matching: Matching,
): TableMatch | undefined {
  const matches = (cell: string, word: string) =>
    matching === 'substring'
      ? cell.includes(word)
      : cell === word || (cell.includes(FORM_BREAK) && cell.split(FORM_BREAK).includes(word));
  const allColumns = grid[0]?.map((_, column) => column) ?? [];
  const places = Array.from({ length: Math.max(...query.map((terms) => terms.length)) }, (_, place) =>
    query.flatMap((terms) => terms[place] ?? []),
  );
  // A place with no word in any row is not tied to a column.
  const candidates = places.map((words) =>
    words.length
      ? allColumns.filter((column) => words.every((word) => grid.some((row) => matches(row[column], word))))
      : [-1],
  );
  const answers = new Map<string, Slot[]>();
  const matched = new Map<string, Slot>();
  const isFree = query.map((terms) => terms.every((term) => term === null));

  let placings = 0;
  for (const columns of distinctChoices(candidates)) {
    if (++placings > MOST_PLACINGS) break;
    const rows = query.map((terms, index) =>
      isFree[index]
        ? []
        : [...grid.keys()].filter((row) =>
            terms.every((word, place) => word === null || matches(grid[row][columns[place]], word)),
          ),
    );
    const tied = [...query.keys()].filter((index) => !isFree[index]);
    if (!canPickDistinct(tied.map((index) => rows[index]))) continue;
    const taken = new Set([...headerRows, ...rows.flat()]);
    const untied = allColumns.filter((column) => !columns.includes(column));

    query.forEach((terms, index) => {
      const others = tied.filter((other) => other !== index).map((other) => rows[other]);
      const ownRows = isFree[index]
        ? [...grid.keys()].filter((row) => !taken.has(row))
        : rows[index].filter((row) => canPickDistinct([[row], ...others]));
      const asked = columns.filter((column, place) => terms[place] === null && column >= 0);
      const asksUntied = terms.some((term, place) => term === null && columns[place] < 0);
      for (const row of ownRows) {
        terms.forEach((word, place) => word !== null && matched.set(`${row} ${columns[place]}`, [row, columns[place]]));
        for (const wanted of asksUntied ? untied.map((column) => [...asked, column]) : [asked]) {
          if (wanted.some((column) => grid[row][column]))
            answers.set(
              `${row} ${wanted}`,
              wanted.map((column) => [row, column]),
            );
        }
      }
    });
  }
  return matched.size ? { answers: [...answers.values()], matched: [...matched.values()] } : undefined;
}

/** One from each list, no column twice. */
function* distinctChoices(lists: number[][], chosen: number[] = []): Generator<number[]> {
  if (chosen.length === lists.length) return yield chosen;
  for (const column of lists[chosen.length]) {
    const next = [...chosen, column];
    const rest = lists.slice(next.length).filter((list) => list[0] !== -1);
    if (canPickDistinct([...next.filter((taken) => taken >= 0).map((taken) => [taken]), ...rest]))
      yield* distinctChoices(lists, next);
  }
}

/** Whether each list can have an item of its own: bipartite matching by augmenting paths. */
function canPickDistinct(lists: number[][]): boolean {
  const owners = new Map<number, number>();
  const place = (list: number, seen: Set<number>): boolean =>
    lists[list].some((item) => {
      if (seen.has(item)) return false;
      seen.add(item);
      const owner = owners.get(item);
      return (owner === undefined || place(owner, seen)) && Boolean(owners.set(item, list));
    });
  return lists.every((_, list) => place(list, new Set()));
}
