import type { Progress } from '../support/run.ts';

export interface CellState {
  /** `waiting` is for its inputs or its turn; `stale` stays so until the user runs it. */
  status: 'waiting' | 'running' | 'done' | 'stale' | 'failed';
  /** The key of its result if `done`, else of the last result that it had, to show dimmed. */
  result?: string;
  progress?: Progress;
  /** Why it is stale, or why it failed. */
  reason?: string;
  /** Its parameters with the defaults filled in, unless they are not valid. */
  params?: Record<string, unknown>;
}
