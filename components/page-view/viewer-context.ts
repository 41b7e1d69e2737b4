import { createContext, useContext, type ReactNode } from 'react';
import type { Span } from '@/lib/page/span.ts';
import type { Highlight, PageHit } from './highlight.ts';

/** What the side viewer shows. */
export interface Viewing {
  page: string;
  highlights?: Highlight[];
  /** Without it, the active highlight or else the first. */
  scrollTo?: Span;
  /** Below the page: where a value came from, say. */
  details?: ReactNode;
  onPick?: (hit: PageHit) => void;
  /** Makes J and K work in the viewer. */
  onStep?: (by: -1 | 1) => void;
  /** Whoever keeps it in step with itself, until another opens something. */
  owner?: string;
}

export interface Viewer {
  viewing: Viewing | undefined;
  open: (viewing: Viewing) => void;
  close: () => void;
}

export const ViewerContext = createContext<Viewer>({ viewing: undefined, open() {}, close() {} });

export function useViewer(): Viewer {
  return useContext(ViewerContext);
}
