import { useEffect, useRef, useState } from 'react';
import type { ImportListing } from '@/lib/server/protocol.ts';
import { messageOf } from '@/lib/support/errors.ts';
import type { Progress } from '@/lib/support/run.ts';

import { runImport, type ImportInput } from './run-import.ts';

/** One import at a time, cancelled if its component goes. */
export function useImport(onImported: (listing: ImportListing) => unknown) {
  const [progress, setProgress] = useState<Progress>();
  const [error, setError] = useState<string>();
  const running = useRef<AbortController>(undefined);
  const cancel = () => running.current?.abort();
  useEffect(() => () => running.current?.abort(), []);

  const start = async (input: ImportInput | Promise<ImportInput>) => {
    if (running.current) return;
    const { signal } = (running.current = new AbortController());
    setError(undefined);
    setProgress({ stage: 'Looking for pages', done: 0, total: 0 });
    try {
      const given = await input;
      if ('files' in given && !given.files.length) throw new Error('That folder is empty.');
      await onImported(await runImport(given, { signal, progress: setProgress }));
    } catch (caught) {
      if (!signal.aborted) setError(messageOf(caught));
    } finally {
      running.current = undefined;
      setProgress(undefined);
    }
  };
  return { progress, error, start, cancel };
}
