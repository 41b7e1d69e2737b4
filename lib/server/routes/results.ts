import { createReadStream, statSync } from 'node:fs';
import path from 'node:path';
import { Readable } from 'node:stream';
import { Hono, type Context } from 'hono';
import * as z from 'zod';
import { EXPORT_FORMATS, type ExportFormat } from '../../export/formats.ts';
import type { Column } from '../../export/table.ts';
import { rowViewSchema } from '../../export/row-view.ts';
import type { Services } from '../services.ts';
import { bodyOf, downloadHeaders, jsonText, parseRequest } from './respond.ts';

const rowRequest = rowViewSchema.extend({ offset: z.int().min(0), limit: z.int().min(0).max(500) });
const exportRequest = rowViewSchema.extend({
  format: z.enum(Object.keys(EXPORT_FORMATS) as ExportFormat[]),
  name: z.string().optional(),
  columns: z.array(z.looseObject({ id: z.string(), label: z.string() }) as z.ZodType<Column>).optional(),
});

/** A query that runs away would hold up every later click. */
const QUERY_MILLISECONDS = 120_000;

export function resultRoutes({ pools, open, scratchFolder }: Services) {
  const tableOf = (context: Context) => ({ key: context.req.param('key')!, table: context.req.param('table')! });

  return new Hono()
    .use(async (context, next) => {
      await next();
      // The cause may be an emptied cache.
      if (context.error) open.refresh();
    })
    .get('/:key', async (context) => jsonText(context, await pools.rows.run('result', context.req.param('key'))))
    .get('/:key/pages', async (context) => jsonText(context, await pools.rows.run('pages', context.req.param('key'))))
    .get('/:key/pages/:page', async (context) =>
      jsonText(context, await pools.clicks.run('outcome', context.req.param())),
    )
    .post('/:key/queries/:name', async (context) => {
      const query = { ...context.req.param(), args: await bodyOf(context, z.unknown()) };
      return jsonText(
        context,
        await pools.clicks.run('query', query, { signal: AbortSignal.timeout(QUERY_MILLISECONDS) }),
      );
    })
    .post('/:key/tables/:table/rows', async (context) => {
      const request = await bodyOf(context, rowRequest);
      return jsonText(context, await pools.rows.run('rows', { ...request, ...tableOf(context) }));
    })
    .post('/:key/tables/:table/profile', async (context) => {
      const request = await bodyOf(context, z.object({ columns: z.array(z.string()) }));
      return jsonText(context, await pools.rows.run('profile', { ...request, ...tableOf(context) }));
    })
    .post('/:key/tables/:table/changes', async (context) => {
      const request = await bodyOf(context, z.object({ before: z.string(), column: z.string() }));
      return jsonText(context, await pools.rows.run('changes', { ...request, ...tableOf(context) }));
    })
    .get('/:key/tables/:table/export', async (context) => {
      const request = parseRequest(exportRequest, context.req.query('request'));
      const scratch = scratchFolder();
      try {
        // Written in full first, so that a failure is an error and never a file that is cut short.
        const file = path.join(scratch.folder, 'export');
        const title = await pools.files.run(
          'export',
          { ...request, ...tableOf(context), file },
          { signal: context.req.raw.signal },
        );
        const { extension, mediaType } = EXPORT_FORMATS[request.format];
        const headers = {
          ...downloadHeaders(request.name ?? title, extension, mediaType),
          'Content-Length': `${statSync(file).size}`,
        };
        return context.body(
          Readable.toWeb(createReadStream(file).on('close', scratch.remove)) as ReadableStream,
          200,
          headers,
        );
      } catch (error) {
        await scratch.remove();
        throw error;
      }
    });
}
