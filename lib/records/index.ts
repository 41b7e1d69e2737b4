import { streamPages, type Page } from '../page/page.ts';
import type { Run } from '../support/run.ts';
import type { FieldValues } from '../wrappers/method.ts';
import { applyDraft, type Draft } from './draft.ts';
import { fieldValues } from './read-records.ts';

export { draftWrapper } from './draft-wrapper.ts';
export { fitDraft, type Draft, type DraftOptions } from './draft.ts';
export { findLists, type FoundList } from './find-lists.ts';
export { suitsRecords } from './page-kinds.ts';
export { parseDate } from './parse-date.ts';
export { parseNumber } from './parse-number.ts';

/** Each page's records by a draft, in the pages' order and in flat memory. */
export function* draftRecords(
  draft: Draft,
  pages: readonly Page[],
  run: Run = {},
): Generator<{ page: Page; records: FieldValues[] }> {
  for (const page of streamPages(pages, run)) {
    const { layout, records } = applyDraft(draft, page);
    yield {
      page,
      records: fieldValues((typeof layout === 'number' ? draft.layouts[layout] : layout).columns, records),
    };
  }
}
