import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { newNotebook } from '../../../lib/notebook/document.ts';
import { placeLabels } from '../../../lib/wrappers/labels/place.ts';
import { pageLabelOf } from '../../../lib/wrappers/labels/stored.ts';
import { unmold } from '../../support/cli.ts';
import { folderOf } from '../../support/folders.ts';
import { filesOf, LABELS, onSale, original, pagesOf, priceOf, product, range, redesigned } from './shop.ts';

const labelled = pagesOf(filesOf([0], original));
const labels = placeLabels(labelled, LABELS.slice(0, 1)).examples.map((example) => pageLabelOf(example));
const notebook = path.join(folderOf({}), 'notebook.json');
const cells = [
  { id: 'corpus', step: 'corpus' as const },
  { id: 'label', step: 'label' as const, inputs: ['corpus'], params: { labels } },
];
const pages = labelled.map(({ name, url, kind, text }) => ({ name, url, kind, text }));
writeFileSync(notebook, JSON.stringify({ ...newNotebook('Shop', cells), pages }));

const dearer = (id: number) => product(id, 3);
const [all, later] = [range(0, 16), range(20, 36)];
const run = (files: Record<string, string>) => unmold('run', notebook, folderOf(files), '--format', 'jsonl');

test('next month’s pages of the same layout raise no alarm', () => {
  const { status, lines } = run(filesOf(all, original, dearer));
  expect(status).toBe(0);
  expect(lines).toMatchObject(all.map(dearer));
});

test.each([
  ['new pages are redesigned', filesOf(later, redesigned)],
  ['the same pages are redesigned', filesOf(all, redesigned, dearer)],
  ['redesigned pages join the old', { ...filesOf(all, original), ...filesOf(later, redesigned) }],
  [
    'the labelled price has become the former price',
    filesOf(
      all,
      onSale(({ sku }) => priceOf((Number(sku.slice(3)) - 4100) / 7)),
      dearer,
    ),
  ],
])('the table is right or the alarm is raised when %s', (_, files) => {
  const { status, lines } = run(files);
  const isRight = (row: any) =>
    files[row.page].includes(`${row.name}<`) && new RegExp(`Price.{1,40}\\${row.price}<`).test(files[row.page]);
  const right = lines.filter((row) => row.sku && isRight(row)).length;
  expect(status).toBe(right === Object.keys(files).length ? 0 : 3);
});
