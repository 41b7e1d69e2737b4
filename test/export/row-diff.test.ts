import fc from 'fast-check';
import { expect, test } from 'vitest';
import { changeRows, diffRows } from '../../lib/export/row-diff.ts';

const columns = ['page', 'sku', 'price'].map((id) => ({ id, label: id }));
const tableOf = (rows: string[][], run = '') => ({
  title: '',
  columns,
  rows: () =>
    rows.map(([page, sku, price]) => ({
      page: run + page,
      cells: { page, sku, price: { text: price, start: 0, end: 1 } },
    })),
});

test('a changed cell keeps both pages, and a row that lost its key is not removed', () => {
  const before = tableOf(
    [
      ['1', 'a', '5'],
      ['2', 'b', '6'],
      ['3', 'c', '7'],
      ['4', 'd', '8'],
    ],
    'old ',
  );
  const now = tableOf(
    [
      ['9', 'a', '5'],
      ['2', 'b', '9'],
      ['3', '', '7'],
      ['5', 'e', '1'],
      ['6', 'e', '2'],
    ],
    'new ',
  );
  const diff = diffRows(before, now, { key: 'sku', isUnread: ({ page }) => page === 'old 3' });
  expect(diff).toMatchObject({
    counts: { added: 2, removed: 1, changed: 1, 'not extracted': 1, same: 1 },
    duplicates: 1,
  });
  expect(changeRows(diff, columns)[0].cells).toMatchObject({
    key: 'b',
    column: 'price',
    before: [{ text: '6', page: 'old 2' }],
    now: [{ text: '9', page: 'new 2' }],
  });
});

test('the counts are those of comparing two maps, whatever the limit', () => {
  const map = fc.dictionary(fc.constantFrom('a', 'b', 'c', 'constructor', 'e'), fc.constantFrom('1', '2'));
  fc.assert(
    fc.property(map, map, (a, b) => {
      const [before, now] = [a, b].map((prices) => tableOf(Object.entries(prices).map((row) => ['p', ...row])));
      const both = Object.keys(a).filter((key) => Object.hasOwn(b, key));
      const same = both.filter((key) => a[key] === b[key]).length;
      const [removed, added] = [a, b].map((prices) => Object.keys(prices).length - both.length);
      const { counts, changes } = diffRows(before, now, { key: 'sku', limit: 1 });
      expect(counts).toEqual({ added, removed, same, changed: both.length - same, 'not extracted': 0 });
      expect(changes).toHaveLength([added, removed, both.length - same].filter(Boolean).length);
    }),
  );
});
