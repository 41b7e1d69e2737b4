import { Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import * as z from 'zod';
import { EXAMPLE_NAMES } from '../../examples/example.ts';
import { notebookSchema } from '../../notebook/document.ts';
import { InputError } from '../../support/errors.ts';
import type { Services } from '../services.ts';
import { bodyOf, downloadHeaders, found, sendEvents } from './respond.ts';

const newNotebook = z.object({
  title: z.string().optional(),
  imports: z.array(z.string()).default([]),
  example: z.enum(EXAMPLE_NAMES).optional(),
});
const edit = z.object({ revision: z.number(), document: notebookSchema, label: z.string() });

const NOTEBOOK_MEGABYTES = 200;
const sizeLimit = bodyLimit({
  maxSize: NOTEBOOK_MEGABYTES * 1e6,
  onError: () => {
    throw new InputError(`A notebook may be at most ${NOTEBOOK_MEGABYTES} MB.`);
  },
});

export function notebookRoutes({ notebooks, pages, pools, imports, open, scratchFolder }: Services) {
  const get = (id: string) => found(notebooks.get(id), 'notebook');

  /** Runs work that stores pages and ends in a new notebook. */
  const create = (work: (scratch: string) => Promise<string>) => {
    const scratch = scratchFolder();
    return imports
      .whileWriting(() => work(scratch.folder))
      .then(get)
      .finally(scratch.remove);
  };

  const changed = async (id: string, cause?: string) => {
    const notebook = get(id);
    await open.update(notebook, cause);
    return notebook;
  };

  return new Hono()
    .use(sizeLimit)
    .get('/', (context) => context.json(notebooks.list()))
    .post('/', async (context) => {
      const { example, imports: ids, title } = await bodyOf(context, newNotebook);
      const fallback = pages.listing(ids[0] ?? '')?.title ?? 'Untitled notebook';
      const { id } = await create(async (scratch) => {
        const document = await (example
          ? pools.files.run('example', { name: example, scratch })
          : pools.files.run('layOut', { title: fallback, imports: ids }));
        return notebooks.create({ ...document, title: title ?? document.title });
      });
      // Its cells start now, while the browser is still on its way.
      return context.json(await changed(id));
    })
    .post('/import', async (context) => {
      const bytes = new Uint8Array(await context.req.arrayBuffer());
      const notebook = await create(async (scratch) => {
        const { document, uses } = await pools.files.run('readNotebook', { bytes, scratch });
        return notebooks.create(document, { uses });
      });
      return context.json(notebook);
    })
    .get('/:id', (context) => context.json(get(context.req.param('id'))))
    .put('/:id', async (context) => {
      const { id } = get(context.req.param('id'));
      const { revision, document, label } = await bodyOf(context, edit);
      if (notebooks.save(id, revision, document, label)) return context.json(await changed(id, label));
      return context.json({ error: 'This notebook has been changed in another tab.' }, 409);
    })
    .delete('/:id', (context) => {
      const id = context.req.param('id');
      open.forget(id);
      imports.free(notebooks.delete(id));
      return context.json({});
    })
    .post('/:id/duplicate', (context) => {
      const { id, document } = get(context.req.param('id'));
      return context.json(get(notebooks.create({ ...document, title: `${document.title} (copy)` }, { copyOf: id })));
    })
    .post('/:id/undo', async (context) => {
      const { id, undo } = get(context.req.param('id'));
      notebooks.undo(id);
      return context.json(await changed(id, `Undo: ${undo}`));
    })
    .post('/:id/redo', async (context) => {
      const { id, redo } = get(context.req.param('id'));
      notebooks.redo(id);
      return context.json(await changed(id, redo ?? undefined));
    })
    .get('/:id/export', async (context) => {
      const { document } = get(context.req.param('id'));
      const file = await pools.files.run('writeNotebook', document);
      return context.body(file, 200, downloadHeaders(document.title, 'unmold.json', 'application/json'));
    })
    .get('/:id/events', (context) => {
      const notebook = get(context.req.param('id'));
      return sendEvents(context, (signal) => open.follow(notebook, signal));
    })
    .post('/:id/run', async (context) => {
      const { cell } = await bodyOf(context, z.object({ cell: z.string().optional() }));
      (await open.update(get(context.req.param('id')))).scheduler.request(cell);
      return context.json({});
    })
    .post('/:id/cancel', (context) => {
      open.cancel(context.req.param('id'));
      return context.json({});
    });
}
