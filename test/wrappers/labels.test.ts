import { PassThrough } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { writeTable } from '../../lib/export/write.ts';
import { Page } from '../../lib/page/page.ts';
import { pageLabelSchema, type TypedLabel } from '../../lib/wrappers/labels/label.ts';
import { placeLabels } from '../../lib/wrappers/labels/place.ts';
import { parseLabels } from '../../lib/wrappers/labels/read.ts';
import { examplesOf, pageLabelOf, typedLabelOf } from '../../lib/wrappers/labels/stored.ts';
import { labelsJsonLines, labelsTable } from '../../lib/wrappers/labels/write.ts';

const place = (html: string, records: TypedLabel['records'], kind: Page['kind'] = 'html') =>
  placeLabels([Page.from(html, { kind })], [{ page: 'page.html', records }]);

describe('placing', () => {
  test('equal values go to their own rows', () => {
    const row = fc.record({ colour: fc.constantFrom('red', 'blue'), size: fc.constantFrom('1', '11', 'red') });
    fc.assert(
      fc.property(fc.array(row, { minLength: 2, maxLength: 8 }), (rows) => {
        const records = rows.map((record, index) => ({ name: `Item${'ABCDEFGH'[index]}`, ...record }));
        const lines = records.map(
          ({ name, colour, size }) => `<li><b>${name}</b> <i>${colour}</i> <u>${size}</u></li>\n`,
        );
        const html = `<p>red, blue and 11 more</p><ul>\n${lines.join('')}</ul>`;
        const lineOf = ({ start }: { start: number }) => html.slice(0, start).split('\n').length - 2;
        const placed = place(html, records).examples[0].records;
        expect(placed.map((record) => Object.values(record).flat().map(lineOf))).toEqual(
          rows.map((_, line) => [line, line, line]),
        );
      }),
    );
  });

  test("a parent's value has one span in all its records, in whatever order they are given", () => {
    const html = '<h2>Oak</h2><p>Red Oak<p>Holm<h2>Elm</h2><p>Wych<p>Field';
    const records = [
      ['Oak', 'Red Oak'],
      ['Oak', 'Holm'],
      ['Elm', 'Wych'],
      ['Elm', 'Field'],
    ].map(([genus, tree]) => ({ genus, tree }));
    const { examples } = place(html, records);
    expect(examples[0].records.map(({ genus }) => genus[0].start)).toEqual([4, 4, 33, 33]);
    expect(place(html, records.toReversed()).examples[0].records).toEqual(examples[0].records);
  });

  test.each([
    ['<a href="/x?a=1&amp;b=2">go</a>', '/x?a=1&b=2', '/x?a=1&amp;b=2'],
    ['<p>Fish &amp;\n <b>chips</b>!', 'Fish & chips', 'Fish &amp;\n <b>chips'],
    ['<p>It’s THE end…', "it's the end...", 'It’s THE end…'],
    ['<p>$1,299.90 or 299.9x', '1299.9', '1,299.90'],
    ['<p>1.299,00 €', '1299', '1.299,00'],
    ['<p>$129.00', '$129', '$129.00'],
    ['<p>SKU 00451', '451', '00451'],
    ['<p>2024-03-15', '45366', '2024-03-15'],
    ['<p>1,299.50', '1.29950E+03', '1,299.50'],
    ['<p>1,299.50', '$１２９９．５', '1,299.50'],
    ['<p>68% sure', '0.68', '68%'],
    ['<p>On May 25, 2010.', '2010-05-25', 'May 25, 2010'],
    ['<p>2010-11-23', '23/11/2010', '2010-11-23'],
  ])('in %s, %s is found', (html, value, source) => {
    const [{ start, end }] = place(html, [{ value }]).examples[0].records[0].value;
    expect(html.slice(start, end)).toBe(source);
  });

  test('plain text prefers the value that stands alone', () => {
    const text = 'See Ann Lee about it.\nAnn Lee\n';
    expect(place(text, [{ who: 'Ann Lee' }], 'text').examples[0].records[0].who[0].start).toBe(22);
  });

  test('a value that is not on its page is reported, and left unknown', () => {
    const { examples, problems } = place('<p>Dune, 2012', [
      { title: 'Dune', year: '12', span: { start: 5, end: 99 }, note: null },
    ]);
    expect(problems.map(({ message }) => message)).toEqual([
      'page.html, field year: “12” is not on the page',
      'page.html, field span: the span 5–99 is not on the page',
    ]);
    expect(Object.keys(examples[0].records[0])).toEqual(['title', 'note']);
  });

  test('labels that contradict each other are reported, and neither is used', () => {
    const labels = ['Dune', 'Emma'].map((title) => ({ page: 'page.html', records: [{ title, by: 'Ann' }] }));
    const { examples, problems } = placeLabels([Page.from('<p>Dune<p>Emma<p>Ann')], labels);
    expect(problems).toMatchObject([
      { field: 'title', message: expect.stringContaining('both as “Dune” and as “Emma”') },
    ]);
    expect(Object.keys(examples[0].records[0])).toEqual(['by']);
  });

  test('a page may be named by more or less of its path, but not ambiguously', () => {
    const pages = ['a/one.html', 'a/index.html', 'b/index.html'].map((name) => Page.from(`<p>x ${name}`, { name }));
    const named = (page: string) => placeLabels(pages, [{ page, records: [{ value: 'x' }] }]);
    for (const name of ['ONE.html', 'C:\\saved\\a\\one.html', 'one'])
      expect(named(name).examples[0].page).toBe(pages[0]);
    expect(named('index.html').problems[0].message).toMatch(/2 pages have this name/);
    expect(named('two.html').problems[0].message).toBe('two.html: no such page');
  });
});

describe('files', () => {
  const pages = [
    Page.from('<li><b>=Dune; II</b><i>sf</i><i>epic</i><li><b>Émma</b>', { name: 'a.html' }),
    Page.from('<li><b>Kim</b><i>spy</i>', { name: 'b.html' }),
    Page.from('<p>None', { name: 'c.html' }),
  ];
  const labels: TypedLabel[] = [
    {
      page: 'a.html',
      records: [
        { title: '=Dune; II', tags: ['sf', 'epic'] },
        { title: 'Émma', tags: null },
      ],
      complete: false,
    },
    { page: 'b.html', records: [{ title: 'Kim' }], unknown: ['tags'] },
    { page: 'c.html', records: [] },
  ];
  const placed = async (file: Uint8Array | string) =>
    placeLabels(pages, await parseLabels(Buffer.from(file), 'labels'));
  const expected = placeLabels(pages, labels);

  test.each(['csv', 'xlsx'] as const)('labels come back from %s', async (format) => {
    const out = new PassThrough();
    const [bytes] = await Promise.all([
      buffer(out),
      writeTable(format, labelsTable(['title', 'tags'], labels), out).then(() => out.end()),
    ]);
    expect(await placed(bytes)).toEqual(expected);
  });

  test('labels come back from JSON Lines and from one JSON array', async () => {
    expect(await placed(labelsJsonLines(labels))).toEqual(expected);
    expect(await placed(JSON.stringify(labels, null, 2))).toEqual(expected);
  });

  test('a sheet may have a title, semicolons, blank rows and a page named once', async () => {
    const csv =
      'My labels;;;\r\n\r\nFile ;title;tags;complete\r\na.html;"=Dune; II";sf|epic;no\r\n;Émma;;\r\n;;;\r\nb.html;Kim;?;\r\nc.html;;;\r\n';
    expect(await placed(Buffer.from(`\ufeff${csv}`, 'utf16le'))).toEqual(expected);
  });

  test.each([
    ['', /labels: the file is empty/],
    ['title,tags\nDune,sf', /no header row with a "page" column/],
    ['page,title\na.html,Dune, II', /row 2: more cells than the header/],
    ['{"page": "a.html", "records": []}\n{"page": ', /line 2: not valid JSON/],
    ['{"page": "a.html", "records": [{"title": {"start": "x"}}]}', /field title: must be text/],
    ['PK\x03\x04junk', /not a readable XLSX/],
  ])('%j is refused', (text, message) => expect(placed(text)).rejects.toThrow(message));
});

describe("a notebook's labels", () => {
  const page = Page.from('<h1>Dune</h1><p>$5');
  const [example] = placeLabels(
    [page],
    [{ page: page.name, records: [{ title: { start: 4, end: 8 }, isbn: null }] }],
  ).examples;
  const stored = pageLabelSchema.parse(pageLabelOf(example));

  test('keep absent apart from unknown', () => {
    expect(examplesOf([page], [stored]).examples[0].records).toEqual(example.records);
    expect(typedLabelOf(stored, ['title', 'isbn', 'price'])).toMatchObject({
      records: [{ isbn: null }],
      unknown: ['price'],
    });
  });

  test('follow their text when the page has changed', () => {
    const { examples } = examplesOf([Page.from(`<p>Sale</p>${page.text}`)], [stored]);
    expect(examples[0].records[0].title).toEqual([{ text: 'Dune', start: 15, end: 19 }]);
  });

  test('report a value that is also rejected', () => {
    const rejected = [{ field: 'title', start: 4, end: 8, text: 'Dune' }];
    expect(examplesOf([page], [{ ...stored, rejected }]).problems[0].message).toMatch(/both labelled and rejected/);
  });
});
