import { JSONParser } from '@streamparser/json';
import { messageOf } from '../../support/errors.ts';
import { charsetOf, decompress } from './http.ts';
import { jsonText } from './json-text.ts';
import { cutOffOrDamaged, type Capture, type Container, type Item } from './reader.ts';

interface HarEntry {
  request?: { url?: unknown };
  response?: {
    status?: unknown;
    headers?: ({ name?: unknown; value?: unknown } | null)[];
    content?: { mimeType?: unknown; text?: unknown; encoding?: unknown };
  };
}

const STRING_BUFFER_BYTES = 1 << 16;

export default async function* read({ stream }: Container): AsyncGenerator<Item> {
  const parser = new JSONParser({
    paths: ['$.log.entries.*'],
    keepStack: false,
    stringBufferSize: STRING_BUFFER_BYTES,
  });
  const entries: (HarEntry | null)[] = [];
  parser.onValue = ({ value }) => entries.push(value as HarEntry | null);
  for await (const text of jsonText(stream)) {
    try {
      parser.write(text);
    } catch (error) {
      throw cutOffOrDamaged('HAR', messageOf(error));
    }
    for (const entry of entries.splice(0)) if (typeof entry?.request?.url === 'string') yield captureOf(entry);
  }
  if (!parser.isEnded) throw cutOffOrDamaged('HAR', 'its JSON does not end');
}

function captureOf({ request, response }: HarEntry): Capture {
  const { mimeType, text, encoding } = response?.content ?? {};
  const headers = Array.isArray(response?.headers) ? response.headers : [];
  const declared = String(headers.find((header) => String(header?.name).toLowerCase() === 'content-type')?.value ?? '');
  const contentType = declared || String(mimeType ?? '');
  const body = () => {
    if (typeof text !== 'string') throw new Error('the HAR file was saved without its content');
    // Text was decoded by the browser, whatever the page declares. Base64 holds the bytes as served.
    if (encoding !== 'base64') return { bytes: Buffer.from(text), charset: 'utf-8' };
    return { bytes: decompress(Buffer.from(text, 'base64'), 'gzip'), charset: charsetOf(`${declared};${mimeType}`) };
  };
  return { type: 'capture', url: String(request?.url), status: Number(response?.status), contentType, body };
}
