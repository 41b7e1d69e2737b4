/** npm run bench -- [FOLDER…] [--only content,tables] [--full] */
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { loadExample } from '../../lib/examples/example.ts';
import { Workspace } from '../../lib/jobs/workspace.ts';
import { folderOf } from '../support/folders.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { only: { type: 'string' }, full: { type: 'boolean', default: false } },
});

const known = readdirSync(import.meta.dirname).flatMap((file) => /^(.+)\.bench\.ts$/.exec(file)?.[1] ?? []);
const chosen = values.only?.split(',') ?? known;
const unknown = chosen.filter((name) => !known.includes(name));
if (unknown.length) throw new Error(`No benchmark is named ${unknown.join(', ')}. There are: ${known.join(', ')}.`);

async function exampleFolder() {
  const files = (await loadExample('shop')).files();
  return folderOf(Object.fromEntries(files.map(({ name, content }) => [`pages/${name}`, content])));
}

const rounded = (value) =>
  typeof value === 'number' && !Number.isInteger(value) ? Number(value.toPrecision(3)) : value;

for (const root of positionals.length ? positionals : [await exampleFolder()]) {
  const folder = existsSync(path.join(root, 'pages')) ? path.join(root, 'pages') : root;
  const goldFile = path.join(root, 'gold.jsonl');
  const goldLines = existsSync(goldFile)
    ? readFileSync(goldFile, 'utf8')
        .split('\n')
        .filter((line) => line.trim())
    : [];
  const gold = goldLines.map((line) => JSON.parse(line));
  const workspace = await Workspace.open([folder], { threads: 1 });
  for (const name of chosen) {
    const rows = [];
    const report = (row) =>
      rows.push(Object.fromEntries(Object.entries(row).map(([key, value]) => [key, rounded(value)])));
    const { default: bench } = await import(`./${name}.bench.ts`);
    await bench({ folder, pages: () => workspace.pages(), gold, full: values.full, report });
    if (!rows.length) continue;
    console.log(`\n${name}: ${root}`);
    console.table(rows);
  }
  await workspace.close();
}
