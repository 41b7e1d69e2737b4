/** Polite HTTP: one request at a time, a pause for each host, and back-off when a server asks for it. */
import { setTimeout as sleep } from 'node:timers/promises';
import { Agent, fetch, type Response } from 'undici';
import { getOrSet } from '../../support/collections.ts';
import { messageOf } from '../../support/errors.ts';
import { packageVersion } from '../../support/package-files.ts';
import type { AddressGuard } from './address-guard.ts';

export const PRODUCT_TOKEN = 'Unmold';

export interface Fetched {
  url: string;
  status: number;
  headers: Record<string, string>;
  /** Decoded, and empty unless it was wanted. */
  body: Uint8Array;
  /** Set if the body was cut off at the limit. */
  truncated: boolean;
}

export interface FetcherOptions {
  guard: AddressGuard;
  /** Milliseconds between the end of one request to a host and the start of the next. */
  delay: number;
  /** Milliseconds for a whole request. */
  timeout: number;
  signal?: AbortSignal;
}

interface Wish {
  maxBytes: number;
  wantsBody: (status: number, contentType: string) => boolean;
}

const [ATTEMPTS, LEAST_BACK_OFF] = [3, 500];
/** A host that asks for a longer wait is left alone until then, and the crawl goes on without it. */
const LONGEST_WAIT = 120_000;
const RETRIED = new Set([429, 500, 502, 503, 504]);

export const isPassingFailure = (status: number): boolean => status === 429 || status >= 500;

export class Fetcher {
  private readonly agents = new Map<string, Agent>();
  private readonly hosts = new Map<string, { readyAt: number; delay: number }>();

  constructor(private readonly options: FetcherOptions) {}

  /** For a robots.txt's Crawl-delay. */
  slowDown(url: string, delay: number): void {
    const host = this.hostOf(url);
    host.readyAt += Math.max(0, delay - host.delay);
    host.delay = Math.max(host.delay, delay);
  }

  /** Follows no redirect. Throws if no answer came. */
  async get(url: string, wish: Wish): Promise<Fetched> {
    const { guard, signal } = this.options;
    // Sockets look up no address that is written out, so those are checked here.
    await guard.addressesFor(url);
    const host = this.hostOf(url);
    for (let attempt = 1; ; attempt++) {
      const wait = host.readyAt - Date.now();
      if (wait > Math.max(LONGEST_WAIT, this.options.delay))
        throw new Error(`the host asks not to be visited until ${new Date(host.readyAt).toISOString()}`);
      if (wait > 0) await sleep(wait, undefined, { signal });
      const fetched = await this.request(url, wish).finally(() => (host.readyAt = Date.now() + host.delay));
      if (!RETRIED.has(fetched.status)) return fetched;
      const backOff = Math.max(host.delay, LEAST_BACK_OFF) * 2 ** attempt;
      host.readyAt = Date.now() + Math.max(host.delay, retryAfter(fetched.headers['retry-after']) ?? backOff);
      if (attempt === ATTEMPTS) return fetched;
    }
  }

  async close(): Promise<void> {
    await Promise.all([...this.agents.values()].map((agent) => agent.destroy()));
  }

  private hostOf(url: string) {
    return getOrSet(this.hosts, new URL(url).hostname, () => ({ readyAt: 0, delay: this.options.delay }));
  }

  private async request(url: string, { maxBytes, wantsBody }: Wish): Promise<Fetched> {
    const { guard, timeout, signal } = this.options;
    const dispatcher = getOrSet(
      this.agents,
      new URL(url).origin,
      () => new Agent({ connect: { lookup: guard.lookupFor(url) } }),
    );
    const timedOut = AbortSignal.timeout(timeout);
    try {
      const response = await fetch(url, {
        dispatcher,
        redirect: 'manual',
        signal: signal ? AbortSignal.any([signal, timedOut]) : timedOut,
        headers: {
          'user-agent': `${PRODUCT_TOKEN}/${packageVersion()} (a crawler run by its user)`,
          accept: 'text/html,application/xhtml+xml,*/*;q=0.1',
        },
      });
      const { status, headers } = response;
      const body = await readUpTo(response, wantsBody(status, headers.get('content-type') ?? '') ? maxBytes : 0);
      const location = headers.get('location');
      return {
        url,
        status,
        headers: { ...Object.fromEntries(headers), ...(location && { location: escapeBytes(location) }) },
        ...body,
      };
    } catch (error) {
      throw new Error(
        timedOut.aborted ? `it took more than ${timeout / 1000} s` : messageOf((error as Error).cause ?? error),
      );
    }
  }
}

/** A header arrives as one character a byte, and browsers send an address's bytes back as they came. */
const escapeBytes = (header: string) =>
  header.replace(/[\x80-\xff]/g, (byte) => `%${byte.charCodeAt(0).toString(16).toUpperCase()}`);

async function readUpTo({ body }: Response, maxBytes: number): Promise<Pick<Fetched, 'body' | 'truncated'>> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  if (!maxBytes) await body?.cancel();
  for await (const chunk of (maxBytes && body) || []) {
    chunks.push(chunk);
    if ((size += chunk.length) > maxBytes) break;
  }
  return { body: Buffer.concat(chunks, Math.min(size, maxBytes)), truncated: size > maxBytes };
}

/** In milliseconds, from seconds or from a date. */
function retryAfter(header: string | undefined): number | undefined {
  const wait = /^\d+$/.test(header ?? '') ? Number(header) * 1000 : Date.parse(header ?? '') - Date.now();
  return Number.isNaN(wait) ? undefined : Math.min(wait, 365 * 24 * 3600_000);
}

export function redirectOf({ status, headers }: Fetched): string | undefined {
  return status >= 300 && status < 400 ? headers.location : undefined;
}
