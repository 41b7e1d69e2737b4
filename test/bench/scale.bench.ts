/**
 * Time and peak memory of the server as a corpus grows, and the cost of the queue. Needs Linux, redis-server and --full.
 * The corpus is the folder's pages over and over, each copy with other words. UNMOLD_BENCH_PAGES sets the sizes.
 */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { BIN } from '../support/cli.ts';
import { folderOf } from '../support/folders.ts';
import { startQueue } from '../support/queue.ts';
import { startServer } from '../support/server.ts';
import { timed, type Bench } from './harness.ts';

const SIZES = (process.env.UNMOLD_BENCH_PAGES ?? '10000,100000').split(',').map(Number);
const CELLS = [
  { id: 'spectrum', step: 'spectrum', inputs: ['corpus'] },
  { id: 'templates', step: 'templates', inputs: ['spectrum'] },
  { id: 'content', step: 'content', inputs: ['templates'] },
  { id: 'records', step: 'records', inputs: ['templates'] },
];

function writeCorpus(pages, count: number) {
  const folder = folderOf();
  let bytes = 0;
  pages.forEach((page, first) => {
    const parts = Buffer.from(page.read())
      .toString('latin1')
      .split(/(?<=<p>|<h1>|<title>)/i);
    for (let index = first; index < count; index += pages.length) {
      const content = Buffer.from(`${parts.join(`w${index.toString(36)} `)}<!-- ${index} -->`, 'latin1');
      writeFileSync(path.join(folder, `${index}.html`), content);
      bytes += content.length;
    }
  });
  return { folder, megabytes: Math.round(bytes / 1e6) };
}

async function throughApp(folder: string) {
  const server = await startServer();
  const megabytes = () =>
    Math.round(Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${server.pid}/status`, 'utf8'))[1]) / 1000);
  let slowest = 0;
  const probe = setInterval(
    async () => (slowest = Math.max(slowest, (await timed(() => server.call('GET', '/notebooks'))).ms)),
    1000,
  );
  const imported = await timed(async () =>
    server.finished((await server.call('POST', '/imports', { paths: [folder] })).id),
  );
  const rows = [{ stage: 'import', seconds: imported.ms / 1000, 'peak MB': megabytes() }];
  const notebook = await server.notebookOver(imported.value.listing.id, CELLS);
  for (const stage of ['corpus', ...CELLS.map(({ id }) => id)]) {
    const { ms, value } = await timed(() =>
      server.until(`/notebooks/${notebook.id}/events`, ({ cells }) => /done|failed|stale/.test(cells[stage].status)),
    );
    if (value.cells[stage].status !== 'done') throw new Error(`${stage}: ${value.cells[stage].reason}`);
    rows.push({ stage, seconds: ms / 1000, 'peak MB': megabytes() });
  }
  clearInterval(probe);
  await server.stop();
  rmSync(server.home, { recursive: true });
  return rows.map((row) => ({ ...row, 'slowest reply ms': slowest }));
}

async function contentSeconds(folder: string, ...options: string[]) {
  const { ms, value } = await timed(() =>
    once(spawn(process.execPath, [BIN, 'content', folder, ...options], { stdio: 'ignore' }), 'exit'),
  );
  if (value[0] !== 0) throw new Error(`unmold content exited with ${value[0]}`);
  return ms / 1000;
}

export default (async ({ pages, full, report }) => {
  for (const count of full ? SIZES : []) {
    const { folder, megabytes } = writeCorpus(pages(), count);
    for (const row of await throughApp(folder)) report({ pages: count, MB: megabytes, ...row });
    if (count <= 10_000) {
      report({ pages: count, stage: 'content command', seconds: await contentSeconds(folder) });
      const queue = await startQueue();
      report({
        pages: count,
        stage: 'with --queue',
        seconds: await contentSeconds(folder, '--queue', queue.url).finally(queue.stop),
      });
    }
    rmSync(folder, { recursive: true });
  }
}) satisfies Bench;
