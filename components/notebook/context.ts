import { createContext, useContext, useSyncExternalStore } from 'react';
import type { AnyStep, ControlsProps } from './definition.ts';
import type { NotebookSession, Snapshot } from './session.ts';

export const SessionContext = createContext<NotebookSession | undefined>(undefined);

export const CellContext = createContext<ControlsProps<AnyStep> | undefined>(undefined);

export function useSession(): NotebookSession {
  const session = useContext(SessionContext);
  if (!session) throw new Error('This component belongs inside a notebook.');
  return session;
}

/** Draws again only when the selected part changes. */
export function useSnapshot<Part>(select: (snapshot: Snapshot) => Part): Part {
  const session = useSession();
  return useSyncExternalStore(session.subscribe, () => select(session.snapshot()));
}

/** The props of the enclosing cell. */
export function useCell<S = AnyStep>(): ControlsProps<S> {
  const props = useContext(CellContext);
  if (!props) throw new Error('This component belongs inside a cell.');
  return props as unknown as ControlsProps<S>;
}
