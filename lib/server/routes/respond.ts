import type { Context } from 'hono';
import { HTTPException } from 'hono/http-exception';
import { streamSSE } from 'hono/streaming';
import type { ZodType } from 'zod';
import { InputError } from '../../support/errors.ts';
import { validate } from '../../support/versioned-json.ts';

export function found<T>(value: T | undefined, subject: string): T {
  if (value === undefined) throw new HTTPException(404, { message: `There is no such ${subject}.` });
  return value;
}

export function parseRequest<T>(schema: ZodType<T>, text: string | undefined): T {
  let value: unknown;
  try {
    value = JSON.parse(text || '{}');
  } catch {
    throw new InputError('The request is not valid JSON.');
  }
  return validate(schema, value, 'The request');
}

export async function bodyOf<T>(context: Context, schema: ZodType<T>): Promise<T> {
  return parseRequest(schema, await context.req.text());
}

/** JSON that a thread has already written. */
export function jsonText(context: Context, json: string): Response {
  return context.body(json, 200, { 'Content-Type': 'application/json' });
}

export function downloadHeaders(name: string, extension: string, mediaType: string): Record<string, string> {
  const safe =
    name
      .toWellFormed()
      .replace(/[\p{Cc}/\\:*?"<>|]+/gu, ' ')
      .trim() || 'unmold';
  const encoded = encodeURIComponent(`${safe}.${extension}`).replace(
    /['()]/g,
    (mark) => `%${mark.charCodeAt(0).toString(16)}`,
  );
  return { 'Content-Type': mediaType, 'Content-Disposition': `attachment; filename*=UTF-8''${encoded}` };
}

/** Sends each value as an event, until `isLast` says so or the browser leaves. */
export function sendEvents<T>(
  context: Context,
  follow: (signal: AbortSignal) => AsyncIterable<T>,
  isLast?: (value: T) => boolean,
): Response {
  return streamSSE(context, async (stream) => {
    const left = new AbortController();
    stream.onAbort(() => left.abort());
    for await (const value of follow(left.signal)) {
      await stream.writeSSE({ data: JSON.stringify(value) });
      if (isLast?.(value)) return;
    }
  });
}
