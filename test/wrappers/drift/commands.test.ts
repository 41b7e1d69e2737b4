import { existsSync } from 'node:fs';
import path from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { learnWrapper, writeWrapper } from '../../../lib/wrappers/index.ts';
import { unmold } from '../../support/cli.ts';
import { folderOf } from '../../support/folders.ts';
import { filesOf, LABELS, original, pagesOf, product, range, redesigned } from './shop.ts';

const ids = range(0, 12);
const [before, after] = [original, redesigned].map((layout) => folderOf(filesOf(ids, layout)));
const fileOf = (name: string) => path.join(folderOf({}), name);
const wrapper = fileOf('wrapper.json');

beforeAll(async () => {
  const learning: any = await learnWrapper(pagesOf(filesOf(ids, original)), LABELS, { method: 'tag-tree' });
  await writeWrapper(wrapper, learning.wrapper);
});

test('a redesign gives status 3, and the repaired wrapper reads it', () => {
  const broken = unmold('extract', after, '--wrapper', wrapper);
  expect([broken.status, broken.lines.length]).toEqual([3, 12]);
  expect(broken.stderr).toContain('100% of pages use a new layout');
  const mended = fileOf('mended.json');
  const repair = unmold('repair', after, '--wrapper', wrapper, '--out', mended);
  expect(repair.lines[1]).toMatchObject({
    field: 'price',
    status: 'found',
    accepted: true,
    newRule: { subject: 'price' },
  });
  expect(repair.lines[1].evidence[0]).toContain('12 of the 12 remembered values');
  const { status, lines } = unmold('extract', after, '--wrapper', mended);
  expect([repair.status, status]).toEqual([0, 0]);
  expect(lines.flatMap(({ records }) => records)).toEqual(ids.map((id) => product(id)));
});

test('a rejected field keeps the alarm on', () => {
  const { status, stderr } = unmold(
    'repair',
    after,
    '--wrapper',
    wrapper,
    '--out',
    fileOf('w.json'),
    '--reject',
    'sku',
  );
  expect([status, stderr]).toEqual([3, expect.stringContaining('sku is filled in 0%')]);
});

test('with nothing found, nothing is written', () => {
  const out = fileOf('none.json');
  const { status } = unmold('repair', folderOf({ 'a.html': '<p>Closed' }), '--wrapper', wrapper, '--out', out);
  expect([status, existsSync(out)]).toEqual([1, false]);
});

test('a failed check fails the run', () => {
  const checks = ['--check', 'sku unique', '--check', 'at least 13 records'];
  const { status, stderr } = unmold('extract', before, '--wrapper', wrapper, ...checks);
  expect([status, stderr.trim()]).toEqual([3, 'unmold: Check failed: at least 13 records: 12 found.']);
});

test('a saved draft has a profile too', () => {
  const draft = fileOf('draft.json');
  unmold('extract', before, '--save-wrapper', draft);
  expect([before, after].map((pages) => unmold('extract', pages, '--wrapper', draft).status)).toEqual([0, 3]);
});
