import type { Page } from '../page/page.ts';
import { listLayout } from './draft.ts';
import { findListChoices } from './list-choices.ts';
import { readRecords, type Cells } from './read-records.ts';
import type { ColumnType } from './rules.ts';
import { TextCounts, WeighedPage } from './weights.ts';

export interface FoundList {
  /** The useful ones first. A hidden one is constant or repeats another. */
  columns: { name: string; type: ColumnType; hidden: boolean }[];
  /** `rows[row][column]` holds that cell's values with their spans; none for a blank. */
  rows: Cells[];
  /** From 0 to 1: how much of the page it explains, and how regular it is. Menus score low. */
  score: number;
  /** Whether its records are the rows of a table element. */
  isTable: boolean;
}

/** The repeated structures of one page, the main one first. */
export function findLists(page: Page, most = 10): FoundList[] {
  const pages = [new WeighedPage(page, TextCounts.of([]))];
  return findListChoices(pages, most).map((choice) => {
    const layout = listLayout(pages, choice);
    const columns = layout.columns.map(({ name, type, hidden = false }) => ({ name, type, hidden }));
    const { anchor, depth } = choice.rules;
    return {
      columns,
      rows: readRecords(layout, page),
      score: choice.score,
      isTable: anchor.tags.split(' ')[depth] === 'tr',
    };
  });
}
