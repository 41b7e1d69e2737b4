import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { markedExample } from '../../lib/evaluation/marked-page.ts';
import { markedPages, SITES } from '../../lib/examples/wrapper-classes/sites.ts';
import { plainRecords } from '../../lib/wrappers/field-values.ts';
import { unmold } from '../support/cli.ts';
import { folderOf } from '../support/folders.ts';

const examples = SITES.slice(0, 2).map((site) =>
  markedPages(site).map(({ name, source }) => markedExample(name, source, site.fields)),
);
const pages = folderOf(Object.fromEntries(examples.flat().map(({ page }) => [page.name, page.text])));
const typed = examples
  .flatMap((all) => all.slice(0, 3))
  .map(({ page, records }) => ({ page: page.name, records: plainRecords(['name', 'price'], records) }));
const lost = { page: 'lost.html', records: [{ name: 'Nothing' }] };
const folder = folderOf({
  'labels.jsonl': [...typed, lost].map((label) => JSON.stringify(label)).join('\n'),
  'lost.jsonl': JSON.stringify(lost),
});
const compare = (...options: string[]) =>
  unmold('compare', pages, '--labels', path.join(folder, 'labels.jsonl'), '--methods', 'lr,hlrt', ...options);

test('prints a line a method, best first, and reports a label that has no page', () => {
  const { status, lines, stderr } = compare();
  expect(status).toBe(0);
  expect(lines).toMatchObject([
    { method: 'hlrt', coverage: 1, precision: 1, recall: 1, f1: 1, heldOutPages: 6, winner: true },
    {
      method: 'lr',
      coverage: 0.5,
      recall: 0.5,
      tooClose: true,
      learnMs: expect.any(Number),
      extractMs: expect.any(Number),
    },
  ]);
  expect(lines[1].sites.find(({ site }: any) => site === 'head-and-tail.example')).toMatchObject({
    status: 'no-wrapper',
    fit: null,
  });
  expect(stderr).toMatch(/lost\.html: no such page/);
});

test('writes a table as CSV and the report as HTML', () => {
  expect(compare('--table', 'coverage', '--format', 'csv').stdout).toMatch(/^LR,1,0,0\.5,0\.53,HLRT\r?$/m);
  compare('--out', path.join(folder, 'report.html'));
  expect(readFileSync(path.join(folder, 'report.html'), 'utf8')).toContain('<h2>Right on held-out pages</h2>');
});

test('refuses an unknown method, and labels of which none can be used', () => {
  expect(compare('--methods', 'lr,magic').status).toBe(2);
  const { status, stderr } = unmold('compare', pages, '--labels', path.join(folder, 'lost.jsonl'));
  expect([status, stderr]).toEqual([1, expect.stringContaining('no label has a value')]);
});

test('measures capabilities with no inputs', () => {
  const { lines } = unmold('compare', '--capabilities', '--methods', 'lr');
  expect(lines.map(({ ability }) => ability)).toEqual(['yes', 'no', 'no', 'yes', 'no', 'no']);
});
