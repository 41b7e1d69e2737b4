import { useEffect, useRef, useState } from 'react';
import type { ImportListing } from '@/lib/server/protocol.ts';
import { messageOf } from '@/lib/support/errors.ts';
import type { Progress } from '@/lib/support/run.ts';
import { counted } from '@/lib/support/strings.ts';
import { runImport, type ImportInput } from './run-import.ts';

const REASONS_SHOWN = 3;

function whyEmpty({ title, skipped }: ImportListing): string {
  const reasons = skipped
    .toSorted((a, b) => Number(a.routine) - Number(b.routine))
    .slice(0, REASONS_SHOWN)
    .map(({ name, reason }) => `${name}: ${reason}`);
  const others =
    skipped.length > REASONS_SHOWN ? [`…and ${counted(skipped.length - REASONS_SHOWN, 'other file')}.`] : [];
  return [`No pages were found in ${title}.`, ...reasons, ...others].join('\n');
}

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
      const listing = await runImport(given, { signal, progress: setProgress });
      if (!listing.pages) throw new Error(whyEmpty(listing));
      await onImported(listing);
    } catch (caught) {
      if (!signal.aborted) setError(messageOf(caught));
    } finally {
      running.current = undefined;
      setProgress(undefined);
    }
  };
  return { progress, error, start, cancel };
}
