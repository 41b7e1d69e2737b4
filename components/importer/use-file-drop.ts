import { useEffect, useEffectEvent, useState } from 'react';
import { droppedFiles, type PickedFile } from './picked-files.ts';

/**
 * Takes files dropped anywhere in the window, and returns whether some are over it.
 * As a `fallback` it takes only those that nothing else wants.
 */
export function useFileDrop(onDrop: (files: Promise<PickedFile[]>) => void, { fallback = false } = {}): boolean {
  const [over, setOver] = useState(false);
  const drop = useEffectEvent(onDrop);
  useEffect(() => {
    const listening = new AbortController();
    const handle = (event: Event) => {
      const { type, dataTransfer } = event as DragEvent;
      if (!dataTransfer?.types.includes('Files') || event.defaultPrevented) return;
      event.preventDefault();
      setOver(type === 'dragover');
      if (type === 'drop') drop(droppedFiles(dataTransfer));
    };
    // An event bubbles to the window last.
    for (const type of ['dragover', 'dragleave', 'drop'])
      (fallback ? window : document).addEventListener(type, handle, listening);
    return () => listening.abort();
  }, [fallback]);
  return over;
}
