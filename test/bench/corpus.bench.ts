import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { Writable } from 'node:stream';
import { gzipSync } from 'node:zlib';
import { unzipSync } from 'fflate';
import { WARCParser } from 'warcio';
import { readPages } from '../../lib/corpus/index.ts';
import { EXPORT_FORMATS, type ExportFormat } from '../../lib/export/formats.ts';
import { writeTable } from '../../lib/export/write.ts';
import { textOf, titleOf } from '../../lib/page/index.ts';
import { tarOf, warcRecord, zipOf } from '../corpus/archives.ts';
import { folderOf } from '../support/folders.ts';
import { timed, type Bench, type BenchContext } from './harness.ts';

const EXPORTED_ROWS = 5000;
const SAMPLED_PAGES = 100;

async function benchReading({ folder, pages, report }: BenchContext) {
  const files = Object.fromEntries(pages().map((page, index) => [`${index}.html`, Buffer.from(page.read())]));
  const records = Object.entries(files).map(([name, body]) => gzipSync(warcRecord(`http://a.example/${name}`, body)));
  const scratch = folderOf();
  const saved = (name: string, bytes: Buffer) => (writeFileSync(`${scratch}/${name}`, bytes), `${scratch}/${name}`);
  const zip = saved('pages.zip', zipOf(files));
  const warc = saved('pages.warc.gz', Buffer.concat(records));
  const tar = saved('pages.tar.gz', gzipSync(await tarOf(files)));
  const count = async (input: string) => (await readPages(input)).length;
  const cases: [string, string, () => number | Promise<number>][] = [
    ['folder', 'unmold', () => count(folder)],
    ['folder', 'readdir and stat', () => filesIn(folder)],
    ['ZIP', 'unmold', () => count(zip)],
    ['ZIP', 'fflate, in memory', () => Object.keys(unzipSync(readFileSync(zip))).length],
    ['tar.gz', 'unmold', () => count(tar)],
    ['WARC.gz', 'unmold', () => count(warc)],
    ['WARC.gz', 'warcio', () => warcioPages(warc)],
  ];
  for (const [input, tool, read] of cases) {
    const { value, ms } = await timed(read);
    report({ task: `read ${input}`, tool, items: value, ms: Math.round(ms) });
  }
}

function filesIn(folder: string): number {
  return readdirSync(folder, { recursive: true }).filter((name) => statSync(`${folder}/${name}`).isFile()).length;
}

async function warcioPages(file: string): Promise<number> {
  let pages = 0;
  for await (const record of new WARCParser([readFileSync(file)])) if ((await record.readFully(true)).length) pages++;
  return pages;
}

async function benchExports({ pages, report }: BenchContext) {
  const rows = pages()
    .slice(0, SAMPLED_PAGES)
    .map((page) => ({ cells: { page: page.name, title: titleOf(page), text: textOf(page.tree.body) } }));
  const table = {
    title: 'Pages',
    columns: ['page', 'title', 'text'].map((id) => ({ id, label: id })),
    rows: () => Array.from({ length: EXPORTED_ROWS }, (_, index) => rows[index % rows.length]),
  };
  for (const format of Object.keys(EXPORT_FORMATS) as ExportFormat[]) {
    const { ms } = await timed(() => writeTable(format, table, new Writable({ write: (_, __, done) => done() })));
    report({ task: `write ${format}`, tool: 'unmold', items: EXPORTED_ROWS, ms: Math.round(ms) });
  }
}

const bench: Bench = async (context) => {
  await benchReading(context);
  await benchExports(context);
};

export default bench;
