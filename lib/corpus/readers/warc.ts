import { AsyncIterReader, WARCParser, type LimitReader, type WARCRecord } from 'warcio';
import { ByteStream } from '../byte-stream.ts';
import type { Expansion } from '../limits.ts';
import { charsetOf, decompress, parseHead } from './http.ts';
import { cutOffOrDamaged, type Capture, type Container, type Item } from './reader.ts';

const MAX_HEAD_BYTES = 1 << 16;

export default async function* read({ stream, expansion }: Container): AsyncGenerator<Item> {
  if (!(await stream.peek(MAX_HEAD_BYTES)).toString('latin1').startsWith('WARC/')) throw cutOffOrDamaged('WARC');
  // warcio's own HTTP parsing runs past the record on headers that end in bare line feeds, and knows no Brotli.
  const source = new AsyncIterReader(stream, null);
  for await (const record of new WARCParser(source, { parseHttp: false, keepHeadersCase: false })) {
    if (
      !record.warcHeaders.statusline.startsWith('WARC/') ||
      !/^\d+$/.test(record.warcHeader('Content-Length') ?? '')
    ) {
      throw cutOffOrDamaged('WARC', 'a record has no proper header');
    }
    const block = new ByteStream(wholeBlock(record));
    const capture = await captureOf(record, block, expansion);
    if (capture) yield capture;
    await block.drain();
    // Left to itself, the parser would wait for ever for the rest of the record.
    if (isUnfinished(record)) throw endsInRecord();
  }
}

const isUnfinished = (record: WARCRecord) => (record.reader as LimitReader).limit > 0;
const endsInRecord = () => cutOffOrDamaged('WARC', 'it ends inside a record');

async function* wholeBlock(record: WARCRecord): AsyncGenerator<Uint8Array> {
  yield* record.reader;
  if (isUnfinished(record)) throw endsInRecord();
}

async function captureOf(record: WARCRecord, block: ByteStream, expansion: Expansion): Promise<Capture | undefined> {
  const url = record.warcTargetURI ?? '';
  if (!/^https?:/i.test(url)) return undefined;
  if (record.warcType === 'resource') {
    const contentType = record.warcContentType ?? '';
    const body = async () => ({ bytes: await block.readPage(), charset: charsetOf(contentType) });
    return { type: 'capture', url, status: 200, contentType, body };
  }
  const head = record.warcType === 'response' && parseHead(await block.peek(MAX_HEAD_BYTES));
  if (!head) return undefined;
  const contentType = head.header('content-type');
  const body = async () => {
    const transfer = head.header('transfer-encoding');
    const sent = (await block.readPage()).subarray(head.length);
    const joined = /chunked/i.test(transfer) ? Buffer.from(await dechunked(sent)) : sent;
    const bytes = decompress(joined, `${head.header('content-encoding')},${transfer}`);
    expansion.add(bytes.length - joined.length);
    return { bytes, charset: charsetOf(contentType) };
  };
  return { type: 'capture', url, status: head.status, contentType, body };
}

function dechunked(body: Buffer): Promise<Uint8Array> {
  return new AsyncIterReader([body], null, true).readFully();
}
