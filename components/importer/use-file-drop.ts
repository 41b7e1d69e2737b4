import { useEffect, useEffectEvent, useState, type RefObject } from 'react';

/** Takes files dropped on an element, or without one anywhere in the window. Returns whether some are over it. */
export function useFileDrop(
  zone: RefObject<HTMLElement | null> | undefined,
  onDrop: (transfer: DataTransfer) => void,
): boolean {
  const [over, setOver] = useState(false);
  const drop = useEffectEvent(onDrop);
  useEffect(() => {
    const target = zone?.current ?? document.documentElement;
    const listening = new AbortController();
    const listen = (type: 'dragover' | 'dragleave' | 'drop') => {
      const handle = (event: DragEvent) => {
        if (!event.dataTransfer?.types.includes('Files') || event.defaultPrevented) return;
        event.preventDefault();
        setOver(type === 'dragover');
        if (type === 'drop') drop(event.dataTransfer);
      };
      target.addEventListener(type, handle, listening);
    };
    (['dragover', 'dragleave', 'drop'] as const).forEach(listen);
    return () => listening.abort();
  }, [zone]);
  return over;
}
