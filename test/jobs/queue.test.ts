import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { articles } from '../support/articles.ts';
import { BIN, unmold } from '../support/cli.ts';
import { folderOf } from '../support/folders.ts';

const children = [];
function start(program: string, ...args: string[]) {
  const child = spawn(program, args);
  children.push(child);
  return child;
}

function said(stream, text: string) {
  return new Promise<void>((resolve) => stream.on('data', (chunk) => String(chunk).includes(text) && resolve()));
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as any;
  await once(server.close(), 'close');
  return String(port);
}

let queue: string;
beforeAll(async () => {
  const port = await freePort();
  const redis = start('redis-server', '--bind', '127.0.0.1', '--port', port, '--save', '', '--dir', folderOf());
  await Promise.race([said(redis.stdout, 'Ready to accept'), once(redis, 'exit')]);
  queue = `redis://127.0.0.1:${port}`;
});
afterAll(() => children.forEach((child) => child.kill('SIGKILL')));

describe('--queue', () => {
  it('prints the same bytes as a local run, though one of two workers is killed in mid-job', async () => {
    const pages = folderOf(articles(3000));
    const [doomed, survivor] = [1, 2].map(() => start(process.execPath, BIN, 'worker', '--queue', queue, '--threads', '1', '--verbose'));
    await Promise.all([doomed, survivor].map(({ stderr }) => said(stderr, 'waiting for jobs')));
    void said(doomed.stderr, 'content:').then(() => doomed.kill('SIGKILL'));

    const command = start(process.execPath, BIN, 'content', pages, '--queue', queue);
    const [output, [status]] = await Promise.all([command.stdout.toArray(), once(command, 'exit')]);
    expect([status, doomed.signalCode]).toEqual([0, 'SIGKILL']);
    const local = unmold('content', pages);
    expect(local.lines).toHaveLength(3000);
    expect(Buffer.concat(output).toString()).toBe(local.stdout);
  });

  it('refuses an address that is not Redis', () => {
    const done = unmold('worker', '--queue', 'queue-one');
    expect(done).toMatchObject({ status: 1, stderr: expect.stringContaining('must be a Redis address') });
  });
});
