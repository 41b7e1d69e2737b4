import { readFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import type { Row } from '../../lib/export/table.ts';
import { Workspace } from '../../lib/jobs/workspace.ts';
import { LinkTargets } from '../../lib/records/link-targets.ts';
import { unmold } from '../support/cli.ts';
import { folderOf } from '../support/folders.ts';
import { each, framed, listPage, nameOf, shop } from './pages.ts';

const folder = folderOf(shop());

describe('unmold extract without a wrapper', () => {
  it('prints a line a page, with spans if asked', () => {
    const { lines } = unmold('extract', folder, '--spans');
    expect(lines).toHaveLength(21);
    const { page, records } = lines.find((line) => line.page === 'lists/1.html');
    const { text, start, end } = records[0].title;
    expect([records.length, text, shop()[page].slice(start, end)]).toEqual([6, nameOf(6), nameOf(6)]);
  });

  it('drafts from another list on request', () => {
    const { lines } = unmold('extract', path.join(folder, 'lists'), '--list', 2);
    expect(lines[1].records.map((record) => Object.values(record)[0])).toEqual(['oak6', 'oak7', 'oak8']);
    expect(unmold('extract', folder, '--list', 'all').status).toBe(2);
  });

  it('joins list rows to their pages, and keeps a page that no row links to', () => {
    const { 'lists/2.html': _, ...files } = shop();
    const rows = unmold('extract', folderOf(files), '--join', '--format', 'csv').stdout.trim().split('\n');
    expect(rows).toHaveLength(1 + 12 + 6);
    expect(rows.find((row) => row.includes(nameOf(7)))).toMatch(
      /^lists\/1.html,.*0017.*item-7.html|^lists\/1.html,.*item-7.html.*0017/,
    );
  });

  it('saves a wrapper that reads new pages and no others', () => {
    const wrapper = path.join(folderOf(), 'wrapper.json');
    expect(unmold('extract', folder, '--save-wrapper', wrapper).status).toBe(0);
    expect(JSON.parse(readFileSync(wrapper, 'utf8')).ruleSets[0].method).toBe('draft');
    const { lines } = unmold(
      'extract',
      folderOf({ ...shop(20), 'z.html': '<h1>Elsewhere</h1>' }),
      '--wrapper',
      wrapper,
    );
    expect(lines[0].records).toMatchObject([{ title: nameOf(20), Code: '0030' }]);
    expect(lines.map(({ records }) => records.length).slice(-4)).toEqual([6, 6, 6, 0]);
  });
});

async function runRecords(files: Record<string, string>, params = {}) {
  const workspace = await Workspace.open([folderOf(files)]);
  const rows: Row[] = [];
  const run = await workspace.runStep('records', params, { emit: (_, row) => rows.push(row) });
  await workspace.close();
  return { ...run, rows, summary: run.summary as any };
}

describe('the records step', () => {
  it('counts every page, and offers the join', async () => {
    const { summary, headline } = await runRecords({ ...shop(), 'empty.html': '<html></html>' });
    expect(summary).toMatchObject({ pages: 22, extracted: 21, unmatched: 1, failed: 0 });
    expect(summary.tables).toMatchObject([
      { kind: 'detail', canJoin: false },
      { kind: 'list', canJoin: true },
    ]);
    expect(headline).toBe('36 records from 21 of 22 pages, in 2 tables.');
  });

  it('types a column on request, keeping the raw text and leading zeros', async () => {
    const [{ id }] = (await runRecords(shop())).summary.tables;
    const columns = [
      { id: 'field:Code', type: 'number' },
      { id: 'field:Finished', type: 'date', name: 'Done' },
    ];
    const { rows, tables } = await runRecords(shop(), { tables: { [id]: { columns, order: ['field:Finished'] } } });
    expect(tables[id].columns[0]).toMatchObject({ label: 'Done', type: 'date' });
    expect(rows[0].cells['field:Finished']).toMatchObject({ text: '01/01/2021', typed: '2021-01-01' });
    expect(rows[0].cells['field:Code']).toMatchObject({ text: '0010' });
    expect(rows[0].cells['field:Code']).not.toHaveProperty('typed');
  });

  it('hides a column only if it is constant on all the pages', async () => {
    const page = (index: number, stock: string) =>
      listPage([0, 1, 2, 3].map((item) => index * 4 + item)).replaceAll(
        '</span>',
        `</span><p class="stock">${stock}</p>`,
      );
    const isHidden = async (odd: number) => {
      const files = Object.fromEntries(
        [...Array(60).keys()].map((index) => [`${index}.html`, page(index, index === odd ? 'Sold out' : 'Ready')]),
      );
      return Object.values((await runRecords(files)).tables)[0].columns.find(({ label }) => label === 'stock').hidden;
    };
    expect([await isHidden(-1), await isHidden(58), await isHidden(59)]).toEqual([true, false, false]);
  });

  it('drafts a page that is like no other by itself', async () => {
    const odd = framed(
      `<table>${each([1, 2, 3, 4, 5], (row) => `<tr><td><a href="/${row}">Opening hours ${row}</a><td>${row} pm`)}</table>`,
    );
    expect((await runRecords({ ...shop(), 'hours.html': odd })).summary.tables.at(-1)).toMatchObject({
      kind: 'mixed',
      rows: 5,
    });
  });
});

it.each([
  ['../items/a b.html#top', { name: 'items/a b.html', url: null }, true],
  ['/items/a%20b/', { name: 'items/a b/index.html', url: null }, true],
  ['http://www.shed.example/p?id=1', { name: 'x.html', url: 'https://shed.example/p?id=1' }, true],
  ['https://shed.example/p/1', { name: 'shed.example/p/1.html', url: null }, true],
  ['https://other.example/p/1', { name: 'p/1.html', url: null }, false],
  ['https://shed.example/p?id=2', { name: 'x.html', url: 'https://shed.example/p?id=1' }, false],
])('follows %s to %j: %s', (link, page, isFound) => {
  const targets = new LinkTargets<boolean>();
  targets.add({ ...page, source: 'in' }, true);
  expect(targets.find(link, { name: 'lists/1.html', source: 'in', url: null }) ?? false).toBe(isFound);
});
