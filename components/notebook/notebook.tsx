import { Fragment, useEffect, useState, useSyncExternalStore } from 'react';
import type { StoredNotebook } from '@/lib/server/protocol.ts';
import { UNREACHABLE } from '../app/api.ts';
import { useLeaveWarning } from '../app/use-leave-warning.ts';
import { NoteCell } from '../cells/note/note-cell.tsx';
import { SideViewer, ViewerProvider } from '../page-view/side-viewer.tsx';
import { useViewer } from '../page-view/viewer-context.ts';
import { Callout } from '../ui/index.ts';
import { AddCell, AddCellCommands } from './add-cell.tsx';
import { SessionContext, useSession, useSnapshot } from './context.ts';
import { NotebookBar } from './notebook-bar.tsx';
import { Outline } from './outline.tsx';
import { NotebookSession } from './session.ts';
import { StepCell } from './step-cell.tsx';

export function Notebook({ stored }: { stored: StoredNotebook }) {
  const [session] = useState(() => new NotebookSession(stored));
  return (
    <SessionContext value={session}>
      <ViewerProvider>
        <div className="flex h-dvh flex-col">
          <NotebookBar />
          <ConnectionNotice />
          <Workspace />
        </div>
      </ViewerProvider>
    </SessionContext>
  );
}

function Workspace() {
  const { title, cells } = useSnapshot(({ document }) => document);
  const { viewing } = useViewer();
  useEffect(() => {
    document.title = `${title} · Unmold`;
    return () => void (document.title = 'Unmold');
  }, [title]);
  return (
    <div className="relative flex min-h-0 flex-1 overflow-clip">
      <Outline className={viewing ? 'max-[1800px]:hidden' : 'max-lg:hidden'} />
      <main className="relative min-w-0 flex-1 overflow-y-auto">
        <h1 className="sr-only">{title}</h1>
        <div className="mx-auto max-w-304 px-3 pt-6 pb-[30vh] sm:px-6">
          {cells.map((cell, index) => (
            <Fragment key={cell.id}>
              {cell.step === 'note' ? <NoteCell cell={cell} /> : <StepCell cell={cell} step={cell.step} />}
              {index < cells.length - 1 && <AddCell after={cell.id} />}
            </Fragment>
          ))}
          <AddCell />
          <AddCellCommands />
        </div>
      </main>
      <SideViewer />
    </div>
  );
}

function onVisibilityChange(listener: () => void) {
  document.addEventListener('visibilitychange', listener);
  return () => document.removeEventListener('visibilitychange', listener);
}

/** Keeps the notebook connected and its edits safe, and says when it cannot. */
function ConnectionNotice() {
  const session = useSession();
  const connection = useSnapshot((snapshot) => snapshot.connection);
  const unsaved = useSnapshot((snapshot) => snapshot.unsaved > 0);
  const working = useSnapshot(({ cells }) =>
    cells.some(({ cell, state }) => cell.step !== 'note' && (state.status === 'running' || state.status === 'waiting')),
  );
  // A browser opens only six connections to a server, so idle tabs in the background give theirs up.
  const needed = useSyncExternalStore(onVisibilityChange, () => !document.hidden) || working;
  useEffect(() => (needed ? session.connect() : undefined), [session, needed]);
  useLeaveWarning(unsaved);

  if (connection === 'online') return null;
  return (
    <div role="status" className="border-b *:rounded-none">
      {connection === 'deleted' ? (
        <Callout tone="danger">This notebook has been deleted, so changes to it are not saved.</Callout>
      ) : (
        <Callout tone="warn">{UNREACHABLE} Keep this tab open, and your changes will be saved when it is back.</Callout>
      )}
    </div>
  );
}
