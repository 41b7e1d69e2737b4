import { execFileSync } from 'node:child_process';
import { openSync, closeSync, constants } from 'node:fs';
import path from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { Workspace } from '../../lib/index.ts';
import { ThreadPool } from '../../lib/jobs/thread-pool.ts';
import { articles } from '../support/articles.ts';
import { folderOf } from '../support/folders.ts';

async function outcomes(workspace: Workspace, step: any) {
  const found = [];
  await workspace.runStep(step, {}, { onPage: ({ name }, outcome) => void found.push({ name, ...outcome }) });
  await workspace.close();
  return found;
}

describe('the thread pool', () => {
  const folder = folderOf(articles(450));

  it('gives what one thread gives, in the same order', async () => {
    const [alone, pooled] = [
      await Workspace.open([folder], { threads: 1 }),
      await Workspace.open([folder], { threads: 3 }),
    ];
    expect(await outcomes(pooled, 'content')).toEqual(await outcomes(alone, 'content'));
  });

  it('fails its tasks, and does not hang, if its threads cannot start', async () => {
    const pool = new ThreadPool<any>('absent', { threads: 1 });
    await expect(pool.run('anything', null)).rejects.toThrow('absent.worker.js');
    await pool.close();
  });

  it('lets a page that is unreadable, or that hangs, fail alone', async () => {
    vi.stubEnv('UNMOLD_PAGE_SECONDS', '3');
    const workspace = await Workspace.open([folder], { threads: 2 });
    vi.unstubAllEnvs();
    // Reading a pipe that nobody writes to never ends.
    const pipe = path.join(folderOf(), 'pipe');
    execFileSync('mkfifo', [pipe]);
    workspace.flow.pages[7].location = { file: pipe };
    workspace.flow.pages[300].location = { file: path.join(folder, 'gone') };
    const found = [];
    await workspace.runStep('tables', {}, { onPage: ({ name }, { error }) => void found.push({ name, error }) });
    closeSync(openSync(pipe, constants.O_WRONLY | constants.O_NONBLOCK));
    await workspace.close();
    expect(found).toHaveLength(450);
    expect(found.filter(({ error }) => error)).toEqual([
      { name: '8.html', error: 'it took more than 3 s' },
      { name: '301.html', error: expect.stringContaining('no such file') },
    ]);
  });
});
