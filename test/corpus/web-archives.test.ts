import { brotliCompressSync, deflateRawSync, deflateSync, gzipSync } from 'node:zlib';
import fc from 'fast-check';
import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { folderOf } from '../support/folders.ts';
import { html, scan, scanFile, warcRecord, zipOf } from './archives.ts';

const PAGE = html('日本語');
const URL = 'https://a.example/';
const head = (...headers: string[]) => `HTTP/1.1 200 OK\r\n${headers.join('\r\n')}\r\n\r\n`;
const chunked = (body: Buffer) =>
  Buffer.concat([Buffer.from(`${body.length.toString(16)}\r\n`), body, Buffer.from('\r\n0\r\n\r\n')]);

test.each([
  ['Content-Encoding: gzip', gzipSync(PAGE)],
  ['Content-Encoding: br', brotliCompressSync(PAGE)],
  ['Content-Encoding: deflate', deflateSync(PAGE)],
  ['content-encoding: deflate', deflateRawSync(PAGE)],
  ['Content-Encoding: br', PAGE],
  ['Content-Encoding: gzip\r\nTransfer-Encoding: Chunked', chunked(gzipSync(PAGE))],
  ['Transfer-Encoding: chunked', PAGE],
  ['Content-Type: text/html; charset="euc-jp"', iconv.encode(PAGE, 'euc-jp')],
])('a WARC response is decoded: %s', async (header, body) => {
  const { texts } = await scanFile('a.warc', warcRecord(URL, body, head('Content-Type: text/html', header)));
  expect(texts).toEqual([PAGE]);
});

test('a WARC gives one page for each URL with status 200, an HTML type and a body', async () => {
  const records = [
    warcRecord(`${URL}late`, ''),
    warcRecord(`<${URL}>`, html('first'), 'HTTP/1.0 200 OK\nContent-type: TEXT/HTML\n\n'),
    warcRecord(URL, html('second')),
    warcRecord(`${URL}gone`, html('gone'), 'HTTP/1.1 404 Not Found\r\nContent-Type: text/html\r\n\r\n'),
    warcRecord(`${URL}a.css`, 'p {}', head('Content-Type: text/css')),
    warcRecord(`${URL}bad`, 'not Brotli at all', head('Content-Type: text/html', 'Content-Encoding: br')),
    warcRecord(`${URL}late`, html('late')),
  ];
  const found = await scanFile('a.warc.gz', Buffer.concat(records.map((record) => gzipSync(record))));
  expect(found.pages.map(({ name, url }) => [name, url])).toEqual([URL, `${URL}late`].map((url) => [url, url]));
  expect(found.texts).toEqual([html('first'), html('late')]);
  expect(Object.keys(found.warnings)).toEqual([`${URL}bad`]);
});

test('a WARC cut anywhere gives only whole pages', async () => {
  const bodies = ['one', 'two', 'three'].map(html);
  const warc = Buffer.concat(bodies.map((body, index) => warcRecord(URL + index, body)));
  await fc.assert(
    fc.asyncProperty(fc.nat(warc.length), async (length) => {
      const start = warc.subarray(0, length);
      const { texts } = await scan([folderOf({ 'a.warc': start })]);
      expect(texts).toEqual(bodies.filter((body) => start.includes(body)));
    }),
  );
});

test('records are found wherever the chunks of the file part them', async () => {
  const bodies = Array.from({ length: 3000 }, (_, index) => html('x'.repeat(index % 97)));
  const warc = Buffer.concat(bodies.map((body, index) => warcRecord(URL + index, body)));
  expect((await scanFile('a.warc', warc)).texts).toEqual(bodies);
});

test('a WACZ has no URL twice across its WARCs, and its page list is no page', async () => {
  const wacz = zipOf({
    'datapackage.json': '{}',
    'pages/pages.jsonl': JSON.stringify({ url: URL, html: 'listing' }),
    'archive/1.warc': warcRecord(URL, html('first')),
    'archive/2.warc.gz': gzipSync(Buffer.concat([warcRecord(URL, html('again')), warcRecord(`${URL}b`, html('b'))])),
  });
  expect((await scanFile('a.wacz', wacz)).texts).toEqual([html('first'), html('b')]);
});

test('HAR text is already decoded, and base64 is in the charset of its header', async () => {
  const declared = `<meta charset="shift_jis">${PAGE}`;
  const entry = (url: string, content: object, status = 200) => ({
    request: { url },
    response: { status, content: { mimeType: 'text/html; charset=shift_jis', ...content } },
  });
  const entries = [
    entry(URL, { text: declared }),
    entry(`${URL}#top`, { text: 'again' }),
    entry(`${URL}64`, { text: iconv.encode(PAGE, 'shift_jis').toString('base64'), encoding: 'base64' }),
    entry(`${URL}moved`, { text: 'moved' }, 301),
    entry(`${URL}bare`, {}),
    null,
  ];
  const { texts, warnings } = await scanFile('a.har', `\ufeff${JSON.stringify({ log: { entries } }, null, 2)}\n`);
  expect(texts).toEqual([declared, PAGE]);
  expect(warnings).toEqual({ [`${URL}bare`]: 'the HAR file was saved without its content' });
});

test('MHTML gives its root document alone', async () => {
  const part = (url: string, body: string) =>
    `--b\r\nContent-Type: text/html; charset=windows-1252\r\nContent-Transfer-Encoding: quoted-printable\r\nContent-Location: ${url}\r\n\r\n${body}\r\n`;
  const mhtml = `MIME-Version: 1.0\r\nContent-Type: multipart/related;\r\n\tboundary="b"\r\n\r\n${part(URL, '<p>caf=E9 au=\r\n lait</p>')}${part(`${URL}frame`, '<p>frame')}--b--\r\n`;
  expect(await scanFile('saved.mht', mhtml)).toMatchObject({
    pages: [{ name: 'saved.mht', url: URL }],
    texts: ['<p>café au lait</p>'],
  });
});

test.each(['utf8', 'utf16le'] as const)('JSON Lines in %s lose only their bad lines', async (encoding) => {
  const lines = ['{broken', { url: URL, html: PAGE }, '', { url: 'x' }, { HTML: html('nameless') }];
  const text = lines.map((line) => (typeof line === 'string' ? line : JSON.stringify(line))).join('\r\n');
  const { names, texts, warnings } = await scanFile('a.jsonl', Buffer.from(`\ufeff${text}`, encoding));
  expect(names).toEqual([URL, 'line 5']);
  expect(texts).toEqual([PAGE, html('nameless')]);
  expect(Object.keys(warnings)).toEqual(['a.jsonl, line 1', 'a.jsonl, line 4']);
});

test('JSON Lines may end in commas or bare carriage returns, and an array is named as the fault', async () => {
  const line = JSON.stringify({ url: URL, html: PAGE });
  expect((await scanFile('a.jsonl', `${line},\r${line}\r`)).texts).toEqual([PAGE, PAGE]);
  await expect(scanFile('a.jsonl', `[${line}]`)).rejects.toThrow('it is a JSON array');
});

test('JSON Lines of other data are passed over in a folder and refused when named', async () => {
  const folder = folderOf({ 'labels.jsonl': '{"page": "1.html"}\n' });
  expect(await scan([folder])).toMatchObject({ pages: [], skipped: [{ routine: true }] });
  await expect(scan([`${folder}/labels.jsonl`])).rejects.toThrow('no lines with "url" and "html"');
});
