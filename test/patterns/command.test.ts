import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import bibliography from '../../lib/examples/bibliography/example.ts';
import type { Row } from '../../lib/export/table.ts';
import { Workspace } from '../../lib/jobs/workspace.ts';
import { unmold } from '../support/cli.ts';
import { folderOf } from '../support/folders.ts';

const list = (title: string, ...items: string[]) =>
  `<h1>${title}</h1><ul>${items.map((item) => `<li><b>${item}</b> ${item.length} kg</li>`).join('')}</ul>`;
const shop = folderOf({ 'a.html': list('Fruit', 'fig', 'pear'), 'b.html': list('Nuts', 'pecan', 'almond', 'cob') });
const papers = folderOf({ 'papers.xml': bibliography.files()[0].content });

describe('unmold pattern', () => {
  it('prints the pattern with its variables', () => {
    const [line] = unmold('pattern', shop).lines;
    expect(line).toMatchObject({ trees: 2, matched: 2, pattern: 'html(head body(h1(?x1) ul({li(b(?x2) ?x3)}+)))' });
    expect(line.variables[1]).toMatchObject({ name: 'x2', path: 'html/body/ul/{li}/li/b/?', bound: 5, empty: 0 });
  });

  it('lists the outliers', () => {
    const [line] = unmold('pattern', papers, '--select', 'dblp > *', '--support', '95%').lines;
    expect(line.pattern).toBe('?x1({author(?x2)}+ title(?x3) [[x4]] year(?x5) ?x6(?x7) url(?x8) [[x9]])');
    expect(line.outliers.map(({ reason }) => reason)).toEqual(
      Array(3).fill('Expected <title> in <www>, but found <note>.'),
    );
  });

  it('gives a row for each item of the list that holds the columns', () => {
    const { lines } = unmold(
      'pattern',
      shop,
      '--column',
      'group=x1',
      '--column',
      '__proto__=x2',
      '--column',
      'weight=x3',
    );
    expect(JSON.stringify(lines[0].records)).toBe(
      '[{"group":"Fruit","__proto__":"fig","weight":"3 kg"},{"group":"Fruit","__proto__":"pear","weight":"4 kg"}]',
    );
  });

  it('matches a saved pattern as an editor may leave it', () => {
    const file = path.join(folderOf(), 'shop.pattern');
    unmold('pattern', shop, '--save', file);
    writeFileSync(file, `\ufeff${readFileSync(file, 'utf8').replace('x2', 'name').replaceAll(' ', '\r\n\t')}`);
    const others = folderOf({ 'c.html': list('Roots', 'yam'), 'd.html': '<p>Gone' });
    const [matching, departing] = unmold('pattern', others, '--match', file, '--bindings').lines;
    expect(matching.records).toEqual([{ x1: 'Roots', name: 'yam', x3: '3 kg' }]);
    expect(departing).toMatchObject({
      records: [],
      departures: [{ reason: 'Expected <h1> in <body>, but found <p>.' }],
    });
  });

  it.each([
    [['--select', 'table'], 1, 'matches nothing'],
    [['--select', 'li['], 1, 'not a CSS selector'],
    [['--support', '0'], 2, 'share above 0'],
    [['--column', 'price=x9'], 3, 'Column "price" is blank'],
  ])('%j ends with status %i', (options, status, message) => {
    expect(unmold('pattern', shop, ...options)).toMatchObject({ status, stderr: expect.stringContaining(message) });
  });
});

it("the bibliography's notebook gives a row for every publication", async () => {
  const { params } = (await bibliography.cells!([])).find(({ step }) => step === 'pattern')!;
  const workspace = await Workspace.open([papers]);
  const rows: Row[] = [];
  const run = await workspace.runStep('pattern', params, {
    emit: (table, row) => table === 'columns' && rows.push(row),
  });
  await workspace.close();
  const source = String(bibliography.files()[0].content);
  const column = (name: string) =>
    rows.flatMap(({ cells }) => cells[`field:${name}`] ?? []).map(({ text }: any) => text);
  const written = (tags: string) =>
    [...source.matchAll(new RegExp(`<(?:${tags})>([^<]*)`, 'g'))].map(([, text]) => text);
  expect(run.alarms).toEqual([]);
  expect(rows).toHaveLength(117);
  expect(column('title')).toEqual(written('title'));
  expect(column('pages')).toEqual(written('pages'));
  expect(column('venue')).toEqual(written('journal|booktitle'));
  expect(column('authors')).toHaveLength(written('author').length - 3);
});
