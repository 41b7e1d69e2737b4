import { Readable } from 'node:stream';
import { setImmediate } from 'node:timers/promises';

const BATCH_LENGTH = 1 << 16;

/** Many small strings as a stream of large chunks, made only as fast as they are read. */
export function textStream(pieces: Iterable<string>): Readable {
  return Readable.from(batches(pieces), { objectMode: false });
}

async function* batches(pieces: Iterable<string>): AsyncGenerator<string> {
  let batch = '';
  for (const piece of pieces) {
    batch += piece;
    if (batch.length < BATCH_LENGTH) continue;
    yield batch;
    batch = '';
    // A reader that never has to wait would otherwise hold up everything else on the thread.
    await setImmediate();
  }
  if (batch) yield batch;
}
