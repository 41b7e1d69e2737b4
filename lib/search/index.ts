import { streamPages, type Page } from '../page/page.ts';
import { searchIndex, type SearchOptions, type SearchResult } from './search.ts';
import { searchableTables } from './searchable.ts';
import { TableIndex } from './table-index.ts';

export type { Answer, MatchedTable, SearchOptions, SearchResult } from './search.ts';

/** Searches the tables of the pages added to it. */
export class TableSearch {
  private readonly index = new TableIndex();

  /** Pages that it already has, by their ids, are passed over. */
  add(pages: readonly Page[]): this {
    for (const page of streamPages(pages))
      if (!this.index.has(page.id)) this.index.add(page.id, searchableTables(page));
    return this;
  }

  /** Throws an InputError that points at the fault if the query does not parse. */
  search(query: string, options?: SearchOptions): SearchResult {
    return searchIndex(this.index, query, options);
  }

  close(): void {
    this.index.close();
  }
}
