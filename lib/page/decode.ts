import { isUtf8 } from 'node:buffer';
import { createRequire } from 'node:module';
import { decodeBuffer, getEncoding } from 'encoding-sniffer';
import { ResultType, Sniffer } from 'encoding-sniffer/sniffer';

const require = createRequire(import.meta.url);

const BOM_BYTES = 4;
const HEAD_BYTES = 1024;
const LATE_HEAD_BYTES = 16 * 1024;
const GUESS_BYTES = 256 * 1024;

export interface Decoded {
  /** Without a byte order mark, and with LF line ends. */
  text: string;
  encoding: string;
}

export interface DecodeOptions {
  /** The label from a Content-Type header. */
  charset?: string;
  /** False for plain text, in which a meta tag declares nothing. */
  markup?: boolean;
}

/** The one way from bytes to text: byte order mark, then header, then meta tag, then chardet's guess. */
export function decode(bytes: Uint8Array, { charset, markup = true }: DecodeOptions = {}): Decoded {
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const utf8 = isUtf8(buffer);
  const maxBytes = markup ? (utf8 ? HEAD_BYTES : LATE_HEAD_BYTES) : BOM_BYTES;
  const sniffer = new Sniffer({ transportLayerEncodingLabel: charset, maxBytes, defaultEncoding: 'utf-8' });
  sniffer.write(buffer);
  // The guess is slow, so it is made only where it would be used.
  const needsGuess = !utf8 && sniffer.resultType === ResultType.DEFAULT;
  const options = { maxBytes: BOM_BYTES, defaultEncoding: needsGuess ? guessEncoding(buffer) : sniffer.encoding };
  const text = decodeBuffer(buffer, options);
  return { text: text.includes('\r') ? text.replace(/\r\n?/g, '\n') : text, encoding: getEncoding(buffer, options) };
}

function guessEncoding(buffer: Buffer): string | undefined {
  return (require('chardet') as typeof import('chardet')).detect(buffer.subarray(0, GUESS_BYTES)) ?? undefined;
}
