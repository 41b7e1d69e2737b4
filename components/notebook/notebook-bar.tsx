import { Ellipsis, FastForward, Redo2, Square, Undo2 } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { AppBar } from '../app/app-bar.tsx';
import { useCommands } from '../app/commands.ts';
import { useNotebookFile } from '../home/use-notebook-file.tsx';
import { Button, IconButton, Menu, TextInput } from '../ui/index.ts';
import { useSession, useSnapshot } from './context.ts';

export function NotebookBar() {
  const session = useSession();
  const router = useRouter();
  const { document, cells, undo, redo, unsaved, connection } = useSnapshot((snapshot) => snapshot);
  const has = (status: string) => cells.some(({ state }) => state.status === status);
  const rename = (title: string) => title && session.edit((before) => ({ ...before, title }), 'Rename the notebook');
  const file = useNotebookFile({
    id: session.id,
    title: document.title,
    rename,
    whenSaved: () => session.saved(),
    onDeleted: () => router.push('/'),
  });

  const history = [
    {
      label: undo ? `Undo: ${undo}` : 'Undo',
      icon: Undo2,
      keys: 'Mod+Z',
      disabled: !undo,
      run: () => session.travel('undo'),
    },
    {
      label: redo ? `Redo: ${redo}` : 'Redo',
      icon: Redo2,
      keys: 'Mod+Shift+Z',
      disabled: !redo,
      run: () => session.travel('redo'),
    },
  ];
  const runAll = { label: 'Run all stale cells', icon: FastForward, keys: 'Mod+Shift+Enter', run: () => session.run() };
  const cancel = {
    label: 'Cancel what is running',
    icon: Square,
    keys: 'Mod+.',
    whileTyping: true,
    run: () => session.cancel(),
  };
  useCommands([
    ...history,
    runAll,
    cancel,
    ...file.actions.map((action) => ({ ...action, label: `Notebook: ${action.label}`, minor: true })),
  ]);

  return (
    <AppBar>
      <span aria-hidden className="px-1 text-lg text-line-strong">
        /
      </span>
      <TextInput
        label="Notebook title"
        value={document.title}
        onCommit={(title) => rename(title.trim())}
        className="field-sizing-content max-w-md truncate border-transparent! bg-transparent! px-1.5! font-medium hover:bg-hover!"
      />
      <Menu trigger={<IconButton icon={Ellipsis} label="Notebook menu" />} align="start" entries={file.actions} />
      <span data-testid="save-state" className="mr-auto px-1 text-xs whitespace-nowrap text-muted max-sm:invisible">
        {!unsaved ? 'Saved' : connection === 'online' ? 'Saving…' : 'Not saved yet'}
      </span>
      {has('stale') && !has('running') && (
        <Button size="sm" variant="primary" icon={runAll.icon} onClick={runAll.run} className="mr-1">
          Run stale cells
        </Button>
      )}
      {history.map(({ run, ...button }) => (
        <IconButton key={button.keys} {...button} onClick={run} />
      ))}
      {file.dialog}
    </AppBar>
  );
}
