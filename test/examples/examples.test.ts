import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { flagOf, readPages } from '../../lib/corpus/index.ts';
import { loadExample, type ExampleName } from '../../lib/examples/example.ts';
import { saveExample } from '../../lib/examples/save.ts';
import { linkResolver, textOf, urlOf } from '../../lib/page/index.ts';
import { countAll } from '../../lib/support/collections.ts';
import { unmold } from '../support/cli.ts';
import { folderOf } from '../support/folders.ts';

async function pagesOf(name: ExampleName) {
  const folder = folderOf();
  saveExample((await loadExample(name)).files(), folder);
  return readPages(folder);
}

describe.each([
  ['shop', 132, 'UTF-8'],
  ['news', 51, 'UTF-8'],
  ['japanese', 55, 'Shift_JIS'],
] as const)('%s', (name, count, encoding) => {
  test('is the same at every call', async () => {
    const example = await loadExample(name);
    expect(JSON.stringify(example.files())).toBe(JSON.stringify(example.files()));
  });

  test('has distinct, finished pages that link to one another', async () => {
    const pages = await pagesOf(name);
    const urls = new Set(pages.map(urlOf));
    expect(urls.size).toBe(count);
    for (const page of pages) {
      expect([page.encoding, flagOf(page)]).toEqual([encoding, null]);
      expect(textOf(page.tree.body)).not.toMatch(/[{}|?\ufffd]|undefined/);
      const links = page.tree.all('a').map((link) => link.attr('href')!);
      const inner = links.filter((link) => link.endsWith('.html')).map(linkResolver(page));
      expect(inner.length).toBeGreaterThan(0);
      expect(inner.filter((link) => !urls.has(link))).toEqual([]);
    }
  });
});

test('the mixed pile holds what its description says', async () => {
  const pages = await pagesOf('mixed');
  const hosts = countAll(pages.map((page) => urlOf(page)?.split('/')[2] ?? 'none'));
  expect(Object.fromEntries(hosts)).toEqual({
    'fernhill.example': 30,
    'estuary-post.example': 30,
    'one-pan.example': 19,
    none: 12,
  });
  expect(pages.map(flagOf).filter(Boolean).sort()).toEqual(['consent-wall', 'script-shell']);
  expect(new Set(pages.map(({ hash }) => hash)).size).toBe(pages.length - 1);
});

describe('unmold example', () => {
  test('lists the examples', () => {
    expect(unmold('example').lines[0]).toMatchObject({ name: 'shop', title: 'An outdoor shop' });
    expect(unmold('example', 'unknown').status).toBe(2);
  });

  test('writes one beside other files, and again without complaint', () => {
    const folder = folderOf({ 'mine.txt': 'mine' });
    for (let time = 0; time < 2; time++) expect(unmold('example', 'japanese', '--out', folder).status).toBe(0);
    expect(readdirSync(folder)).toEqual(['area', 'mine.txt', 'yado']);
  });

  test('writes nothing where it would replace a file', () => {
    const folder = folderOf({ 'saved-50.html': 'mine' });
    const refusal = { status: 1, stderr: expect.stringContaining('saved-50.html') };
    expect(unmold('example', 'mixed', '--out', folder)).toMatchObject(refusal);
    expect(readdirSync(folder)).toEqual(['saved-50.html']);
    expect(readFileSync(`${folder}/saved-50.html`, 'utf8')).toBe('mine');
  });
});
