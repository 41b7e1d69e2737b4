import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { describe, expect, it, onTestFinished } from 'vitest';
import { articles } from '../support/articles.ts';
import { BIN, unmold } from '../support/cli.ts';
import { folderOf } from '../support/folders.ts';
import { said, startQueue } from '../support/queue.ts';

describe('--queue', () => {
  it('prints the same bytes as a local run, though one of two workers is killed in mid-job', async () => {
    const pages = folderOf(articles(1500));
    const {
      url,
      workers: [doomed],
      stop,
    } = await startQueue();
    onTestFinished(stop);
    void said(doomed.stderr, 'content:').then(() => doomed.kill('SIGKILL'));

    const command = spawn(process.execPath, [BIN, 'content', pages, '--queue', url]);
    const [output, [status]] = await Promise.all([command.stdout.toArray(), once(command, 'exit')]);
    expect([status, doomed.signalCode]).toEqual([0, 'SIGKILL']);
    const local = unmold('content', pages);
    expect(local.lines).toHaveLength(1500);
    expect(Buffer.concat(output).toString()).toBe(local.stdout);
  });

  it('refuses an address that is not Redis', () => {
    const done = unmold('worker', '--queue', 'queue-one');
    expect(done).toMatchObject({ status: 1, stderr: expect.stringContaining('must be a Redis address') });
  });
});
