import { useEffect, useState } from 'react';
import { setAddressParams } from '../app/address.ts';
import { cellElementId } from './use-notebook.ts';

/** How long cells may go on loading, and so growing, after a notebook opens. */
const SETTLING_MS = 3000;

/** Keeps the cell that the address names in view while those above it load, until the user takes over. */
function returnToCell(): (() => void) | undefined {
  const id = new URLSearchParams(location.search).get('cell');
  const cell = id && document.getElementById(cellElementId(id));
  if (!cell || !cell.parentElement) return undefined;
  const observer = new ResizeObserver(() => cell.scrollIntoView({ block: 'start' }));
  observer.observe(cell.parentElement);
  const stop = () => observer.disconnect();
  const signal = AbortSignal.timeout(SETTLING_MS);
  signal.addEventListener('abort', stop);
  for (const type of ['wheel', 'pointerdown', 'keydown']) window.addEventListener(type, stop, { signal });
  return stop;
}

/** The id of the cell near the top of the window. It is kept in the address, so that a reload comes back to it. */
export function useCellInView(ids: string[]): string | undefined {
  const [inView, setInView] = useState<string>();
  const order = ids.join();
  useEffect(() => returnToCell(), []);
  useEffect(() => {
    const cells = [...document.querySelectorAll<HTMLElement>('main [data-scope]')];
    const observer = new IntersectionObserver(
      (entries) => {
        const cell = cells.find((element) =>
          entries.some(({ target, isIntersecting }) => isIntersecting && target === element),
        );
        if (!cell) return;
        setInView(cell.dataset.scope);
        setAddressParams({ cell: cell === cells[0] ? undefined : cell.dataset.scope });
      },
      { rootMargin: '-15% 0px -85% 0px' },
    );
    cells.forEach((element) => observer.observe(element));
    return () => observer.disconnect();
  }, [order]);
  return inView;
}
