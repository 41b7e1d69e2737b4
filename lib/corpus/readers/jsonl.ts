import { MAX_PAGE_BYTES, PAGE_TOO_LARGE } from '../limits.ts';
import { jsonText } from './json-text.ts';
import { NoPagesError, type Container, type Document, type Fault, type Item } from './reader.ts';

/** Escapes make a line longer than its page: six characters for the three bytes of a kanji. */
const MAX_LINE_LENGTH = 3 * MAX_PAGE_BYTES;

/** A file with no page in this many lines holds some other data. */
const MAX_LEADING_FAULTS = 1000;

export default async function* read({ stream }: Container): AsyncGenerator<Item> {
  // Held back until a page shows that this is a dump of pages at all.
  let leading: Fault[] | undefined = [];
  let number = 0;
  for await (const line of linesOf(jsonText(stream))) {
    number++;
    if (line?.trim() === '') continue;
    const item = itemOf(line, `line ${number}`);
    if (leading && item.type === 'fault') {
      if (leading.push(item) === MAX_LEADING_FAULTS) break;
      continue;
    }
    yield* leading ?? [];
    leading = undefined;
    yield item;
  }
  if (!leading) return;
  const [first] = leading;
  const cause = first ? `${first.where}: ${first.reason}` : 'it is empty';
  const message = `it has no lines with "url" and "html" (${cause})`;
  throw first && first.reason !== NO_HTML ? new Error(message) : new NoPagesError(message);
}

const LINE_END = /\n|\r(?=\{)/;
const NO_HTML = 'it has no "html" text';

/** Null stands for a line that is too long to hold. */
async function* linesOf(texts: AsyncIterable<string>): AsyncGenerator<string | null> {
  let line: string | null = '';
  for await (const text of texts) {
    for (const [index, piece] of text.split(LINE_END).entries()) {
      if (index > 0) {
        yield line;
        line = '';
      }
      line = line === null || line.length + piece.length > MAX_LINE_LENGTH ? null : line + piece;
    }
  }
  yield line;
}

function itemOf(line: string | null, where: string): Document | Fault {
  if (line === null) return { type: 'fault', where, reason: PAGE_TOO_LARGE };
  if (line.trimStart().startsWith('[')) {
    return { type: 'fault', where, reason: 'it is a JSON array, and JSON Lines has one object a line' };
  }
  let fields: [string, unknown][];
  try {
    fields = Object.entries(JSON.parse(line.trim().replace(/,$/, '')) as object);
  } catch {
    return { type: 'fault', where, reason: 'it is not a JSON object' };
  }
  const field = (name: string) => fields.find(([key]) => key.trim().toLowerCase() === name)?.[1];
  const [html, address] = [field('html'), field('url')];
  if (typeof html !== 'string') return { type: 'fault', where, reason: NO_HTML };
  const url = (typeof address === 'string' && address.trim()) || null;
  return { type: 'document', name: url ?? where, url, bytes: Buffer.from(html), charset: 'utf-8' };
}
