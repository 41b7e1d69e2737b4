import { Readable } from 'node:stream';
import { extract, type Header } from 'tar-stream';
import { InputError, messageOf } from '../../support/errors.ts';
import { ByteStream } from '../byte-stream.ts';
import { decodeNames } from '../names.ts';
import { cutOffOrDamaged, type Container, type Item } from './reader.ts';

export default async function* read({ stream }: Container): AsyncGenerator<Item> {
  if (!(await stream.peek(1)).length) throw cutOffOrDamaged('tar', 'it is empty');
  // Latin-1 keeps a name's bytes as they are. The oldest tar format has no signature, but still a checksum.
  const entries = extract({ filenameEncoding: 'latin1', allowUnknownFormat: true } as object);
  const source = Readable.from(stream, { highWaterMark: 1 });
  source.on('error', (error) => entries.destroy(error)).pipe(entries);
  try {
    for await (const entry of entries) {
      const content = new ByteStream(entry as AsyncIterable<Uint8Array>);
      const { type, size = 0 } = entry.header;
      if (type === 'file' || type === 'contiguous-file') {
        yield { type: 'member', path: nameOf(entry.header), size, open: () => new ByteStream(content) };
      }
      await content.drain();
    }
  } catch (error) {
    throw error instanceof InputError ? error : cutOffOrDamaged('tar', messageOf(error).split('.')[0]);
  } finally {
    source.destroy();
  }
}

function nameOf({ name, pax }: Header): string {
  return (pax as { path?: string } | null | undefined)?.path ?? decodeNames([Buffer.from(name, 'latin1')]).names[0];
}
