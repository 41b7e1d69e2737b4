import { replaceEqualDeep } from '@tanstack/react-query';
import { toast } from 'sonner';
import type { NotebookDocument } from '@/lib/notebook/document.ts';
import type { NotebookEdit, NotebookState, StoredNotebook } from '@/lib/server/protocol.ts';
import { messageOf } from '@/lib/support/errors.ts';
import { ApiError, apiUrl, isOffline, request } from '../app/api.ts';
import { follow } from '../app/events.ts';
import { isEqual, viewCells, type CellView } from './cell-view.ts';
import type { Change } from './edits.ts';

const RETRY_MS = 1000;

export interface Snapshot {
  /** With the edits that are not saved yet. */
  document: NotebookDocument;
  cells: CellView[];
  undo: string | null;
  redo: string | null;
  unsaved: number;
  connection: 'online' | 'offline' | 'deleted';
}

interface Edit {
  change: Change;
  label: string;
  /** What was last sent, in case it was saved and only the answer was lost. */
  sent?: NotebookDocument;
}

const hasStatus = (error: unknown, status: number) => error instanceof ApiError && error.status === status;

/** An open notebook. Edits show at once and are saved in order; if another tab got in first, they are replayed on its work. */
export class NotebookSession {
  readonly id: string;
  #saved: StoredNotebook;
  #pending: Edit[] = [];
  #state: NotebookState | undefined;
  /** The document that `#state` describes. */
  #described: NotebookDocument | undefined;
  #connection: Snapshot['connection'] = 'online';
  #snapshot: Snapshot | undefined;
  #listeners = new Set<() => void>();
  #queue = Promise.resolve();

  constructor(saved: StoredNotebook) {
    this.id = saved.id;
    this.#saved = saved;
  }

  subscribe = (listener: () => void) => {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  };

  snapshot = (): Snapshot => (this.#snapshot ??= this.#describe());

  url(...parts: string[]): string {
    return apiUrl('notebooks', this.id, ...parts);
  }

  /** Follows the cells' states, which also lets them run. Returns the function that stops it. */
  connect(): () => void {
    return follow<NotebookState>(this.url('events'), {
      onMessage: (state) => {
        this.#state = state;
        this.#connection = 'online';
        this.#publish();
        if (state.revision > this.#saved.revision) {
          this.#enqueue(async () => state.revision > this.#saved.revision && this.#reload());
        }
      },
      onDrop: () => this.#reload().catch((error) => this.#noteFailure(error)),
    });
  }

  edit(change: Change, label: string): void {
    const edit = { change, label };
    this.#pending.push(edit);
    this.#publish();
    this.#enqueue(() => this.#save(edit));
  }

  /** Takes a step through the history, once the edits before it are saved. */
  travel(direction: 'undo' | 'redo'): void {
    this.#enqueue(async () => {
      const label = this.#saved[direction];
      if (label) this.#adopt(await request(this.url(direction), { method: 'POST' }));
      toast(label ? `${direction === 'undo' ? 'Undid' : 'Redid'}: ${label}` : `Nothing to ${direction}`, {
        id: 'history',
      });
    });
  }

  /** Without a cell, all that are stale. */
  run(cell?: string): void {
    this.#enqueue(() => request(this.url('run'), { body: { cell } }));
  }

  cancel(): void {
    this.#enqueue(() => request(this.url('cancel'), { method: 'POST' }));
  }

  /** Settles when all edits so far are saved. */
  saved(): Promise<void> {
    return this.#queue;
  }

  #enqueue(task: () => Promise<unknown>): void {
    this.#queue = this.#queue.then(task).then(
      () => this.#publish(),
      (error) => {
        this.#noteFailure(error);
        toast.error(messageOf(error));
      },
    );
  }

  async #save(edit: Edit): Promise<void> {
    try {
      for (let conflicted = false; ;) {
        try {
          if (conflicted) this.#saved = await request(this.url());
          if (!isEqual(edit.sent, this.#saved.document)) await this.#send(edit);
          return;
        } catch (error) {
          conflicted = hasStatus(error, 409);
          if (conflicted) continue;
          if (!isOffline(error)) throw error;
          this.#noteFailure(error);
          await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
        }
      }
    } finally {
      this.#pending.shift();
    }
  }

  async #send(edit: Edit): Promise<void> {
    const { revision, document } = this.#saved;
    const changed = JSON.parse(JSON.stringify(edit.change(document))) as NotebookDocument;
    if (isEqual(document, changed)) return;
    edit.sent = changed;
    this.#saved = await request(this.url(), {
      method: 'PUT',
      body: { revision, document: changed, label: edit.label } satisfies NotebookEdit,
    });
  }

  async #reload(): Promise<void> {
    const saved = await request<StoredNotebook>(this.url());
    // A save that is under way meets the newer revision by itself.
    if (!this.#pending.length) this.#adopt(saved);
  }

  #adopt(saved: StoredNotebook): void {
    if (saved.revision >= this.#saved.revision) this.#saved = saved;
    this.#publish();
  }

  #noteFailure(error: unknown): void {
    if (isOffline(error)) this.#connection = 'offline';
    if (hasStatus(error, 404)) this.#connection = 'deleted';
    this.#publish();
  }

  #describe(): Snapshot {
    const { revision, undo, redo } = this.#saved;
    if (this.#state?.revision === revision) this.#described = this.#saved.document;
    const document = this.#pending.reduce((edited, { change }) => change(edited), this.#saved.document);
    return {
      document,
      cells: viewCells(document, this.#described, this.#state?.cells ?? {}),
      undo: this.#pending.at(-1)?.label ?? undo,
      redo: this.#pending.length ? null : redo,
      unsaved: this.#pending.length,
      connection: this.#connection,
    };
  }

  /** What has not changed keeps its identity, so that only the cells concerned are drawn again. */
  #publish(): void {
    this.#snapshot = replaceEqualDeep(this.#snapshot, this.#describe());
    this.#listeners.forEach((listener) => listener());
  }
}
