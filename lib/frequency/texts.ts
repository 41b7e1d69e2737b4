import { streamPages, type Page } from '../page/page.ts';
import type { Run } from '../support/run.ts';

/** Each page with its text, in flat memory. One that cannot be read is empty here; a step that reports by page says why. */
export function* textsOf(pages: readonly Page[], run: Run = {}, stage?: string): Generator<[Page, string]> {
  for (const page of streamPages(pages, run, stage)) {
    let text: string;
    try {
      text = page.text;
    } catch {
      text = '';
    }
    yield [page, text];
  }
}
