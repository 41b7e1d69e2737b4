import { parse } from 'mhtml-to-html';
import { MAX_PAGE_BYTES, PAGE_TOO_LARGE } from '../limits.ts';
import { cutOffOrDamaged, type Container, type Item } from './reader.ts';

const HEAD_BYTES = 1 << 14;

export default async function* read({ stream }: Container): AsyncGenerator<Item> {
  const { resources, index } = parse(throughRoot(await stream.peek(MAX_PAGE_BYTES + 1)));
  const root = index === undefined ? undefined : resources[index];
  if (!root) throw cutOffOrDamaged('MHTML', 'it holds no HTML document');
  const url = /^https?:/i.test(root.id) ? root.id : null;
  yield { type: 'document', url, bytes: Buffer.from(root.data), charset: 'utf-8' };
}

/** Browsers write the root document first, and the pictures and styles after it need not be parsed. */
function throughRoot(bytes: Buffer): Buffer {
  const boundary = /\bboundary="?([^"\r\n;]+)/i.exec(bytes.toString('latin1', 0, HEAD_BYTES))?.[1];
  const delimiter = `\n--${boundary}`;
  const start = boundary ? bytes.indexOf(delimiter, 0, 'latin1') : -1;
  const end = start < 0 ? -1 : bytes.indexOf(delimiter, start + 1, 'latin1');
  if (end >= 0) {
    const [headers] = bytes.toString('latin1', start, start + HEAD_BYTES).split(/\n\r?\n/, 1);
    if (/^content-type:\s*text\/html/im.test(headers)) return bytes.subarray(0, end + delimiter.length);
  }
  if (bytes.length > MAX_PAGE_BYTES) throw new Error(PAGE_TOO_LARGE);
  if (start >= 0 && end < 0) throw cutOffOrDamaged('MHTML', 'it ends inside its page');
  return bytes;
}
