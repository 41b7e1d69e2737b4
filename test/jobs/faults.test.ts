import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { inlineExecutor } from '../../lib/jobs/executor.ts';
import { runStep } from '../../lib/jobs/run-step.ts';
import { Workspace } from '../../lib/jobs/workspace.ts';
import { newNotebook } from '../../lib/notebook/document.ts';
import { runNotebook } from '../../lib/notebook/run-notebook.ts';
import { loadStep } from '../../lib/steps/load.ts';
import { SqliteStepCache } from '../../lib/store/step-cache.ts';
import { articles } from '../support/articles.ts';
import { BIN } from '../support/cli.ts';
import { folderOf } from '../support/folders.ts';

const folder = folderOf(articles(12));

describe('a run', () => {
  it.each(['corpus', 'spectrum', 'content'] as const)(
    'of %s goes on without a page that fitting cannot read',
    async (step) => {
      const workspace = await Workspace.open([folder]);
      workspace.flow.pages[2].location = { file: path.join(folder, 'gone') };
      const { failures } = await workspace.runStep(step);
      await workspace.close();
      expect(failures).toMatchObject([{ name: '3.html', error: expect.stringContaining('no such file') }]);
    },
  );

  it('fits again once a missing labelled page is found', async () => {
    const workspace = await Workspace.open([folder]);
    const [pinned, ...pages] = workspace.flow.pages;
    const label = { page: pinned.name, hash: workspace.pages()[0].hash, records: [] };
    const params = (await loadStep('label')).params.parse({ labels: [label] });
    const cache = new SqliteStepCache(folderOf());
    const putModel = vi.spyOn(cache, 'putModel');
    const flow = { pages, groups: [{ ...workspace.flow.groups[0], pages }] };
    const job = { step: 'label' as const, params, flow, cache, executor: inlineExecutor, folders: workspace.folders() };
    for (const found of [[], [], [pinned]]) await runStep({ ...job, pinned: found });
    await workspace.close();
    expect(putModel).toHaveBeenCalledTimes(2);
  });

  it('of a notebook hands the pages on past a cell that uses the network', async () => {
    const notebook = newNotebook('Past a crawl', [
      { id: 'corpus', step: 'corpus' },
      { id: 'crawl', step: 'crawl', inputs: ['corpus'] },
      { id: 'content', step: 'content', inputs: ['crawl'] },
    ]);
    const workspace = await Workspace.open([folder]);
    const cells = await runNotebook(path.join(folderOf({ 'a.json': JSON.stringify(notebook) }), 'a.json'), workspace);
    expect(cells.map(({ id }) => id)).toEqual(['corpus', 'content']);
    expect([...(Object.values(cells[1].tables)[0].rows() as Iterable<unknown>)]).toHaveLength(12);
    await workspace.close();
  });

  it('stops at a signal, keeps the old output and leaves no file behind', async () => {
    const [out, temporary] = [folderOf({ 'out.jsonl': 'old' }), folderOf()];
    const args = [
      BIN,
      'search',
      folderOf(articles(1500)),
      '--query',
      "'a':?",
      '--threads',
      '1',
      '--out',
      path.join(out, 'out.jsonl'),
    ];
    const child = spawn(process.execPath, args, { env: { ...process.env, TMPDIR: temporary } });
    const ended = once(child, 'exit');
    await vi.waitUntil(() => readdirSync(out).length > 1, { timeout: 25_000, interval: 5 });
    child.kill('SIGTERM');
    expect((await ended)[0]).toBe(130);
    expect([readdirSync(out), readdirSync(temporary)]).toEqual([['out.jsonl'], []]);
    expect(readFileSync(path.join(out, 'out.jsonl'), 'utf8')).toBe('old');
  });
});
