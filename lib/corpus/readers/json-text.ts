import { getEncoding } from 'encoding-sniffer';
import type { ByteStream } from '../byte-stream.ts';

const MARK_BYTES = 4;

/** JSON is UTF-8, or what a byte order mark says. */
export async function* jsonText(stream: ByteStream): AsyncGenerator<string> {
  const encoding = getEncoding(await stream.peek(MARK_BYTES), { defaultEncoding: 'utf-8' });
  const decoder = new TextDecoder(encoding, { fatal: true });
  for await (const chunk of stream) {
    let text;
    try {
      text = decoder.decode(chunk, { stream: true });
    } catch {
      throw new Error(`it is not valid ${encoding}; save it as UTF-8, as JSON requires`);
    }
    yield text;
  }
}
