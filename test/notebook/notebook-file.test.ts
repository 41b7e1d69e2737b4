import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { newNotebook } from '../../lib/notebook/document.ts';
import { formatNotebookFile, parseNotebookFile, unpackCarried } from '../../lib/notebook/notebook-file.ts';
import { planNotebook } from '../../lib/notebook/plan.ts';
import { STEP_NAMES } from '../../lib/steps/names.ts';
import { folderOf } from '../support/folders.ts';

const notebook = newNotebook('Préise 価格', [
  { id: 'corpus', step: 'corpus', params: { imports: ['a'] } },
  { id: 'why', step: 'note', params: { text: '# Why' } },
  { id: 'content', step: 'content', inputs: ['corpus'] },
]);
const text = formatNotebookFile(notebook, []);
const parse = (content: string | Buffer) => parseNotebookFile(Buffer.from(content), 'recipe.json');

describe('a notebook file', () => {
  it('reads the same however an editor saved it', () => {
    for (const saved of [
      text,
      `\ufeff${text}`,
      text.replaceAll('\n', '\r\n'),
      Buffer.from(`\ufeff${text}`, 'utf16le'),
    ]) {
      expect(parse(saved).document).toEqual(notebook);
    }
  });

  it('carries labelled pages unchanged', () => {
    const pages = [{ name: 'a.html', url: null, kind: 'html' as const, text: '<meta charset=shift_jis><p>日本語' }];
    expect(parse(formatNotebookFile(notebook, unpackCarried(pages, folderOf()))).pages).toEqual(pages);
  });

  it('names the cell whose input is missing', () => {
    expect(() => parse(text.replace('"id": "corpus"', '"id": "pages"'))).toThrow(
      'recipe.json: cells.2: its input "corpus" is not a cell above it',
    );
  });

  it('is read or refused by name, whatever is done to it', () => {
    const damage = fc.tuple(
      fc.nat(text.length),
      fc.nat(12),
      fc.oneof(fc.json({ maxDepth: 1 }), fc.string({ maxLength: 3 })),
    );
    fc.assert(
      fc.property(damage, ([at, cut, insert]) => {
        try {
          expect(parse(text.slice(0, at) + insert + text.slice(at + cut)).document.format).toBe('unmold-notebook');
        } catch (error) {
          expect(error).toMatchObject({ name: 'InputError', message: expect.stringMatching(/^recipe\.json: /) });
        }
      }),
      { numRuns: 1000 },
    );
  });
});

describe('a plan', () => {
  it('changes the keys of an edited cell and of those below, and of no other', async () => {
    const keys = async (document) => (await planNotebook(document)).map(({ key }) => key);
    const edited = (index, params) => ({
      ...notebook,
      cells: notebook.cells.with(index, { ...notebook.cells[index], params }),
    });
    const before = await keys(notebook);
    expect(await keys(edited(1, { text: 'Other words' }))).toEqual(before);
    expect(await keys(edited(0, { excluded: [], imports: ['a'] }))).toEqual(before);
    expect((await keys(edited(0, { imports: ['b'] }))).filter((key) => before.includes(key))).toEqual([]);
  });

  it('has defaults for every step', async () => {
    const cells = await planNotebook(
      newNotebook(
        '',
        STEP_NAMES.map((step) => ({ id: step, step })),
      ),
    );
    expect(cells.filter(({ error }) => error)).toEqual([]);
  });
});
