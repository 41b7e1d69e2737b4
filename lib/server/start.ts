import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import { homeAt } from '../store/home.ts';
import { InputError } from '../support/errors.ts';
import { explainFileError } from '../support/files.ts';
import { createApp } from './app.ts';
import { isLoopback } from './guard.ts';
import { openServices } from './services.ts';

export interface ServerOptions {
  host: string;
  /** 0 for any free port. */
  port: number;
  token?: string;
  /** The data folder. */
  home?: string;
}

/** An export's columns and filters travel in its address. */
const MAX_HEADER_BYTES = 1 << 20;

export async function startServer({
  host,
  port,
  token,
  home,
}: ServerOptions): Promise<{ url: string; close(): Promise<void> }> {
  if (!token && !isLoopback(host)) throw new InputError(`listening on ${host} needs a token: set UNMOLD_TOKEN`);
  const services = openServices(homeAt(home));
  const listener = getRequestListener(createApp(services, token).fetch);
  const server = createServer({ requestTimeout: 0, maxHeaderSize: MAX_HEADER_BYTES }, listener);
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    await services.close();
    throw explainFileError(error, `port ${port}`);
  }
  const authority = `${host.includes(':') ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`;
  return {
    url: `http://${authority}/${token ? `?token=${encodeURIComponent(token)}` : ''}`,
    async close() {
      server.close().closeAllConnections();
      await services.close();
    },
  };
}
