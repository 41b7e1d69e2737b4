/** Saved pages as a web: to teach a topic, and to try strategies with no network. */
import { urlOf } from '../page/metadata.ts';
import { streamPages, type Page } from '../page/page.ts';
import { InputError } from '../support/errors.ts';
import type { Run } from '../support/run.ts';
import type { PageSource } from './crawl.ts';
import { documentOf, type Document } from './document.ts';
import { canonicalUrl } from './urls.ts';

export interface SavedDocument {
  page: Page;
  document: Document;
}

/** Pages with no address of their own link to each other by their names. */
const SAVED = 'http://saved.invalid/';

export function readSaved(pages: readonly Page[], run: Run = {}): SavedDocument[] {
  return Array.from(streamPages(pages, run, 'Reading the saved pages'), (page) => {
    const path = page.name
      .split('/')
      .map((step) => step.replace(/[%#]/g, encodeURIComponent))
      .join('/');
    return { page, document: documentOf(page, canonicalUrl(urlOf(page) ?? `./${path}`, SAVED) ?? SAVED) };
  });
}

export function savedWeb(saved: SavedDocument[]): PageSource {
  const byUrl = new Map(saved.map(({ document }) => [document.url, document]));
  const find = (url: string) => byUrl.get(url) ?? (url.endsWith('/') ? byUrl.get(`${url}index.html`) : undefined);
  return {
    lacks: (url) => !find(url),
    get(url) {
      const document = find(url);
      if (!document) return { url, problem: 'it is not among the saved pages' };
      return document.url === url ? { url, document } : { url, redirect: document.url };
    },
  };
}

/** The addresses of pages given by name or by address. */
export function savedUrls(saved: SavedDocument[], names: string[]): string[] {
  return names.map((name) => {
    const found = saved.find(({ page, document }) => page.name === name || document.url === canonicalUrl(name));
    if (!found) throw new InputError(`no saved page is named "${name}"`);
    return found.document.url;
  });
}
