import { readFileSync } from 'node:fs';
import { PassThrough, Writable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { load } from 'cheerio';
import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import { strFromU8, unzipSync } from 'fflate';
import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import Markdown from 'react-markdown';
import readWorkbook from 'read-excel-file/node';
import remarkGfm from 'remark-gfm';
import { describe, expect, test } from 'vitest';
import { clipboardText } from '../../lib/export/delimited.ts';
import { EXPORT_FORMATS, type ExportFormat } from '../../lib/export/formats.ts';
import { saveTable, writeTable, type Cell, type Column, type ExportTable } from '../../lib/export/index.ts';
import { workbookStream } from '../../lib/export/xlsx/workbook.ts';
import { folderOf } from '../support/folders.ts';

function tableOf(labels: (string | Omit<Column, 'id'>)[], ...rows: Cell[][]): ExportTable {
  const columns = labels.map((label, id) => ({ id: String(id), ...(typeof label === 'string' ? { label } : label) }));
  return { title: 'A/B <test>', columns, rows: () => rows.map((row) => ({ cells: { ...row } as any })) };
}

async function bytesOf(format: ExportFormat, table: ExportTable, terminal = {}) {
  const out = Object.assign(new PassThrough(), terminal);
  return (await Promise.all([buffer(out), writeTable(format, table, out).then(() => out.end())]))[0];
}

const textOf = async (...args: Parameters<typeof bytesOf>) => String(await bytesOf(...args));
const value = (text: string, typed?: number | string) => ({ text, typed, start: 0, end: 0 });
const made = (units: string[]) => fc.string({ unit: fc.constantFrom(...units), maxLength: 30 });

describe('CSV and TSV', () => {
  test('are read back as written', () =>
    fc.assert(
      fc.asyncProperty(fc.array(made([...'a",;\t\n\r 語'])), async (texts) => {
        const rows = texts.map((text) => [text, text]);
        for (const [format, delimiter] of [['csv', ','] as const, ['tsv', '\t'] as const]) {
          const text = await textOf(format, tableOf(['a', 'b'], ...rows));
          expect(text[0]).toBe('\ufeff');
          expect(parse(text, { bom: true, delimiter })).toEqual([['a', 'b'], ...rows]);
        }
      }),
    ));

  test('hold no formula, and leave negative numbers alone', async () => {
    const table = tableOf(
      ['=label', { label: 'n', type: 'money' }],
      ['=1+1', value('−$5', -5)],
      [' @x', '-2+3'],
      ['-3.5', -1e-7],
    );
    expect(parse(await textOf('csv', table), { bom: true })).toEqual([
      ["'=label", 'n'],
      ["'=1+1", '-5'],
      ["' @x", "'-2+3"],
      ['-3.5', '-1e-7'],
    ]);
  });

  test('are copied without a mark or a last line end', () => {
    const { columns, rows } = tableOf(['a', 'b'], ['x, y', 'two\nlines'], ['=1', null]);
    expect(clipboardText(columns, [...rows()], { header: true })).toBe('a\tb\nx, y\t"two\nlines"\n\'=1\t');
  });
});

test('JSON Lines keep every shown column, in order', async () => {
  const labels = ['b', '2024', 'b', 'b (2)', '__proto__', { label: 'secret', hidden: true }];
  const table = tableOf(labels, [value('007', 7), '', [value('x'), value('y')], false, 0, 'hidden']);
  table.columns.push({ id: 'constructor', label: 'constructor' });
  expect(await textOf('jsonl', table)).toBe(
    '{"b":"007","2024":null,"b (3)":["x","y"],"b (2)":false,"__proto__":0,"constructor":null}\n',
  );
});

describe('XLSX', () => {
  const sheetsOf = async (bytes: Buffer) => (await readWorkbook(bytes, { trim: false })).map(({ data }) => data);

  test('types what its columns type, and nothing else', async () => {
    const date = { label: 'date', type: 'date' } as const;
    const table = tableOf(
      ['sku', 'note', { label: 'price', type: 'money' }, date, date, 'ok'],
      [
        value('00123', 123),
        '=1+1 <&>',
        value('€1.234,50', 1234.5),
        value('3 May', '2024-05-03'),
        value('', '1850-01-01'),
        true,
      ],
    );
    const bytes = await bytesOf('xlsx', table);
    expect((await sheetsOf(bytes))[0][1]).toEqual([
      '00123',
      '=1+1 <&>',
      1234.5,
      new Date('2024-05-03'),
      '1850-01-01',
      true,
    ]);
    expect(strFromU8(unzipSync(bytes)['xl/styles.xml'])).toContain('€');
  });

  test('escapes the characters that XML forbids', async () => {
    const parts = unzipSync(await bytesOf('xlsx', tableOf(['a'], ['a\x01b _x0041_'])));
    expect(strFromU8(parts['xl/worksheets/sheet1.xml'])).toContain('a_x0001_b _x005F_x0041_');
  });

  test('continues an overlong cell in further columns', async () => {
    const long = '😀'.repeat(40_000);
    const [[header, row]] = await sheetsOf(await bytesOf('xlsx', tableOf(['text', 'after'], [long, 'end'])));
    expect(header).toEqual(['text', 'text (part 2)', 'text (part 3)', 'after']);
    expect(row.join('')).toBe(`${long}end`);
    expect(row.every((cell) => String(cell).length <= 32_767)).toBe(true);
  });

  test('continues on another sheet when one is full', async () => {
    const sheets = await sheetsOf(await buffer(workbookStream(tableOf(['n'], [1], [2], [3]), 2)));
    expect(sheets.map((rows) => rows.flat())).toEqual([
      ['n', 1, 2],
      ['n', 3],
    ]);
  });
});

describe('Markdown', () => {
  const render = (text: string) =>
    load(renderToStaticMarkup(createElement(Markdown, { remarkPlugins: [remarkGfm] }, text)));
  const markup = made([...'a1 \\`*_[]()<>|~#=+-.!$:', '&amp;']).map((text) => text.trim());
  const FILLER = 'word '.repeat(50).trim();

  test("shows users' text as it is, in a table and in sections", () =>
    fc.assert(
      fc.asyncProperty(markup.filter(Boolean), async (text) => {
        expect(render(await textOf('markdown', tableOf(['a'], [text])))('td').text()).toBe(text);
        const page = render(await textOf('markdown', tableOf(['title', 'text'], [text, `${FILLER}\n${text}`])));
        expect([page('h1').text(), page('body > p + p').text()]).toEqual([text, text]);
      }),
      { numRuns: 60 },
    ));

  test('passes on a column of Markdown', async () => {
    const table = tableOf(['page', 'title', 'text'], ['a.html', 'A', '## *Part*'], ['b.html', null, 'B']);
    table.document = { title: '1', body: '2', markdown: true };
    expect(await textOf('markdown', table)).toBe('# A\n\n- page: a.html\n\n## *Part*\n\n---\n\n# b.html\n\nB\n');
  });
});

test('HTML keeps text as text, and links only to the web', async () => {
  const rows = [
    ['<script>x</script>', 'javascript:x'],
    ['"&', 'https://a.example/?a="b"'],
  ];
  const page = load(await textOf('html', tableOf(['<b>', { label: 'link', type: 'url' }], ...rows)));
  expect(
    page('td')
      .toArray()
      .map((cell) => page(cell).text()),
  ).toEqual(rows.flat());
  expect(
    page('a')
      .toArray()
      .map((link) => link.attribs),
  ).toEqual([{ href: rows[1][1] }]);
  expect([page('script, b').length, page('h1').text()]).toEqual([0, 'A/B <test>']);
});

describe('the text table', () => {
  test('fits the terminal, with no control characters', () =>
    fc.assert(
      fc.asyncProperty(
        fc.array(made(['word ', 'x', '日本語', '😀', '\n', '\t', '\x1b[2J', '\u202e']), { minLength: 1, maxLength: 8 }),
        fc.integer({ min: 20, max: 100 }),
        async (texts, columns) => {
          const text = await textOf('table', tableOf(texts, texts), { isTTY: true, columns });
          expect(
            Math.max(...text.split('\n').map((line) => line.replace(/[日本語😀]/gu, 'xx').length)),
          ).toBeLessThanOrEqual(columns);
          expect(text).not.toMatch(/[\x1b\t\u202e]/);
        },
      ),
      { numRuns: 40 },
    ));

  test('lines up wide characters and numbers', async () => {
    const table = tableOf(['name', { label: 'count', type: 'number' }], ['日本語', 7], ['tea', 120]);
    expect(await textOf('table', table)).toBe('name    count\n──────  ─────\n日本語      7\ntea       120\n');
  });

  test('loses nothing in a file', async () => {
    expect((await textOf('table', tableOf(['text'], ['word '.repeat(500)]))).match(/word/g)).toHaveLength(500);
  });
});

describe.each(Object.keys(EXPORT_FORMATS) as ExportFormat[])('%s', (format) => {
  test('fails when its reader goes away', async () => {
    const out = new Writable({ write: () => void out.destroy() });
    const table = tableOf(['n'], ...Array.from({ length: 20_000 }, (_, n) => [`row ${n}`]));
    await expect(writeTable(format, table, out)).rejects.toThrow();
  });

  test('keeps the old file when the rows fail', async () => {
    const name = `old.${EXPORT_FORMATS[format].extension}`;
    const file = `${folderOf({ [name]: 'old' })}/${name}`;
    let passes = 0;
    const lastPass = ['xlsx', 'markdown', 'table'].includes(format) ? 2 : 1;
    function* rows() {
      if (++passes === lastPass) throw new Error('the rows failed');
      yield { cells: {} };
    }
    await expect(saveTable(file, { ...tableOf(['a']), rows })).rejects.toThrow('the rows failed');
    expect(readFileSync(file, 'utf8')).toBe('old');
  });
});

test('saveTable takes plain records', async () => {
  const file = `${folderOf()}/books.jsonl`;
  await saveTable(file, [{ title: 'Dune', tags: ['sf', 'classic'] }, { year: 1965 }]);
  expect(readFileSync(file, 'utf8')).toBe(
    '{"title":"Dune","tags":["sf","classic"],"year":null}\n{"title":null,"tags":null,"year":1965}\n',
  );
  await expect(saveTable('books.pdf', [])).rejects.toThrow('books.pdf: the name must end in');
});
