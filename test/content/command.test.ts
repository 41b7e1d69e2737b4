import { expect, test } from 'vitest';
import { unmold } from '../support/cli.ts';
import { folderOf } from '../support/folders.ts';
import { byline, filesOf, headline, paragraphs, storyText, STRANGER } from './sites.ts';

const site = folderOf(filesOf(6));
const mixed = folderOf({ ...filesOf(6), 'bees.html': STRANGER, 'shell.html': '<!doctype html><div id="app"></div>' });

test('prints a line for every page, and names the fallback', () => {
  const { lines } = unmold('content', mixed);
  expect(lines).toHaveLength(8);
  expect(lines[0]).toMatchObject({ page: '00.html', title: headline(0), text: storyText(0), method: 'template' });
  expect(lines[6]).toMatchObject({ page: 'bees.html', method: 'readability', fallback: 'no-template' });
  expect(lines[7]).toMatchObject({ page: 'shell.html', text: '' });
});

test('--sites lists the worst site first, with counts that add up', () => {
  expect(unmold('content', mixed, '--sites').lines).toMatchObject([
    { site: 'Other pages', pages: 2, 'by template': 0, 'by fallback': 1, empty: 1, failed: 0 },
    { pages: 6, 'by template': 6, 'by fallback': 0, empty: 0, failed: 0 },
  ]);
});

test('--markdown, --keep and --drop shape the text', () => {
  const { lines } = unmold('content', site, '--markdown', '--keep', '.c', '--drop', '.d p + p');
  expect(lines[1].text).toBe(`# ${headline(1)}\n\n${byline(1)}\n\n${paragraphs(1)[0]}`);
});

test('a bad selector or site is bad input', () => {
  expect(unmold('content', site, '--drop', 'p[[')).toMatchObject({ status: 1, stderr: expect.stringContaining('p[[') });
  expect(unmold('content', site, '--readability', 'nowhere')).toMatchObject({ status: 1, stdout: '' });
});
