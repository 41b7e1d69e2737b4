import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { Workspace } from '../../lib/jobs/workspace.ts';
import { labelsJsonLines } from '../../lib/wrappers/labels/write.ts';
import { unmold } from '../support/cli.ts';
import { folderOf } from '../support/folders.ts';
import { books, learnt } from './sites.ts';

const site = books(8);
const pages = folderOf({
  ...Object.fromEntries(site.pages.map(({ name, text }) => [name, text])),
  '99.html': '<p>Not found',
});
const files = folderOf({
  'labels.jsonl': labelsJsonLines(site.labels(1)),
  'wrong.csv': 'page,title\n10.html,No such title\n',
});
const file = (name: string) => path.join(files, name);

test('learn writes a wrapper that extract applies, with a line for every page', () => {
  const learning = unmold(
    'learn',
    pages,
    '--labels',
    file('labels.jsonl'),
    '--out',
    file('books.json'),
    '--selector',
    'shop=title',
  );
  expect(learning).toMatchObject({ status: 0, stderr: '' });
  const { lines } = unmold('extract', pages, '--wrapper', file('books.json'));
  expect(lines.map(({ records }) => records)).toEqual([
    ...site.truth.map(([record]) => [{ ...record, shop: 'Shop' }]),
    [],
  ]);
  const [{ records }] = unmold(
    'extract',
    path.join(pages, '10.html'),
    '--wrapper',
    file('books.json'),
    '--spans',
  ).lines;
  expect(site.pages[0].text.slice(records[0].price.start, records[0].price.end)).toBe(site.truth[0][0].price);
});

test('learn names the page and field of a label that it cannot use, and writes nothing without any', () => {
  const { status, stderr } = unmold('learn', pages, '--labels', file('wrong.csv'), '--out', file('none.json'));
  expect(status).toBe(1);
  expect(stderr).toContain('10.html, field title: “No such title” is not on the page');
  expect(existsSync(file('none.json'))).toBe(false);
});

test('extract refuses a wrapper from a later release, and one with broken rules', async () => {
  const wrapper = await learnt(site.pages, site.labels(1));
  writeFileSync(file('later.json'), JSON.stringify({ ...wrapper, version: 99 }));
  writeFileSync(
    file('broken.json'),
    readFileSync(file('later.json'), 'utf8').replace('99', '1').replace('"where"', '"were"'),
  );
  expect(unmold('extract', pages, '--wrapper', file('later.json'))).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('Update Unmold'),
  });
  expect(unmold('extract', pages, '--wrapper', file('broken.json'))).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('broken.json: auto rules'),
  });
});

test("the step's counts add up", async () => {
  const workspace = await Workspace.open([pages]);
  const { headline, summary } = await workspace.runStep('extract', {
    wrapper: await learnt(site.pages, site.labels(1)),
  });
  await workspace.close();
  expect(headline).toBe('8 records from 8 of 9 pages; 1 did not match.');
  expect(summary).toMatchObject({ pages: 9, extracted: 8, unmatched: 1, failed: 0 });
  expect(summary).toHaveProperty('fill', expect.arrayContaining([{ field: 'isbn', records: 6, pages: 6 }]));
});
