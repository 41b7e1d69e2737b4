import { planNotebook } from '../notebook/plan.ts';
import { Scheduler } from '../notebook/scheduler.ts';
import type { Home } from '../store/home.ts';
import type { NotebookStore, StoredNotebook } from '../store/notebook-store.ts';
import { hasResult } from '../store/result-file.ts';
import { getOrSet } from '../support/collections.ts';
import type { NotebookState } from './protocol.ts';
import type { Pools } from './threads/pools.ts';
import { Watched } from './watched.ts';

interface OpenNotebook {
  scheduler: Scheduler;
  state: Watched<NotebookState>;
  /** The revision that the scheduler has. */
  revision: number;
  watchers: number;
}

/** The notebooks opened since the server started. Their cells go on running when the last tab closes. */
export class OpenNotebooks {
  private readonly open = new Map<string, OpenNotebook>();

  constructor(
    private readonly notebooks: NotebookStore,
    private readonly pools: Pools,
    private readonly home: Home,
  ) {}

  /** Brings the notebook's cells in line with its document. `cause` names the edit. */
  async update({ id, revision, document }: StoredNotebook, cause?: string): Promise<OpenNotebook> {
    const cells = await planNotebook(document);
    const entry = getOrSet(this.open, id, () => this.start(id));
    if (revision >= entry.revision) {
      entry.revision = revision;
      entry.scheduler.setCells(cells, cause);
    }
    return entry;
  }

  async *follow(notebook: StoredNotebook, signal: AbortSignal): AsyncGenerator<NotebookState> {
    const entry = await this.update(notebook);
    entry.watchers++;
    try {
      yield* entry.state.follow(signal);
    } finally {
      entry.watchers--;
    }
  }

  /** Recomputes what watched notebooks have lost from the cache. */
  refresh(): void {
    for (const { scheduler, watchers } of this.open.values()) if (watchers) scheduler.advance();
  }

  cancel(id: string): void {
    this.open.get(id)?.scheduler.cancel();
  }

  forget(id: string): void {
    this.cancel(id);
    this.open.delete(id);
  }

  private start(id: string): OpenNotebook {
    const scheduler = new Scheduler({
      lastRuns: this.notebooks.lastRuns(id),
      recordRun: (cell, run) => {
        try {
          this.notebooks.recordRun(id, cell, run);
        } catch {
          // On a full disk this note is lost, which costs only a rerun after a restart.
        }
      },
      hasResult: (key) => hasResult(this.home.cache, key),
      compute: (job, run) => this.pools.cells.run('compute', { job, shown: this.shownResults() }, run),
      onChange: () => entry.state.set({ revision: entry.revision, cells: scheduler.states }),
    });
    const entry: OpenNotebook = { scheduler, revision: 0, watchers: 0, state: new Watched({ revision: 0, cells: {} }) };
    return entry;
  }

  private shownResults(): string[] {
    const active = [...this.open.values()].filter(({ watchers, scheduler }) => watchers || scheduler.busy);
    return active.flatMap(({ scheduler }) => Object.values(scheduler.states).flatMap(({ result }) => result ?? []));
  }
}
