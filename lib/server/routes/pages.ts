import { Hono } from 'hono';
import { PREVIEW_CSP } from '../../page/preview.ts';
import type { Services } from '../services.ts';
import { jsonText } from './respond.ts';

export function pageRoutes({ pools }: Services) {
  return new Hono()
    .get('/:id', async (context) => jsonText(context, await pools.clicks.run('source', context.req.param('id'))))
    .get('/:id/preview', async (context) => {
      const html = await pools.clicks.run('preview', context.req.param('id'));
      return context.html(html, 200, { 'Content-Security-Policy': PREVIEW_CSP });
    });
}
