import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import path from 'node:path';
import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest';
import { articles } from '../support/articles.ts';
import { unmold } from '../support/cli.ts';
import { folderOf } from '../support/folders.ts';
import { startServer } from '../support/server.ts';

let server;
let imported;
beforeAll(async () => {
  server = await startServer();
  imported = (await server.upload(articles(12, { prefix: 'daily/' }))).listing;
});
afterAll(() => server.stop());

describe('a notebook on the server', () => {
  it('lists uploaded pages, sorted, filtered and profiled', async () => {
    expect(imported).toMatchObject({ title: 'daily', pages: 12, skipped: [] });
    const { corpus } = await server.settled(await server.notebookOver(imported.id));
    const names = async (view) => (await server.rows(corpus.result, 'pages', view)).rows.map((row) => row.cells.page);
    expect(await names({ sort: { column: 'title', descending: true }, limit: 4 })).toEqual([
      '12.html',
      '11.html',
      '10.html',
      '9.html',
    ]);
    expect(await names({ filters: [{ column: 'title', test: 'contains', value: 'ＳＴＯＲＹ 7' }] })).toEqual([
      '7.html',
    ]);
    const profile = await server.call('POST', `/results/${corpus.result}/tables/pages/profile`, {
      columns: ['encoding', 'url'],
    });
    expect(profile).toMatchObject({
      encoding: { filled: 12, top: [{ value: 'UTF-8', count: 12 }] },
      url: { filled: 0 },
    });
  });

  it('gives back the same result on undo, and keeps redo', async () => {
    const first = await server.notebookOver(imported.id);
    const before = (await server.settled(first)).corpus.result;
    const [{ page }] = (await server.rows(before, 'pages')).rows;
    const second = await server.edit(
      first,
      'Exclude a page',
      (document) => (document.cells[0].params.excluded = [page]),
    );
    const after = (await server.settled(second)).corpus.result;
    expect((await server.call('GET', `/results/${after}`)).summary).toMatchObject({
      pages: 12,
      included: 11,
      excluded: 1,
    });
    const undone = await server.call('POST', `/notebooks/${first.id}/undo`);
    expect([undone.document, undone.redo]).toEqual([first.document, 'Exclude a page']);
    expect((await server.settled(undone)).corpus.result).toBe(before);
    expect((await server.call('POST', `/notebooks/${first.id}/redo`)).document).toEqual(second.document);
  });

  it('refuses the edit of a second tab that has fallen behind', async () => {
    const notebook = await server.notebookOver(imported.id);
    await server.edit(notebook, 'Rename', (document) => (document.title = 'First tab'));
    await expect(server.edit(notebook, 'Rename', (document) => (document.title = 'Second tab'))).rejects.toThrow('409');
    expect((await server.call('GET', `/notebooks/${notebook.id}`)).document.title).toBe('First tab');
  });

  it('computes again what has gone from the cache', async () => {
    const notebook = await server.notebookOver(imported.id);
    const { result } = (await server.settled(notebook)).corpus;
    rmSync(path.join(server.home, 'cache'), { recursive: true });
    expect((await server.settled(notebook)).corpus).toMatchObject({ status: 'done', result });
    expect((await server.rows(result, 'pages')).total).toBe(12);
  });

  it('exports a file that imports again, and that `unmold run` turns into the same bytes', async () => {
    const created = await server.notebookOver(imported.id);
    const [{ page }] = (await server.rows((await server.settled(created)).corpus.result, 'pages')).rows;
    const notebook = await server.edit(created, 'Exclude', (document) => (document.cells[0].params.excluded = [page]));
    const { result } = (await server.settled(notebook)).corpus;
    const text = await (await server.send('GET', `/notebooks/${notebook.id}/export`)).text();
    expect((await server.call('POST', '/notebooks/import', text)).document).toEqual(notebook.document);

    const csv = Buffer.from(
      await (await server.send('GET', `/results/${result}/tables/pages/export?request={"format":"csv"}`)).arrayBuffer(),
    );
    const folder = folderOf(articles(12, { prefix: 'daily/' }));
    const file = path.join(folder, 'recipe.json');
    writeFileSync(file, text);
    expect(unmold('run', file)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('not stored on this computer'),
    });
    const given = unmold('run', file, path.join(folder, 'daily'));
    expect(given.stderr).toContain('11 pages from 1 site, and 1 left out');
    vi.stubEnv('UNMOLD_HOME', server.home);
    expect(unmold('run', file, '--format', 'csv').stdout).toBe(csv.toString());
    vi.unstubAllEnvs();
  });

  it('refuses a notebook file from a newer release', async () => {
    const file = JSON.stringify({ format: 'unmold-notebook', version: 99, title: '', cells: [] });
    await expect(server.call('POST', '/notebooks/import', file)).rejects.toThrow('Update Unmold');
  });

  it('stores equal pages once, and frees them with the last notebook that used them', async () => {
    const packs = () => readdirSync(path.join(server.home, 'packs')).length;
    const before = packs();
    const files = articles(5, { prefix: 'other/' });
    const first = await server.notebookOver((await server.upload(files)).listing.id);
    const second = await server.notebookOver((await server.upload(files)).listing.id);
    expect(packs()).toBe(before + 1);
    await server.call('DELETE', `/notebooks/${first.id}`);
    const [{ page }] = (await server.rows((await server.settled(second)).corpus.result, 'pages')).rows;
    expect((await server.call('GET', `/pages/${page}`)).text).toBe(files['other/1.html']);
    await server.call('DELETE', `/notebooks/${second.id}`);
    expect(packs()).toBe(before);
  });
});

describe('the guard', () => {
  const statusOf = (origin, headers, route = '/api/notebooks') =>
    new Promise((resolve) => get(origin + route, { headers }, (response) => resolve(response.resume().statusCode)));

  it('answers only its own pages, at a loopback name', async () => {
    expect(await statusOf(server.origin, { origin: server.origin })).toBe(200);
    expect(await statusOf(server.origin, { host: 'rebound.example' })).toBe(403);
    expect(await statusOf(server.origin, { origin: 'https://other.example' })).toBe(403);
    expect(await statusOf(server.origin, { 'sec-fetch-site': 'cross-site' })).toBe(403);
  });

  it('asks for the token when it has one', async () => {
    const guarded = await startServer({ env: { UNMOLD_TOKEN: 'open sesame' } });
    const statuses = [
      await statusOf(guarded.origin, {}),
      await statusOf(guarded.origin, {}, '/?token=wrong'),
      await statusOf(guarded.origin, {}, '/?token=open%20sesame'),
      await statusOf(guarded.origin, { cookie: 'unmold-token=open%20sesame', host: 'workstation.example' }),
    ];
    await guarded.stop();
    expect(statuses).toEqual([401, 401, 302, 200]);
  });

  it('does not listen beyond loopback without a token', () => {
    expect(unmold('serve', '--host', 'workstation.invalid')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('UNMOLD_TOKEN'),
    });
  });

  it('lets one server at a time use a data folder', async () => {
    await expect(startServer({ home: server.home })).rejects.toThrow('another Unmold server');
  });
});
