import { homedir } from 'node:os';
import path from 'node:path';
import type { HttpBindings } from '@hono/node-server';
import { Hono } from 'hono';
import * as z from 'zod';
import type { Services } from '../services.ts';
import { receiveFiles } from '../upload.ts';
import { bodyOf, found, sendEvents } from './respond.ts';

/** As people paste them: perhaps in quotes, perhaps from `~`. */
const typedPath = z
  .string()
  .transform((text) => {
    const bare = text.trim().replace(/^(["'])(.*)\1$/, '$2');
    return /^~(?:[/\\]|$)/.test(bare) ? path.join(homedir(), bare.slice(1)) : bare;
  })
  .pipe(z.string().min(1, 'give the path of a file or folder'));

export function importRoutes({ imports, pages, scratchFolder }: Services) {
  return new Hono<{ Bindings: HttpBindings }>()
    .post('/', async (context) => {
      const scratch = scratchFolder();
      try {
        const inputs = context.req.header('content-type')?.startsWith('multipart/')
          ? await receiveFiles(context.env.incoming, scratch.folder)
          : (await bodyOf(context, z.object({ paths: z.array(typedPath).min(1) }))).paths;
        return context.json({ id: imports.start(inputs, scratch) });
      } catch (error) {
        await scratch.remove();
        throw error;
      }
    })
    .get('/:id', (context) => context.json(found(pages.listing(context.req.param('id')), 'import')))
    .get('/:id/events', (context) => {
      const state = found(imports.state(context.req.param('id')), 'import');
      return sendEvents(
        context,
        (signal) => state.follow(signal),
        ({ status }) => status !== 'running',
      );
    })
    .delete('/:id', (context) => {
      imports.cancel(context.req.param('id'));
      return context.json({});
    });
}
