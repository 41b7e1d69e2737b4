import { execFileSync } from 'node:child_process';
import { readdirSync, symlinkSync, truncateSync, writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { readPages } from '../../lib/corpus/index.ts';
import { folderOf } from '../support/folders.ts';
import { html, scan, scanFile, tarOf, warcRecord, zipOf } from './archives.ts';

const MIRROR = {
  'page-10.html': html('ten'),
  'page-2.HTM': html('two'),
  'page-2_files/advert.html': html('advert'),
  'page-2_files/style.css': 'p {}',
  'saved_files/kept.html': html('kept'),
  'view.php?id=7': `\n<!-- cached -->${html('seven')}`,
  'view.php?file=a.png': Buffer.from(`\ufeff${html('wide')}`, 'utf16le'),
  'style.css?v=2': 'p {}',
  'source.php': '<?php echo "<p>" ?>',
  'feed.xml': '<feed><entry>one</entry></feed>',
  '保存/notes.txt': 'notes',
  'squeezed.html': gzipSync(html('squeezed')),
  'robots.txt': 'User-agent: *',
  '.DS_Store': '\0\0',
  '__MACOSX/._page.html': '\0\x05\x16\x07',
};
const MIRROR_PAGES = [
  'feed.xml',
  'page-2.HTM',
  'page-10.html',
  'saved_files/kept.html',
  'squeezed.html',
  'view.php?file=a.png',
  'view.php?id=7',
  '保存/notes.txt',
];

describe('a mirror gives the same pages in the same order', () => {
  test.each([
    ['as a folder', () => scan([folderOf(MIRROR)])],
    ['as a ZIP', () => scanFile('site.zip', zipOf(MIRROR))],
    ['as a tar', async () => scanFile('site.tar', await tarOf(MIRROR))],
    ['as a tgz', async () => scanFile('site.tgz', gzipSync(await tarOf(MIRROR)))],
    ['as a misnamed archive', async () => scanFile('download', gzipSync(await tarOf(MIRROR)))],
    [
      'as uploads',
      () => {
        const folder = folderOf(Object.fromEntries(Object.values(MIRROR).entries()));
        return scan(Object.keys(MIRROR).map((name, index) => ({ file: `${folder}/${index}`, name, source: name })));
      },
    ],
  ])('%s', async (_, read) => {
    const { names, texts, warnings, pages, skipped } = await read();
    expect(names).toEqual(MIRROR_PAGES);
    expect(texts.slice(1, 6)).toEqual(['two', 'ten', 'kept', 'squeezed', 'wide'].map(html));
    expect(pages.map(({ kind }) => kind)).toEqual(['xml', ...Array(6).fill('html'), 'text']);
    expect(warnings).toEqual({});
    expect(pages.length + skipped.length).toBe(Object.keys(MIRROR).length);
  });
});

test('ids differ where names do not, and a file given twice is read once', async () => {
  const [one, two] = ['one', 'two'].map((text) => folderOf({ 'index.html': html(text) }));
  const { pages, texts } = await scan([two, one, `${one}/index.html`]);
  expect(texts).toEqual([html('two'), html('one')]);
  expect(new Set(pages.map(({ id }) => id)).size).toBe(2);
});

test('archives nest, into one spool file whatever their members are called', async () => {
  const inner = gzipSync(await tarOf({ '../../up.html': html('up'), 'deep.zip': zipOf({ '/abs.html': html('abs') }) }));
  const spool = folderOf();
  const { names, texts } = await scan([folderOf({ 'a/b.zip': zipOf({ 'c.tgz': inner }) })], {
    spoolFolder: () => spool,
  });
  expect(names).toEqual(['a/b.zip/c.tgz/../../up.html', 'a/b.zip/c.tgz/deep.zip/abs.html']);
  expect(texts).toEqual([html('up'), html('abs')]);
  expect(readdirSync(spool)).toHaveLength(1);
});

test('names in Shift_JIS are read in a ZIP, and CP437 stays the default', async () => {
  const renamed = (name: Buffer) => {
    const stand = `${'x'.repeat(name.length)}.html`;
    const zip = zipOf({ [stand]: html('page') }).toString('latin1');
    return scanFile('a.zip', Buffer.from(zip.replaceAll(stand, `${name.toString('latin1')}.html`), 'latin1'));
  };
  const name = '商品の一覧とお知らせのページです';
  expect((await renamed(iconv.encode(name, 'shift_jis'))).names).toEqual([`${name}.html`]);
  expect((await renamed(iconv.encode('Übersicht der Bücher', 'cp437'))).names).toEqual(['Übersicht der Bücher.html']);
  expect((await renamed(Buffer.from('café'))).names).toEqual(['café.html']);
});

test.runIf(process.platform === 'linux')('links, pipes and names that are not UTF-8 do not stop a folder', async () => {
  const folder = folderOf({ 'z/page.html': html('page') });
  const outside = folderOf({ 'far.html': html('far') });
  for (const [name, target] of Object.entries({ loop: '.', a: 'z', 'gone.html': 'nowhere', out: outside })) {
    symlinkSync(target, `${folder}/${name}`);
  }
  symlinkSync(outside, `${outside}/again`);
  execFileSync('mkfifo', [`${folder}/pipe.html`]);
  writeFileSync(
    iconv.encode(`${folder}/これは、このお店からのお知らせをまとめたページです.html`, 'shift_jis'),
    html('legacy'),
  );
  const { names, texts, warnings } = await scan([folder]);
  expect(names).toEqual(['out/far.html', 'z/page.html', 'これは、このお店からのお知らせをまとめたページです.html']);
  expect(texts[2]).toBe(html('legacy'));
  expect(warnings).toEqual({ 'gone.html': 'no such file or directory' });
});

describe('a broken file', async () => {
  const files = Object.fromEntries([1, 2, 3].map((n) => [`${n}.html`, html(`page ${n} `.repeat(200))]));
  const tar = await tarOf(files);
  const warc = Buffer.concat(Object.entries(files).map(([name, body]) => warcRecord(`http://a.example/${name}`, body)));
  const cut = (bytes: Buffer) => bytes.subarray(0, bytes.length * 0.8);
  const broken = {
    'a.zip': cut(zipOf(files)),
    'b.tar': cut(tar),
    'c.tar.gz': cut(gzipSync(tar)),
    'd.warc': cut(warc),
    'e.warc.gz': cut(gzipSync(warc)),
    'f.har': '{"log": {"entries": [{"request"',
    'g.mhtml': 'Content-Type: multipart/related; boundary="b"\r\n\r\n--b\r\nContent-Type: text/html\r\n\r\n<p>cut',
    'h.jsonl': '{"url": "http://a.example/", "html": "<p>cu',
    'i.7z': '7z\xbc\xaf',
    'j.zip': '',
    'k.tar': '',
    'l.tgz': 'not gzip',
  };

  test.each(Object.entries(broken))('is refused by name when given directly: %s', async (name, content) => {
    await expect(scanFile(name, content)).rejects.toMatchObject({
      name: 'InputError',
      message: expect.stringContaining(`${name}: `),
    });
  });

  test('is reported in a folder or as an upload, and the rest is read', async () => {
    const folder = folderOf({ ...broken, 'z.html': html('fine') });
    const uploads = readdirSync(folder).map((name) => ({ file: `${folder}/${name}`, name, source: 'drop' }));
    for (const { names, warnings } of [await scan([folder]), await scan(uploads)]) {
      expect(Object.keys(warnings)).toEqual(expect.arrayContaining(Object.keys(broken)));
      expect(warnings['d.warc']).toMatch(/cut off.*kept the 2 pages/);
      expect(names).toContain('z.html');
    }
  });

  test('inside a ZIP is caught by its checksum', async () => {
    const zip = zipOf({ 'a.html': html('first'), 'b.html': html('second') }, 0);
    zip.write('FIRST', zip.indexOf('first'));
    expect(await scanFile('a.zip', zip)).toMatchObject({
      names: ['b.html'],
      warnings: { 'a.html': expect.stringContaining('checksum') },
    });
  });

  test('that is missing is named', async () => {
    await expect(scan(['no-such-folder'])).rejects.toThrow('no-such-folder: no such file or directory');
  });
});

describe('limits', () => {
  test('a page over 50 MB is refused', async () => {
    const folder = folderOf({ 'huge.html': '', 'small.html': html('small') });
    truncateSync(`${folder}/huge.html`, 50e6 + 1);
    expect((await scan([folder])).warnings['huge.html']).toContain('50 MB');
    await expect(scan([`${folder}/huge.html`])).rejects.toThrow(/huge.html: .*50 MB/);
  });

  test('an archive that expands too far is refused as a whole', async () => {
    const zeros = gzipSync(Buffer.alloc(10e6));
    const members = Object.fromEntries(Array.from({ length: 30 }, (_, n) => [`${n}.txt.gz`, zeros]));
    const folder = folderOf({ 'bomb.tgz': gzipSync(await tarOf(members)) });
    expect(await scan([folder])).toMatchObject({
      names: [],
      warnings: { 'bomb.tgz': expect.stringMatching(/1,000-fold/) },
    });
  });

  test('a ZIP is refused by the sizes that it states', async () => {
    const zip = zipOf({ 'a.html': html('a') });
    zip.writeUInt32LE(2e9, zip.indexOf('PK\x01\x02') + 24);
    await expect(scanFile('bomb.zip', zip)).rejects.toThrow(/bomb.zip: .*1,000-fold/);
  });

  test('archives do not nest without end', async () => {
    let zip = zipOf({ 'a.html': html('a') });
    for (let depth = 0; depth < 10; depth++) zip = zipOf({ 'a.zip': zip });
    expect(Object.values((await scanFile('a.zip', zip)).warnings)).toEqual([expect.stringContaining('8 archives')]);
  });
});

test('cancelling stops a scan inside an archive', async () => {
  const controller = new AbortController();
  const progress = ({ done }: { done: number }) => done >= 2 && controller.abort();
  const scanning = scan([folderOf({ 'a.zip': zipOf(MIRROR) })], { signal: controller.signal, progress });
  await expect(scanning).rejects.toMatchObject({ name: 'AbortError' });
});

test('a disk that cannot take the spool fails the scan rather than losing pages', async () => {
  const scanning = scan([folderOf({ 'a.zip': zipOf(MIRROR) })], { spoolFolder: () => `${folderOf()}/missing` });
  await expect(scanning).rejects.toThrow('could not be written to disk');
});

test('readPages gives pages, and tells of the rest', async () => {
  const skipped: string[] = [];
  const folder = folderOf({ 'a.zip': zipOf({ 'a.html': html('a') }), 'b.zip': 'broken' });
  const pages = await readPages(folder, { onSkip: ({ name }) => skipped.push(name) });
  expect(pages.map(({ text }) => text)).toEqual([html('a')]);
  expect(skipped).toEqual(['b.zip']);
});
