import type { Column, Row } from '../export/table.ts';
import { streamPages, type Page } from '../page/page.ts';
import { Comparison, type WantedAttribute } from './comparison.ts';
import { readTables } from './read-tables.ts';
import { triplesOf } from './triples.ts';

export type { WantedAttribute } from './comparison.ts';
export { readTables, type TableOptions } from './read-tables.ts';
export { gridOf, type Table, type TableCell } from './table.ts';
export { triplesOf, type Triple } from './triples.ts';

/** One table of entities by these attributes, from all the data tables of the pages. */
export function comparisonTable(
  pages: readonly Page[],
  attributes: (string | WantedAttribute)[],
): { columns: Column[]; rows: Row[]; conflicts: number } {
  const wanted = attributes.map((attribute) => (typeof attribute === 'string' ? { name: attribute } : attribute));
  const comparison = new Comparison(wanted);
  for (const page of streamPages(pages)) {
    for (const table of readTables(page)) comparison.addTable(table, triplesOf(table), page, page.source);
  }
  return comparison.finish(wanted);
}
