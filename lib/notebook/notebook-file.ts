/** An exported notebook: the document, and the pages that its labels are on. */
import { randomUUID } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import * as z from 'zod';
import { openPage, type PageRef } from '../corpus/page-ref.ts';
import { decode } from '../page/decode.ts';
import { parseVersioned, validate } from '../support/versioned-json.ts';
import { NOTEBOOK_FORMAT, type NotebookDocument } from './document.ts';

const carriedPage = z.object({
  name: z.string(),
  url: z.string().nullable(),
  kind: z.enum(['html', 'xml', 'text']),
  text: z.string(),
});

export type CarriedPage = z.infer<typeof carriedPage>;

export function formatNotebookFile(document: NotebookDocument, pinned: PageRef[]): string {
  const pages = pinned.map(openPage).map(({ name, url, kind, text }): CarriedPage => ({ name, url, kind, text }));
  return `${JSON.stringify({ ...document, ...(pages.length && { pages }) }, null, 2)}\n`;
}

export function parseNotebookFile(
  bytes: Uint8Array,
  name: string,
): { document: NotebookDocument; pages: CarriedPage[] } {
  const { text } = decode(bytes, { markup: false });
  const document = parseVersioned(NOTEBOOK_FORMAT, text, name);
  const { pages } = validate(z.object({ pages: z.array(carriedPage).default([]) }), JSON.parse(text), name);
  return { document, pages };
}

/** Puts carried pages in a folder, where any thread can open them. */
export function unpackCarried(pages: CarriedPage[], folder: string): PageRef[] {
  mkdirSync(folder, { recursive: true });
  return pages.map(({ text, ...page }) => {
    const id = randomUUID();
    const file = path.join(folder, id);
    const bytes = Buffer.from(text);
    writeFileSync(file, bytes);
    return { ...page, id, source: 'Labelled pages', size: bytes.length, charset: 'utf-8', location: { file } };
  });
}
