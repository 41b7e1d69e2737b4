import { randomBytes } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import Database from 'better-sqlite3';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { writeAtomically } from '../../lib/support/files.ts';
import { articles } from '../support/articles.ts';
import { folderOf } from '../support/folders.ts';
import { startServer } from '../support/server.ts';

let server;
afterEach(() => server?.stop());

async function killAndRestart() {
  await server.stop('SIGKILL');
  server = await startServer({ home: server.home });
}

const filesIn = (folder: string) =>
  existsSync(path.join(server.home, folder)) ? readdirSync(path.join(server.home, folder)) : [];

function count(table: string) {
  const database = new Database(path.join(server.home, 'unmold.db'));
  const rows = database.prepare(`SELECT count(*) FROM ${table}`).pluck().get();
  expect(database.pragma('integrity_check', { simple: true })).toBe('ok');
  database.close();
  return rows;
}

describe('a server that is killed', () => {
  const PAGES = 6000;
  const many = folderOf(articles(PAGES));

  it('keeps nothing of the import under way, and resumes a run without duplicates', async () => {
    server = await startServer();
    const { id } = await server.call('POST', '/imports', { paths: [many] });
    await vi.waitUntil(() => filesIn('packs').length, { interval: 2, timeout: 60_000 });
    await killAndRestart();
    await expect(server.call('GET', `/imports/${id}`)).rejects.toThrow('404');
    expect([count('pages'), filesIn('packs'), filesIn('scratch')]).toEqual([0, [], []]);

    const { listing } = await server.finished((await server.call('POST', '/imports', { paths: [many] })).id);
    const notebook = await server.notebookOver(listing.id);
    await server.until(
      `/notebooks/${notebook.id}/events`,
      ({ cells }) => cells.corpus.progress?.stage === 'Reading pages' || cells.corpus.result,
    );
    await killAndRestart();
    const { result } = (await server.settled(notebook)).corpus;
    const profile = await server.call('POST', `/results/${result}/tables/pages/profile`, { columns: ['page'] });
    expect(profile.page).toMatchObject({ filled: PAGES, distinct: PAGES });
    expect(filesIn('cache/results').filter((name) => !name.endsWith('.db'))).toEqual([]);
  });

  it('keeps every save that it acknowledged, and the undo history', async () => {
    server = await startServer();
    let notebook = await server.call('POST', '/notebooks', {});
    const rename = () => server.edit(notebook, 'Rename', (document) => (document.title = `Draft ${notebook.revision}`));
    for (let save = 0; save < 20; save++) notebook = await rename();
    const underWay = rename().catch(() => {});
    await killAndRestart();
    await underWay;
    const found = await server.call('GET', `/notebooks/${notebook.id}`);
    expect(found.revision).toBeGreaterThanOrEqual(notebook.revision);
    expect(found.document.title).toBe(`Draft ${found.revision - 1}`);
    expect((await server.call('POST', `/notebooks/${notebook.id}/undo`)).document.title).toBe(
      `Draft ${found.revision - 2}`,
    );
  });
});

describe('a disk that takes no more', () => {
  it('fails the import or the save with a message, and loses nothing', async () => {
    // A limit on file size fails writes as a full disk does, and needs no privileges.
    server = await startServer({ wrap: 'trap "" XFSZ; ulimit -f 1000' });
    const notebook = await server.notebookOver((await server.upload(articles(5))).listing.id);
    const noise = () => `<p>${randomBytes(1e6).toString('base64')}`;

    const { id } = await server.call('POST', '/imports', {
      paths: [folderOf({ 'a.html': noise(), 'b.html': noise() })],
    });
    expect(await server.finished(id)).toEqual({
      status: 'failed',
      error: expect.stringContaining('could not be stored'),
    });
    await expect(server.upload({ 'big.html': noise() })).rejects.toThrow('The upload failed');
    await expect(server.edit(notebook, 'Rename', (document) => (document.title = noise()))).rejects.toThrow(/disk/);

    expect([count('imports'), filesIn('packs').length]).toEqual([1, 1]);
    expect(await server.call('GET', `/notebooks/${notebook.id}`)).toEqual(notebook);
  });
});

describe('an export that fails', () => {
  it('leaves the good file as it was, and nothing beside it', async () => {
    const folder = folderOf({ 'table.csv': 'good' });
    const failing = writeAtomically(path.join(folder, 'table.csv'), async (out) => {
      await new Promise((resolve) => out.write('half', resolve));
      expect(readFileSync(path.join(folder, 'table.csv'), 'utf8')).toBe('good');
      throw new Error('stopped');
    });
    await expect(failing).rejects.toThrow('stopped');
    expect([readdirSync(folder), readFileSync(path.join(folder, 'table.csv'), 'utf8')]).toEqual([
      ['table.csv'],
      'good',
    ]);
  });
});

describe('a database from a newer release', () => {
  it('is refused and left as it was', async () => {
    const home = folderOf();
    const file = path.join(home, 'unmold.db');
    new Database(file).exec('PRAGMA user_version = 99').close();
    const before = readFileSync(file);
    await expect(startServer({ home })).rejects.toThrow('Update Unmold');
    expect(readFileSync(file)).toEqual(before);
  });
});
