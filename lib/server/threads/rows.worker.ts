/** Reads cached results: sorting, filtering and profiling a large table takes too long for the server's own thread. */
import { threadHandler } from '../../jobs/thread-handler.ts';
import { StoredResults } from '../../notebook/stored-results.ts';
import { profileColumns } from '../../export/column-profile.ts';
import { readResult } from '../../store/result-file.ts';
import { getOrSet } from '../../support/collections.ts';
import { RecentMap } from '../../support/recent-map.ts';
import type { ChangesRequest, ResultPage, RowRequest, RowSlice } from '../protocol.ts';
import { changesOf } from './changes.ts';
import { home, store } from './thread-store.ts';

export interface TableAddress {
  key: string;
  table: string;
}

const views = new RecentMap<string, number[]>(16);
const profiles = new RecentMap<string, string>(32);

export const tasks = {
  result: (key: string): string => readResult(home.cache, key, (reader) => reader.partJson('result')),

  pages(key: string): string {
    const { pages, groups } = new StoredResults(store, home.cache).flow(key, 'incoming');
    const groupOf = new Map(groups.flatMap((group) => group.pages.map(({ id }) => [id, group.name])));
    return JSON.stringify(pages.map(({ id, name }): ResultPage => ({ id, name, group: groupOf.get(id) ?? '' })));
  },

  rows({ key, table, offset, limit, ...view }: TableAddress & RowRequest): string {
    return readResult(home.cache, key, (reader) => {
      const positions = getOrSet(views, JSON.stringify([key, table, view]), () => reader.positionsInView(table, view));
      const rows = [...reader.rowsAt(table, positions.slice(offset, offset + limit))];
      return JSON.stringify({ total: positions.length, rows } satisfies RowSlice);
    });
  },

  changes: ({ key, table, ...request }: TableAddress & ChangesRequest): string =>
    JSON.stringify(changesOf(key, table, request)),

  profile({ key, table, columns }: TableAddress & { columns: string[] }): string {
    return getOrSet(profiles, JSON.stringify([key, table, columns]), () =>
      readResult(home.cache, key, (reader) =>
        JSON.stringify(profileColumns(reader.rowsAt(table, reader.positions(table)), columns)),
      ),
    );
  },
};

export default threadHandler(tasks);
