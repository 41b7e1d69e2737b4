import path from 'node:path';
import type { Input } from '../corpus/scan.ts';
import { newId } from '../store/notebook-store.ts';
import type { PageStore } from '../store/page-store.ts';
import { unique } from '../support/collections.ts';
import { messageOf } from '../support/errors.ts';
import { counted } from '../support/strings.ts';
import type { ImportState } from './protocol.ts';
import type { Pools } from './threads/pools.ts';
import { Watched } from './watched.ts';

/** The imports that this server has started, and the freeing of pages, which must wait for them. */
export class Imports {
  private readonly started = new Map<string, { state: Watched<ImportState>; abort: AbortController }>();
  private writers = 0;
  private readonly unwanted: string[] = [];

  constructor(
    private readonly pages: PageStore,
    private readonly pools: Pools,
  ) {}

  start(inputs: Input[], scratch: { folder: string; remove: () => Promise<void> }): string {
    const id = newId();
    const state = new Watched<ImportState>({ status: 'running' });
    const abort = new AbortController();
    this.started.set(id, { state, abort });
    const task = { id, title: titleOf(inputs), inputs, scratch: scratch.folder };
    const run = () =>
      this.pools.files.run('import', task, {
        signal: abort.signal,
        progress: (progress) => state.value.status === 'running' && state.set({ status: 'running', progress }),
      });
    void this.whileWriting(run)
      .then(() => state.set({ status: 'done', listing: this.pages.listing(id)! }))
      .catch((error: unknown) =>
        state.set({ status: 'failed', error: abort.signal.aborted ? 'Cancelled' : messageOf(error) }),
      )
      .finally(scratch.remove);
    return id;
  }

  state(id: string): Watched<ImportState> | undefined {
    const listing = this.pages.listing(id);
    return listing ? new Watched<ImportState>({ status: 'done', listing }) : this.started.get(id)?.state;
  }

  cancel(id: string): void {
    this.started.get(id)?.abort.abort();
  }

  /** For work that stores pages. It may count on stored bytes staying where they are. */
  async whileWriting<T>(work: () => Promise<T>): Promise<T> {
    this.writers++;
    try {
      return await work();
    } finally {
      this.writers--;
      if (this.unwanted.length) this.free([]);
    }
  }

  /** Frees those of these imports that no notebook uses. */
  free(ids: string[]): void {
    this.unwanted.push(...ids);
    if (!this.writers) this.pages.collectGarbage({ ids: this.unwanted.splice(0) });
  }
}

function titleOf(inputs: Input[]): string {
  const sources = unique(inputs.map((input) => path.basename(typeof input === 'string' ? input : input.source)));
  return sources.length > 2 ? `${sources[0]} and ${counted(sources.length - 1, 'other')}` : sources.join(' and ');
}
