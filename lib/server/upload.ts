import { createWriteStream } from 'node:fs';
import type { IncomingMessage } from 'node:http';
import path from 'node:path';
import { unescape } from 'node:querystring';
import { pipeline } from 'node:stream/promises';
import busboy from 'busboy';
import type { Input } from '../corpus/scan.ts';
import { InputError, messageOf } from '../support/errors.ts';
import { explainFileError } from '../support/files.ts';

/** Streams a multipart body's files into a folder, under numbers: the names that came with them are only data. */
export async function receiveFiles(request: IncomingMessage, folder: string): Promise<Input[]> {
  const inputs: Input[] = [];
  const writes: Promise<void>[] = [];
  try {
    const parser = busboy({ headers: request.headers });
    parser.on('file', (field, stream) => {
      const file = path.join(folder, `upload-${inputs.length}`);
      inputs.push({ file, ...nameOf(field) });
      writes.push(pipeline(stream, createWriteStream(file)).catch((error: Error) => void parser.destroy(error)));
    });
    // Piped by hand: `pipeline` would close the connection on a failure, and the browser would never learn its cause.
    await new Promise((resolve, reject) =>
      request.on('error', reject).pipe(parser).on('close', resolve).on('error', reject),
    );
    await Promise.all(writes);
    if (parser.errored) throw parser.errored;
  } catch (error) {
    request.unpipe().resume();
    throw new InputError(`The upload failed: ${messageOf(explainFileError(error, 'the data folder'))}`);
  }
  return inputs;
}

/** "shop/a/1.html" is the page "a/1.html" of the source "shop", as if the folder had been named on the command line. */
function nameOf(field: string): { name: string; source: string } {
  const [source, ...rest] = unescape(field).split('/').filter(Boolean);
  return { source: source ?? 'upload', name: rest.join('/') || (source ?? 'upload') };
}
