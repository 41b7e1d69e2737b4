import { isUtf8 } from 'node:buffer';
import { createRequire } from 'node:module';
import { decodeBuffer, getEncoding } from 'encoding-sniffer';

const require = createRequire(import.meta.url);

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
  const options = {
    transportLayerEncodingLabel: charset,
    defaultEncoding: isUtf8(buffer) ? 'utf-8' : guessEncoding(buffer),
    ...(markup ? {} : { maxBytes: 4 }),
  };
  const text = decodeBuffer(buffer, options);
  return { text: text.includes('\r') ? text.replace(/\r\n?/g, '\n') : text, encoding: getEncoding(buffer, options) };
}

function guessEncoding(buffer: Buffer): string | undefined {
  return (require('chardet') as typeof import('chardet')).detect(buffer.subarray(0, GUESS_BYTES)) ?? undefined;
}
