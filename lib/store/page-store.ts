import { existsSync, readdirSync, rmSync } from 'node:fs';
import path from 'node:path';
import type { PageRef } from '../corpus/page-ref.ts';
import type { Skipped } from '../corpus/scan.ts';
import type { PageInfo } from '../page/page.ts';
import { sumBy } from '../support/collections.ts';
import type { Database } from './database.ts';
import type { Home } from './home.ts';

export interface ImportListing {
  id: string;
  /** After the folder or archive that was dropped. */
  title: string;
  pages: number;
  bytes: number;
  skipped: Skipped[];
}

export interface PackedContent {
  hash: string;
  offset: number;
  length: number;
}

export interface NewImport extends Pick<ImportListing, 'id' | 'title' | 'skipped'> {
  pages: (PageInfo & { content: string })[];
  /** What this import wrote to its own pack. Its other pages' bytes were stored before. */
  contents: PackedContent[];
}

type PageRow = Omit<PageInfo, 'charset'> & { charset: string | null; pack: string; offset: number; length: number };

const PAGE_COLUMNS = 'id, name, source, url, kind, size, charset, pack, offset, length';
const PAGES = 'pages JOIN contents ON hash = content';

/** Imported pages. Their bytes lie compressed in pack files, once a hash; an import never changes. */
export class PageStore {
  private readonly byId;
  private readonly byContent;
  private readonly packFiles = new Map<string, string>();

  constructor(
    private readonly database: Database,
    private readonly home: Home,
  ) {
    this.byId = database.prepare<[string], PageRow>(`SELECT ${PAGE_COLUMNS} FROM ${PAGES} WHERE id = ?`);
    this.byContent = database.prepare<[string]>('SELECT 1 FROM contents WHERE hash = ?');
  }

  packFile(importId: string): string {
    if (!this.packFiles.has(importId)) this.packFiles.set(importId, path.join(this.home.packs, `${importId}.pack`));
    return this.packFiles.get(importId)!;
  }

  page(id: string): PageRef | undefined {
    const row = this.byId.get(id);
    return row && this.refOf(row);
  }

  pagesNamed(name: string): PageRef[] {
    const rows = this.database
      .prepare<[string], PageRow>(`SELECT ${PAGE_COLUMNS} FROM ${PAGES} WHERE name = ?`)
      .all(name);
    return rows.map((row) => this.refOf(row));
  }

  pagesOf(importId: string): PageRef[] {
    const query = `SELECT ${PAGE_COLUMNS} FROM ${PAGES} JOIN import_pages ON page = id WHERE import = ? ORDER BY position`;
    return Array.from(this.database.prepare<[string], PageRow>(query).iterate(importId), (row) => this.refOf(row));
  }

  hasContent(hash: string): boolean {
    return this.byContent.get(hash) !== undefined;
  }

  listing(importId: string): ImportListing | undefined {
    const query = 'SELECT id, title, pages, bytes, skipped FROM imports WHERE id = ?';
    const row = this.database
      .prepare<[string], Omit<ImportListing, 'skipped'> & { skipped: string }>(query)
      .get(importId);
    return row && { ...row, skipped: JSON.parse(row.skipped) };
  }

  /** One transaction, after the pack is on disk: an import exists whole or not at all. */
  add({ id, title, skipped, pages, contents }: NewImport): void {
    const { database } = this;
    const addContent = database.prepare('INSERT OR IGNORE INTO contents VALUES (?, ?, ?, ?)');
    const addPage = database.prepare('INSERT OR IGNORE INTO pages VALUES (?, ?, ?, ?, ?, ?, ?, ?)');
    const addPlace = database.prepare('INSERT INTO import_pages VALUES (?, ?, ?)');
    const bytes = sumBy(pages, (page) => page.size);
    const write = database.transaction(() => {
      database
        .prepare('INSERT INTO imports VALUES (?, ?, ?, ?, ?, ?)')
        .run(id, title, Date.now(), pages.length, bytes, JSON.stringify(skipped));
      for (const { hash, offset, length } of contents) addContent.run(hash, id, offset, length);
      pages.forEach((page, position) => {
        addPage.run(
          page.id,
          page.name,
          page.source,
          page.url,
          page.kind,
          page.size,
          page.charset ?? null,
          page.content,
        );
        addPlace.run(id, position, page.id);
      });
    });
    write.immediate();
  }

  /**
   * Frees the imports that no notebook has ever used, if they are among `ids` or older than `before`, and the packs of
   * imports that never finished. No import may be under way.
   */
  collectGarbage({ ids = [], before = 0 }: { ids?: string[]; before?: number }): void {
    const { database } = this;
    const free = database.transaction(() => {
      const unused =
        'id NOT IN (SELECT import FROM notebook_imports) AND (created < ? OR id IN (SELECT value FROM json_each(?)))';
      if (!database.prepare(`DELETE FROM imports WHERE ${unused}`).run(before, JSON.stringify(ids)).changes) return;
      database.exec('DELETE FROM pages WHERE id NOT IN (SELECT page FROM import_pages)');
      database.exec('DELETE FROM contents WHERE hash NOT IN (SELECT content FROM pages)');
    });
    free.immediate();
    const needed = new Set(database.prepare<[], string>('SELECT DISTINCT pack FROM contents').pluck().all());
    for (const file of existsSync(this.home.packs) ? readdirSync(this.home.packs) : []) {
      if (file.endsWith('.pack') && !needed.has(path.basename(file, '.pack'))) rmSync(path.join(this.home.packs, file));
    }
  }

  private refOf({ id, name, source, url, kind, size, charset, pack, offset, length }: PageRow): PageRef {
    const location = { file: this.packFile(pack), part: { offset, length, deflated: true } };
    return { id, name, source, url, kind, size, charset: charset ?? undefined, location };
  }
}
