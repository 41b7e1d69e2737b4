import { zipSync } from 'fflate';
import { pack } from 'tar-stream';
import { openPage } from '../../lib/corpus/page-ref.ts';
import { scanInputs, type Input, type ScanOptions } from '../../lib/corpus/scan.ts';
import { folderOf } from '../support/folders.ts';

type Files = Record<string, string | Uint8Array>;

export const html = (text: string) => `<!doctype html><title>${text}</title><p>${text}</p>`;

export function zipOf(files: Files, level: 0 | 6 = 6): Buffer {
  const entries = Object.entries(files).map(([name, content]) => [name, Buffer.from(content)]);
  return Buffer.from(zipSync(Object.fromEntries(entries), { level }));
}

export async function tarOf(files: Files): Promise<Buffer> {
  const archive = pack();
  for (const [name, content] of Object.entries(files)) archive.entry({ name }, Buffer.from(content));
  archive.finalize();
  const chunks: Buffer[] = [];
  for await (const chunk of archive) chunks.push(chunk as Buffer);
  return Buffer.concat(chunks);
}

export function warcRecord(
  url: string,
  body: string | Buffer,
  head = 'HTTP/1.1 200 OK\r\nContent-Type: text/html\r\n\r\n',
) {
  const block = Buffer.concat([Buffer.from(head), Buffer.from(body)]);
  const header = `WARC/1.1\r\nWARC-Type: response\r\nWARC-Target-URI: ${url}\r\nContent-Length: ${block.length}\r\n\r\n`;
  return Buffer.concat([Buffer.from(header), block, Buffer.from('\r\n\r\n')]);
}

export async function scan(inputs: Input[], options: Partial<ScanOptions> = {}) {
  const { pages, skipped } = await scanInputs(inputs, { spoolFolder: () => folderOf(), ...options });
  return {
    pages,
    skipped,
    names: pages.map(({ name }) => name),
    texts: pages.map((page) => openPage(page).text),
    warnings: Object.fromEntries(skipped.filter(({ routine }) => !routine).map(({ name, reason }) => [name, reason])),
  };
}

/** Scans one file, named directly. */
export const scanFile = (name: string, content: string | Uint8Array) =>
  scan([`${folderOf({ [name]: content })}/${name}`]);
