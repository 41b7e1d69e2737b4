import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { BIN } from './cli.ts';
import { folderOf } from './folders.ts';

export function said(stream, text: string) {
  return new Promise<void>((resolve) => stream.on('data', (chunk) => String(chunk).includes(text) && resolve()));
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as any;
  await once(server.close(), 'close');
  return String(port);
}

/** A Redis server on loopback, and two workers of one thread each. */
export async function startQueue() {
  const port = await freePort();
  const redis = spawn('redis-server', ['--bind', '127.0.0.1', '--port', port, '--save', '', '--dir', folderOf()]);
  await Promise.race([said(redis.stdout, 'Ready to accept'), once(redis, 'exit')]);
  const url = `redis://127.0.0.1:${port}`;
  const workers = [1, 2].map(() =>
    spawn(process.execPath, [BIN, 'worker', '--queue', url, '--threads', '1', '--verbose']),
  );
  await Promise.all(workers.map(({ stderr }) => said(stderr, 'waiting for jobs')));
  return { url, workers, stop: () => [...workers, redis].forEach((child) => child.kill('SIGKILL')) };
}
