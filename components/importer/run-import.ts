import type { ImportListing, ImportState } from '@/lib/server/protocol.ts';
import type { Run } from '@/lib/support/run.ts';
import { ApiError, apiUrl, readAnswer, request, UNREACHABLE } from '../app/api.ts';
import { follow } from '../app/events.ts';
import type { PickedFile } from './picked-files.ts';

/** The one stage that counts bytes. */
export const UPLOADING = 'Uploading';

export type ImportInput = { files: PickedFile[] } | { paths: string[] };

/** Unlike fetch, XMLHttpRequest tells how much of a body has gone. */
function upload(files: PickedFile[], { signal, progress }: Required<Run>): Promise<{ id: string }> {
  const body = new FormData();
  for (const { file, path } of files) body.append(encodeURIComponent(path), file);
  return new Promise<XMLHttpRequest>((resolve, reject) => {
    const sending = new XMLHttpRequest();
    sending.upload.onprogress = ({ loaded, total }) => progress({ stage: UPLOADING, done: loaded, total });
    sending.onload = () => resolve(sending);
    sending.onerror = () =>
      reject(new ApiError(`The upload broke off. A file may have been moved, or: ${UNREACHABLE}`, 0));
    sending.onabort = () => reject(signal.reason);
    signal.addEventListener('abort', () => sending.abort());
    sending.open('POST', apiUrl('imports'));
    sending.send(body);
  }).then(({ status, responseText }) => readAnswer(status, responseText));
}

export async function runImport(input: ImportInput, run: Required<Run>): Promise<ImportListing> {
  const { signal, progress } = run;
  signal.throwIfAborted();
  const { id } = await ('files' in input
    ? upload(input.files, run)
    : request<{ id: string }>(apiUrl('imports'), { body: input }));
  const { promise, resolve, reject } = Promise.withResolvers<ImportListing>();
  const cancel = () => request(apiUrl('imports', id), { method: 'DELETE' }).then(() => reject(signal.reason), reject);
  if (signal.aborted) cancel();
  signal.addEventListener('abort', cancel);
  const stop = follow<ImportState>(apiUrl('imports', id, 'events'), {
    onMessage(state) {
      if (state.status === 'done') resolve(state.listing);
      else if (state.status === 'failed') reject(new Error(state.error));
      else if (state.progress) progress(state.progress);
    },
    onDrop: () => reject(new ApiError(UNREACHABLE, 0)),
  });
  return promise.finally(() => {
    stop();
    signal.removeEventListener('abort', cancel);
  });
}
