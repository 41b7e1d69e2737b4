import fc from 'fast-check';
import { expect, test } from 'vitest';
import { viewCells } from '../../components/notebook/cell-view.ts';
import { ancestorsOf, insertCell, moveCell, removeCell, updateCell } from '../../components/notebook/edits.ts';
import { notebookSchema } from '../../lib/notebook/document.ts';

const cell = (id: string, inputs: string[] = [], params = {}): any => ({ id, step: 'content', inputs, params });
const notebook = (...cells: any[]): any => ({ format: 'unmold-notebook', version: 1, title: '', cells });
const chain = notebook(cell('a'), cell('b', ['a']), cell('c', ['b']));

test('edits leave a valid notebook in whatever order they are replayed', () => {
  const id = fc.constantFrom('a', 'b', 'c', 'new0', 'new1', 'new2');
  const edit = fc.oneof(
    id.map((target) => () => removeCell(target)),
    fc.tuple(id, fc.constantFrom(-1, 1)).map(
      ([target, by]) =>
        () =>
          moveCell(target, by),
    ),
    fc.tuple(id, id).map(
      ([input, after]) =>
        (count: number) =>
          insertCell(cell(`new${count}`, [input]), after),
    ),
  );
  fc.assert(
    fc.property(fc.array(edit), (edits) => {
      const edited = edits.reduce((document, make, count) => make(count)(document), chain);
      expect(notebookSchema.safeParse(edited).error).toBeUndefined();
    }),
  );
});

test('a removed cell hands its inputs to the cells that read it', () => {
  expect(removeCell('b')(chain).cells).toEqual([cell('a'), cell('c', ['a'])]);
  expect(ancestorsOf(chain.cells, 'c').map(({ id }) => id)).toEqual(['b', 'a']);
});

test('an edit shows over the defaults at once, and puts the cells below it out of date', () => {
  const done = { status: 'done', params: { depth: 1, wide: false } } as const;
  const edited = updateCell('b', () => ({ params: { wide: true } }))(chain);
  const views = viewCells(edited, chain, { a: done, b: done, c: done });
  expect(views[1].params).toEqual({ depth: 1, wide: true });
  expect(views.map((view) => view.edited)).toEqual([false, true, true]);
});
