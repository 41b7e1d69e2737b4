/** Answers what a click asks. It keeps recent pages' trees warm, and no import or run can hold it up. */
import { openPage, type PageRef } from '../../corpus/page-ref.ts';
import { applyOne, openInputs } from '../../jobs/tasks.ts';
import { threadHandler } from '../../jobs/thread-handler.ts';
import { foldersOf } from '../../notebook/compute-cell.ts';
import { StoredResults } from '../../notebook/stored-results.ts';
import { titleOf } from '../../page/metadata.ts';
import { Page } from '../../page/page.ts';
import { previewHtml } from '../../page/preview.ts';
import { loadStep } from '../../steps/load.ts';
import { getOrSet } from '../../support/collections.ts';
import { InputError } from '../../support/errors.ts';
import { RecentMap } from '../../support/recent-map.ts';
import { validate } from '../../support/versioned-json.ts';
import type { PageSource } from '../protocol.ts';
import { home, store } from './thread-store.ts';

/** Trees take about ten times their source. */
const WARM_SOURCE_BYTES = 24e6;

const handles = new Map<string, Page>();
const contexts = new RecentMap<string, ReturnType<typeof openContext>>(6);
/** The pages that hold text, in the order that they were read. */
const warm = new Set<Page>();

function open(ref: PageRef): Page {
  return getOrSet(handles, ref.id, () => {
    const page: Page = new Page(ref, () => {
      warm.add(page);
      // The page may have been stored anew since this handle was made.
      return openPage(store.page(ref.id) ?? ref).read();
    });
    return page;
  });
}

function pageById(id: string): Page {
  return open(new StoredResults(store, home.cache).ref(id));
}

function coolDown(): void {
  let bytes = 0;
  for (const [age, page] of [...warm].reverse().entries()) {
    bytes += page.size;
    if (bytes > WARM_SOURCE_BYTES && age > 0 && warm.delete(page)) page.release();
  }
}

async function openContext(key: string) {
  const stored = new StoredResults(store, home.cache);
  const own = stored.upstream(key);
  const step = await loadStep(own.step);
  const [{ params, fitted, pinned }, ...inputs] = openInputs(
    [own, ...(step.readsInputs ? own.inputs.map((input) => stored.upstream(input)) : [])],
    open,
  );
  return { step, context: { params, fitted, pinned, inputs, folders: foldersOf(home), page: pageById } };
}

function contextOf(key: string) {
  return getOrSet(contexts, key, () => openContext(key)).catch((error: unknown) => {
    contexts.delete(key);
    throw error;
  });
}

export const tasks = {
  async query({ key, name, args }: { key: string; name: string; args: unknown }): Promise<string> {
    coolDown();
    const { step, context } = await contextOf(key);
    const query = step.queries && Object.hasOwn(step.queries, name) ? step.queries[name] : undefined;
    if (!query) throw new InputError(`This cell has no query named "${name}".`);
    return JSON.stringify((await query.answer(validate(query.args, args, name), context)) ?? null);
  },

  async outcome({ key, page }: { key: string; page: string }): Promise<string> {
    coolDown();
    const { step, context } = await contextOf(key);
    const group = context.fitted.find(({ pages }) => pages.some(({ id }) => id === page));
    if (!group) throw new InputError('This page is not among the pages of this cell.');
    return applyOne(step, group.model, pageById(page));
  },

  source(id: string): string {
    coolDown();
    const page = pageById(id);
    const { name, source, url, kind, size, hash, encoding, text } = page;
    return JSON.stringify({
      id,
      name,
      source,
      url,
      kind,
      size,
      hash,
      encoding,
      text,
      title: titleOf(page),
    } satisfies PageSource);
  },

  preview(id: string): string {
    coolDown();
    return previewHtml(pageById(id));
  },
};

export default threadHandler(tasks);
