import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { gridOf, Page, readTables } from '../../lib/index.ts';

const first = (html: string) => readTables(Page.from(html, { url: 'https://a.example/x/' }), { layout: true })[0];
const grid = (rows: string) => gridOf(first(`<table>${rows}</table>`)).map((row) => row.join('|'));

/** HTML's algorithm as written, on a full array. */
function bruteForce(groups) {
  const slots = [];
  for (const rows of groups) {
    const top = slots.length;
    slots.push(...rows.map(() => []));
    rows.forEach((cells, y) => {
      let x = 0;
      for (const { text, rowspan, colspan } of cells) {
        while (slots[top + y][x] !== undefined) x++;
        for (let dy = y; dy < Math.min(rowspan ? y + rowspan : Infinity, rows.length); dy++) {
          for (let dx = 0; dx < (colspan || 1); dx++) slots[top + dy][x + dx] = text;
        }
        x += colspan || 1;
      }
    });
  }
  const width = Math.max(0, ...slots.map((row) => row.length));
  return slots.map((row) => Array.from({ length: width }, (_, x) => row[x] ?? '').join('|'));
}

describe('a grid', () => {
  it('equals the standard algorithm for any spans and row groups', () => {
    const cell = fc.record({ text: fc.nat(999).map(String), rowspan: fc.nat(4), colspan: fc.nat(3) });
    const list = (item) => fc.array(item, { maxLength: 4 });
    const written = (cells) =>
      `<tr>${cells.map(({ text, rowspan, colspan }) => `<td rowspan=${rowspan} colspan=${colspan}>${text}`).join('')}`;
    fc.assert(
      fc.property(list(list(list(cell))), (groups: any[][]) => {
        expect(grid(groups.map((rows) => `<tbody>${rows.map(written).join('')}`).join(''))).toEqual(bruteForce(groups));
      }),
      { numRuns: 500 },
    );
  });

  it('has the foot last, hidden parts gone, inner tables as text and values as written', () => {
    const rows =
      '<tfoot><tr><td>Sum<td colspan="1x">007</tfoot><tr hidden><td>a<tr><td style="display:none">b<td>1,20<td><table><td>c<td>d</table><thead><th>A<th>B';
    expect(grid(rows)).toEqual(['A|B', '1,20|c d', 'Sum|007']);
  });

  it('does not grow with absurd spans', () => {
    const table = first(`<table><tr>${'<td colspan=1000 rowspan=65534>x'.repeat(300)}<tr><td>y</table>`);
    expect([table.height, table.width]).toEqual([2, 301]);
    expect(() => first(`<table><tr>${'<td>x'.repeat(9000)}${'<tr><td>y'.repeat(9000)}`)).toThrow('past the limit');
  });

  it('keeps links and footnote marks apart from the value', () => {
    const { cells } = first(
      '<table><td><a href=oak>Oak</a><sup><a href=#n4>[4]</a></sup><td>9 m<sup>2</sup><td>2.4GHz ※1',
    );
    expect(cells[0]).toMatchObject({
      text: 'Oak[4]',
      bare: 'Oak',
      footnotes: ['[4]'],
      links: ['https://a.example/x/oak'],
    });
    expect(cells.slice(1).map(({ footnotes }) => footnotes)).toEqual([undefined, ['※1']]);
  });
});

describe('the kind of a table', () => {
  it.each([
    ['data', 'header row', '<tr><th>Tree<th>Height<tr><td>Oak<td>tall'],
    ['data', 'same columns', '<tr><td>Oak<td>31 m<tr><td>Elm<td>27 m'],
    ['layout', 'one row', '<tr><td>Menu<td>Story'],
    [
      'layout',
      'links',
      '<tr><td><a href=a>Home</a><td><a href=b>News</a><tr><td><a href=c>Shop</a><td><a href=d>Help</a>',
    ],
    ['layout', 'markers', '<tr><td>1.<td>Dig a hole<tr><td>2.<td>Plant the tree'],
    ['layout', 'form', '<tr><td>Name<td><input> required<tr><td>Town<td><input> optional'],
    ['layout', 'column of the page', `<tr><td>Logo<td>Title<tr><td>Menu<td>${'Long story. '.repeat(80)}`],
  ])('is %s for the reason "%s"', (kind, reason, rows) => {
    expect(first(`<table>${rows}`)).toMatchObject({ kind, reason: expect.stringContaining(reason) });
  });

  it('can be overruled, for the same table on every page', () => {
    const [a, b] = ['12', '15'].map((value) => Page.from(`<table><tr><td>Height<td>${value}</table>`));
    const overrules = { [readTables(a, { layout: true })[0].signature]: { kind: 'data' as const } };
    expect([readTables(b).length, readTables(b, { overrules }).length]).toEqual([0, 1]);
  });
});
