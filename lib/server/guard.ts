import { timingSafeEqual } from 'node:crypto';
import type { MiddlewareHandler } from 'hono';
import { getCookie, setCookie } from 'hono/cookie';
import { hashOf } from '../support/hash.ts';

const COOKIE = 'unmold-token';

export function isLoopback(hostname: string): boolean {
  return /^(localhost|127(\.\d{1,3}){3}|::1|\[::1\])$/.test(hostname);
}

/**
 * Keeps other sites out. Without a token the Host must be a loopback name, which defeats DNS rebinding; with one, any
 * name will do. Either way the API answers no request that another site's page made.
 */
export function guard(token: string | undefined): MiddlewareHandler {
  const isToken = (given = '') => timingSafeEqual(Buffer.from(hashOf(given)), Buffer.from(hashOf(token ?? '')));
  return async (context, next) => {
    const url = new URL(context.req.url);
    const refuse = (error: string, status: 401 | 403 = 403) => context.json({ error }, status);
    if (!token && !isLoopback(url.hostname)) return refuse('Open Unmold at 127.0.0.1 or localhost.');

    const origin = context.req.header('origin');
    const foreignOrigin = origin !== undefined && (!URL.canParse(origin) || new URL(origin).host !== url.host);
    const foreignFetch = /^(cross|same)-site$/.test(context.req.header('sec-fetch-site') ?? '');
    if (foreignOrigin || (foreignFetch && url.pathname.startsWith('/api/')))
      return refuse('Another site may not use Unmold.');

    if (
      !token ||
      isToken(getCookie(context, COOKIE) ?? '') ||
      isToken(context.req.header('authorization')?.replace(/^Bearer /, ''))
    )
      return next();
    if (!isToken(url.searchParams.get('token') ?? ''))
      return refuse('Open the address that the server printed, with its token.', 401);
    setCookie(context, COOKIE, token, { httpOnly: true, sameSite: 'Lax' });
    return context.redirect('/');
  };
}
