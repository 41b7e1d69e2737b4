import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Page, TableSearch } from '../../lib/index.ts';
import { matchTable } from '../../lib/search/match.ts';
import { formatQuery, parseQuery } from '../../lib/search/query.ts';
import step from '../../lib/steps/search/step.ts';
import { unmold } from '../support/cli.ts';
import { folderOf } from '../support/folders.ts';

const table = (...rows: string[]) =>
  `<table>${rows.map((row) => `<tr><td>${row.replaceAll('|', '<td>')}`).join('')}</table>`;
const FILES = {
  'a.html':
    '<table><tr><th>Tree<th>Genus<tr><td>Oak<sup>[1]</sup><td>Quercus<tr><td>Elm<td>Ulmus<tr><td>Yew<td>Taxus</table>',
  'b.html': table('Fraxinus|Ash', 'Ulmus|ＥＬＭ', 'Quercus|oak', 'Taxus|Yew'),
  'c.html': table('Oak|Quercus', 'Elm|Alnus') + table('原鶴温泉|福岡県', '嬉野温泉|佐賀県'),
};
const index = new TableSearch().add(Object.entries(FILES).map(([name, html]) => Page.from(html, { name })));
const answers = (query: string, options?) =>
  index.search(query, options).answers.map(({ value, count }) => `${value} ${count}`);

describe('table search', () => {
  it('answers the three kinds of query, ranked by support', () => {
    expect(index.search("'Yew'").tables.map(({ page, matched }) => [page, matched])).toEqual([
      ['a.html', [[3, 0]]],
      ['b.html', [[3, 1]]],
    ]);
    expect(answers("'Oak', 'Elm', ?")).toEqual(['Yew 2', 'Ash 1']);
    expect(answers('‘Oak’：“Quercus”, 「Elm」:？')).toEqual(['Ulmus 2', 'Alnus 1']);
    expect(answers("'Oak':'Quercus', ?:?")[0]).toBe('Elm : Ulmus 2');
  });

  it('searches lists that are no table', () => {
    const card = ([tree, genus]) => `<div class=card><h3>${tree}</h3><i>${genus}</i></div>`;
    const html = [
      ['Oak', 'Quercus'],
      ['Elm', 'Ulmus'],
      ['Lime', 'Tilia'],
      ['Beech', 'Fagus'],
    ]
      .map(card)
      .join('');
    expect(new TableSearch().add([Page.from(html)]).search("'Oak':'Quercus', 'Lime':?").answers).toMatchObject([
      { value: 'Tilia' },
    ]);
  });

  it('finds parts of cells, down to one or two characters, only when asked', () => {
    expect(answers("'原鶴':'福岡', '嬉':?")).toEqual([]);
    expect(answers("'原鶴':'福岡', '嬉':?", { matching: 'substring' })).toEqual(['佐賀県 1']);
  });

  it('finds through the index whatever a scan finds, whatever the text', () => {
    const text = (maxLength) => fc.string({ unit: fc.constantFrom(...'ab"*温😀-'), minLength: 1, maxLength });
    fc.assert(
      fc.property(
        fc.array(fc.tuple(text(5), text(5)), { maxLength: 8 }),
        text(4),
        fc.constantFrom('exact', 'substring'),
        (rows, word, matching: any) => {
          const search = new TableSearch().add(
            rows.map((cells, name) => Page.from(table(cells.join('|')), { name: String(name) })),
          );
          const expected = rows.flatMap((cells, name) =>
            cells.some((cell) => (matching === 'exact' ? cell === word : cell.includes(word))) ? String(name) : [],
          );
          expect(search.search(formatQuery([[word]]), { matching }).tables.map(({ page }) => page)).toEqual(expected);
          search.close();
        },
      ),
    );
  });

  it('answers an analogy as trying all rows and columns does', () => {
    const word = fc.constantFrom(...'abcd');
    const grids = fc.array(fc.array(word, { minLength: 3, maxLength: 3 }), { minLength: 1, maxLength: 5 });
    fc.assert(
      fc.property(grids, word, word, word, (grid, a, b, c) => {
        const expected = new Set<string>();
        const pairs = (count) =>
          [...Array(count).keys()].flatMap((i) => [...Array(count).keys()].flatMap((j) => (i === j ? [] : [[i, j]])));
        for (const [r1, r2] of pairs(grid.length)) {
          for (const [c1, c2] of pairs(3))
            if (grid[r1][c1] === a && grid[r1][c2] === b && grid[r2][c1] === c) expected.add(`${r2},${c2}`);
        }
        expect(
          new Set(
            matchTable(
              grid,
              [],
              [
                [a, b],
                [c, null],
              ],
              'exact',
            )?.answers.map(String),
          ),
        ).toEqual(expected);
      }),
      { numRuns: 1000 },
    );
  });
});

describe('a query', () => {
  it('parses back from its text', () => {
    const word = fc.string({ unit: fc.constantFrom(..."a'’\\:,? 温"), minLength: 1 }).map((text) => text.trim() || 'a');
    const rows = fc.array(fc.array(fc.option(word), { minLength: 1, maxLength: 3 }), { maxLength: 3 });
    fc.assert(
      fc.property(rows, (query) => void expect(parseQuery(formatQuery([['x'], ...query]))).toEqual([['x'], ...query])),
    );
  });

  it('may hold an apostrophe', () => {
    expect(parseQuery("'O'Brien', ?")).toEqual([["O'Brien"], [null]]);
  });

  it('parses or points at a character, whatever is typed', () => {
    expect(() => parseQuery("'Oak' 'Elm'")).toThrow(`at character 7:\n  'Oak' 'Elm'\n        ^`);
    fc.assert(
      fc.property(fc.string({ unit: fc.constantFrom(...'\'"a:,? \\「') }), (text) => {
        try {
          expect(parseQuery(text).flat().some(Boolean)).toBe(true);
        } catch (error) {
          expect(error.index).toBeLessThanOrEqual(text.length);
        }
      }),
      { numRuns: 2000 },
    );
  });
});

describe('unmold search', () => {
  it('prints a line a query, and refuses one that does not parse', () => {
    const folder = folderOf(FILES);
    const { lines } = unmold('search', folder, '--query', "'Oak':'Quercus', 'Yew':?", '--query', "'Birch'");
    expect(lines).toMatchObject([
      { answers: [{ value: 'Taxus', count: 2 }], tables: [{ page: 'a.html' }, { page: 'b.html' }] },
      { query: "'Birch'", answers: [], tables: [] },
    ]);
    expect(unmold('search', folder, '--query', 'Oak')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('at character 1'),
    });
  });
});

it('answers from an emptied cache although a page cannot be read', async () => {
  const good = Page.from('<table><tr><td>Oak<td>Quercus<tr><td>Elm<td>Ulmus');
  const bad = new Page({ ...good, id: 'bad' }, () => {
    throw new Error('unreadable');
  });
  const context: any = { folders: { cache: folderOf() }, fitted: [{ pages: [bad, good] }], page: () => good };
  const { answers } = await step.queries.search.answer({ query: "'Oak':?", matching: 'exact' }, context);
  expect(answers).toEqual([{ value: 'Quercus', count: 1 }]);
});
