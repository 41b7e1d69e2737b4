import { Pencil } from 'lucide-react';
import { lazy, Suspense, useMemo, useRef, useState, type KeyboardEvent } from 'react';
import type { NotebookCell } from '@/lib/notebook/document.ts';
import { matchesKeys, ScopeContext } from '../../app/commands.ts';
import { useLeaveWarning } from '../../app/use-leave-warning.ts';
import { CellMenu } from '../../notebook/cell-menu.tsx';
import { cellElementId, useNotebookActions } from '../../notebook/use-notebook.ts';
import { IconButton } from '../../ui/index.ts';

const Markdown = lazy(async () => ({ default: (await import('../../ui/markdown.tsx')).Markdown }));

/** A pause in typing this long saves the note. */
const AUTOSAVE_MS = 1000;

const textOf = ({ params }: NotebookCell) => (typeof params.text === 'string' ? params.text : '');

export function noteHeading(cell: NotebookCell): string {
  return (
    cell.title ??
    textOf(cell)
      .match(/[^\s#>*_-].*/)?.[0]
      .replace(/[*_`]/g, '') ??
    'Note'
  );
}

export function NoteCell({ cell }: { cell: NotebookCell }) {
  const { setParams } = useNotebookActions();
  const text = textOf(cell);
  const [editing, setEditing] = useState(cell.params.text === undefined);
  const scope = useMemo(() => ({ id: cell.id, title: 'Note' }), [cell.id]);
  const edit = { label: 'Edit the note', icon: Pencil, keys: 'Enter' };
  return (
    <ScopeContext value={scope}>
      <section
        id={cellElementId(cell.id)}
        aria-label={`Note: ${noteHeading(cell)}`}
        data-scope={cell.id}
        data-step="note"
        tabIndex={-1}
        className="group flex scroll-mt-6 gap-3 rounded-xl py-2 pr-3 pl-5"
      >
        <div className="min-w-0 flex-1" onDoubleClick={() => setEditing(true)}>
          {editing ? (
            <NoteEditor
              saved={text}
              onSave={(next) => setParams(cell.id, { text: next }, 'Edit a note')}
              onDone={() => setEditing(false)}
            />
          ) : (
            <Suspense>
              <Markdown
                text={text || '*An empty note. Double-click to write in it.*'}
                className="max-w-3xl text-base"
              />
            </Suspense>
          )}
        </div>
        <div className="flex opacity-0 group-focus-within:opacity-100 group-hover:opacity-100 has-aria-expanded:opacity-100">
          <IconButton {...edit} size="sm" onClick={() => setEditing(true)} />
          <CellMenu cell={cell} title="the note" first={[{ ...edit, run: () => setEditing(true) }]} />
        </div>
      </section>
    </ScopeContext>
  );
}

function NoteEditor({ saved, onSave, onDone }: { saved: string; onSave: (text: string) => void; onDone: () => void }) {
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  const [typed, setTyped] = useState(saved);
  useLeaveWarning(typed !== saved);
  const leaveOn = (event: KeyboardEvent<HTMLElement>) => {
    if (
      event.nativeEvent.isComposing ||
      !['Escape', 'Shift+Enter', 'Mod+Enter'].some((keys) => matchesKeys(event, keys))
    )
      return;
    event.preventDefault();
    event.currentTarget.closest('section')?.focus();
  };
  return (
    <textarea
      autoFocus
      aria-label="Note, in Markdown"
      placeholder="Write in Markdown. Shift+Enter when you are done."
      value={typed}
      onKeyDown={leaveOn}
      onChange={({ target }) => {
        setTyped(target.value);
        clearTimeout(timer.current);
        timer.current = setTimeout(onSave, AUTOSAVE_MS, target.value);
      }}
      onBlur={({ target }) => {
        clearTimeout(timer.current);
        onSave(target.value);
        onDone();
      }}
      className="control field-sizing-content min-h-24! w-full py-2 font-mono"
    />
  );
}
