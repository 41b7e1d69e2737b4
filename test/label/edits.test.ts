import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Page } from '../../lib/page/page.ts';
import * as edits from '../../lib/steps/label/edits.ts';
import { renameField } from '../../lib/steps/label/field-edits.ts';
import { pageRows } from '../../lib/steps/label/rows.ts';
import { listItemAround, pageData, selectAt, selectSpan } from '../../lib/steps/label/selection.ts';
import { wilsonInterval } from '../../lib/support/wilson.ts';
import { labelOf, lists, shop, valueIn } from './pages.ts';

const source = lists()['l1.html'];
const page = Page.from(source);
const blank = edits.blankLabel('l1.html', page.hash);
const BOOKS = [
  { title: 'Kettle tales 00', author: 'Author A0' },
  { title: 'Toaster tales 01', author: 'Author B0' },
  { title: 'Blender tales 02', author: 'Author C0' },
];

const textsOf = ({ records }: any) =>
  records.map((record) =>
    Object.fromEntries(record.map(({ field, values }) => [field, values.map(({ text }) => text).join('|')])),
  );

function click(label: any, field: string, text: string, more = {}) {
  const value = valueIn(source, text);
  return edits.assignValue(label, { field, value, isList: true, item: listItemAround(page, value), ...more }).label;
}

describe('labelling a list', () => {
  test('clicks in any order fall into their own rows', () => {
    const clicks = BOOKS.flatMap((book) => Object.entries(book));
    fc.assert(
      fc.property(fc.shuffledSubarray(clicks, { minLength: clicks.length }), (order) => {
        const label = order.reduce((last, [field, text]) => click(last, field, text), blank);
        expect([textsOf(label), label.complete]).toEqual([BOOKS, false]);
      }),
    );
  });

  test('where the items are not known, a field that the nearest row has starts the next', () => {
    const clicks = BOOKS.flatMap((book) => Object.entries(book));
    const label = clicks.reduce((last, [field, text]) => click(last, field, text, { item: undefined }), blank);
    expect(textsOf(label)).toEqual(BOOKS);
  });

  test('a heading is shared with the rows below it', () => {
    const rows = BOOKS.reduce((last, { title }) => click(last, 'title', title), blank);
    const label = edits.shareValue(click(rows, 'shelf', 'Books'), 'shelf', valueIn(source, 'Books'));
    expect(textsOf(label)).toEqual(BOOKS.map(({ title }) => ({ title, shelf: 'Books' })));
  });

  test('accepting keeps the clicks, names the proposer, and marks blanks absent', () => {
    const label = click(blank, 'title', 'Kettle tales 00');
    const proposals = BOOKS.map(({ title }) => ({ title: [valueIn(source, title)] }));
    const accepted = edits.acceptRows(label, pageRows(label.records, proposals, true), ['title', 'author'], 'lr');
    expect(textsOf(accepted)).toEqual(BOOKS.map(({ title }) => ({ title, author: '' })));
    expect(accepted.records.map(([title]) => title.proposedBy)).toEqual([undefined, 'lr', 'lr']);
    expect(accepted.complete).toBe(true);
  });

  test('a second row on a page taken for one row does not claim to be the last', () => {
    const one = click(blank, 'title', 'Kettle tales 00', { isList: false });
    expect(one.complete).toBe(true);
    expect(click(one, 'title', 'Toaster tales 01', { how: 'new-row' }).complete).toBe(false);
  });
});

describe('taking labels back never says that the page has no rows', () => {
  const value = valueIn(source, 'Books');
  const label = click(blank, '__proto__', 'Books', { isList: false });

  test('by removing', () => {
    expect(edits.withLabel([label], edits.removeValue(label, '__proto__', value, false))).toEqual([]);
  });

  test('by rejecting', () => {
    const rejected = edits.toggleRejection(label, '__proto__', value, false);
    expect(rejected).toMatchObject({ records: [], complete: false, rejected: [{ text: 'Books' }] });
    expect(edits.toggleRejection(rejected, '__proto__', value, false)).toEqual(blank);
  });

  test('by deleting the field', () => {
    const params = { fields: ['__proto__'], labels: [label], selectors: [], overrides: [] };
    expect(renameField(params, '__proto__', undefined)).toMatchObject({ fields: [], labels: [] });
  });
});

test('renaming a field reaches its labels, selectors and overrides', () => {
  const params = {
    fields: ['a', 'b'],
    labels: [labelOf(shop(), 'p1.html', { a: 'Kettle', b: null })],
    selectors: [{ site: 's', field: 'a', selector: 'h1' }],
    overrides: [{ page: 'p', hash: 'h', field: 'a', at: 0, text: 't' }],
  };
  expect(renameField(params, 'a', 'c')).toEqual(JSON.parse(JSON.stringify(params).replaceAll('"a"', '"c"')));
});

describe('selecting', () => {
  const html = `<meta property="og:title" content="A &amp; B"><script type="application/ld+json">{"offers":{"price":9.5}}</script>
<div><p>Weight: <b>about 1,200 g</b></p><p>One <a href="/x">linked</a> sentence.</p><a href="/big"><img src="a.png"></a></div>`;
  const sample = Page.from(html);
  const stepsAt = (text: string) => {
    const { steps, chosen } = selectAt(sample, html.indexOf(text));
    return steps.map((step, index) => (index === chosen ? `[${step.text}]` : step.text));
  };

  test('a click takes the run, narrows to the number and widens by elements', () => {
    expect(stepsAt('200')).toEqual([
      '1,200',
      '[about 1,200 g]',
      'Weight: about 1,200 g',
      'Weight: about 1,200 g One linked sentence.',
    ]);
    expect(selectAt(sample, html.indexOf('200')).name).toBe('weight');
  });

  test('a click in running text takes all of it, and one on a picture its address', () => {
    expect(stepsAt('sentence')).toContain('[One linked sentence.]');
    expect(stepsAt('<img')[0]).toBe('[a.png]');
    expect(selectAt(sample, html.indexOf('<img')).attributes.map(({ name }) => name)).toEqual(['img src', 'a href']);
  });

  test('what the page does not show can be selected too', () => {
    const selected = pageData(sample).map(({ name, value }) => [name, selectSpan(sample, value).steps[0].text]);
    expect(selected).toEqual([
      ['og:title', 'A & B'],
      ['offers.price', '9.5'],
    ]);
  });

  test('plain text widens from the word to the line and the paragraph', () => {
    const text = Page.from('Title\n\nWho: Ada Moss\nWhere: here\n', { kind: 'text' });
    expect(selectAt(text, 13).steps.map((step) => step.text)).toEqual([
      'Ada',
      'Who: Ada Moss',
      'Who: Ada Moss Where: here',
    ]);
    expect(selectSpan(text, { start: 5, end: 7 })).toBeNull();
  });
});

test('the ends of a Wilson interval are the shares that a score test just fails to reject', () => {
  const counts = fc
    .integer({ min: 2, max: 500 })
    .chain((trials) => fc.tuple(fc.integer({ min: 1, max: trials - 1 }), fc.constant(trials)));
  fc.assert(
    fc.property(counts, ([right, trials]) => {
      const score = (share: number) => (right / trials - share) / Math.sqrt((share * (1 - share)) / trials);
      const { low, high } = wilsonInterval(right, trials);
      expect(score(low)).toBeCloseTo(1.96, 3);
      expect(score(high)).toBeCloseTo(-1.96, 3);
    }),
  );
  expect(wilsonInterval(30, 30)).toEqual({ low: expect.closeTo(0.886, 3), high: 1 });
  expect(wilsonInterval(0, 0)).toEqual({ low: 0, high: 1 });
});
