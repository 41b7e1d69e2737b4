import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { HTTPException } from 'hono/http-exception';
import { EXAMPLE_NAMES, loadExample } from '../examples/example.ts';
import { isInputError, messageOf } from '../support/errors.ts';
import { packageFile } from '../support/package-files.ts';
import { guard } from './guard.ts';
import type { ExampleListing } from './protocol.ts';
import { importRoutes } from './routes/imports.ts';
import { notebookRoutes } from './routes/notebooks.ts';
import { pageRoutes } from './routes/pages.ts';
import { resultRoutes } from './routes/results.ts';
import type { Services } from './services.ts';

/** Next's pages start from inline scripts. Nothing at all may come from another host, or be framed by one. */
const APP_CSP =
  "default-src 'self'; script-src 'self' 'unsafe-inline'; style-src 'self' 'unsafe-inline'; img-src 'self' data: blob:; " +
  "font-src 'self' data:; frame-src 'self'; frame-ancestors 'none'; object-src 'none'; base-uri 'none'; form-action 'self'";

export function createApp(services: Services, token: string | undefined): Hono {
  return new Hono()
    .use(guard(token))
    .use(async (context, next) => {
      await next();
      const { headers } = context.res;
      if (!headers.has('Content-Security-Policy')) headers.set('Content-Security-Policy', APP_CSP);
      headers.set('X-Content-Type-Options', 'nosniff');
      headers.set('Referrer-Policy', 'same-origin');
      const isHashed = context.res.ok && context.req.path.startsWith('/_next/static/');
      headers.set('Cache-Control', isHashed ? 'max-age=31536000, immutable' : 'no-store');
    })
    .route('/api/notebooks', notebookRoutes(services))
    .route('/api/imports', importRoutes(services))
    .route('/api/results', resultRoutes(services))
    .route('/api/pages', pageRoutes(services))
    .get('/api/examples', async (context) => context.json(await listExamples()))
    .get(
      '*',
      serveStatic({
        root: packageFile('out'),
        rewriteRequestPath: (path) => (/^\/[\w-]+$/.test(path) ? `${path}.html` : path),
      }),
    )
    .notFound((context) => context.json({ error: 'There is nothing at this address.' }, 404))
    .onError((error, context) => {
      const status = error instanceof HTTPException ? error.status : isInputError(error) ? 400 : 500;
      if (status === 500 && !context.req.raw.signal.aborted) console.error(error);
      return context.json({ error: messageOf(error) }, status);
    });
}

function listExamples(): Promise<ExampleListing[]> {
  return Promise.all(
    EXAMPLE_NAMES.map(async (id) => {
      const { title, description } = await loadExample(id);
      return { id, title, description };
    }),
  );
}
