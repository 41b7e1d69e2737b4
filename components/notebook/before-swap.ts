/** Which result each cell had when its notebook's corpus was last swapped. The browser keeps this note. */
import { useCell, useSession } from './context.ts';
import { ancestorsOf } from './edits.ts';

const entryOf = (notebook: string, cell: string) => `unmold before swap ${notebook} ${cell}`;

/** Call the function just before swapping the enclosing Corpus cell's pages. */
export function useNoteSwap(): () => void {
  const session = useSession();
  const corpus = useCell().cell.id;
  return () => {
    const { cells, document } = session.snapshot();
    for (const { cell, state } of cells) {
      const isBelow = ancestorsOf(document.cells, cell.id).some(({ id }) => id === corpus);
      if (isBelow && state.result) localStorage.setItem(entryOf(session.id, cell.id), state.result);
    }
  };
}

/** The key of the enclosing cell's result before the swap, unless that is the result that it has. */
export function useResultBeforeSwap(): string | undefined {
  const { cell, result } = useCell();
  const before = localStorage.getItem(entryOf(useSession().id, cell.id));
  return before === null || before === result?.key ? undefined : before;
}
