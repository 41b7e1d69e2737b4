/** Keeps one notebook's cells up to date: what is cached, what runs next, and what waits for the user. */
import { randomUUID } from 'node:crypto';
import type { LastRun } from '../store/notebook-store.ts';
import { messageOf } from '../support/errors.ts';
import { hashOf } from '../support/hash.ts';
import type { Progress, Run } from '../support/run.ts';
import type { CellState } from './cell-state.ts';
import type { CellJob } from './compute-cell.ts';
import { withInputs, type PlannedCell } from './plan.ts';

export interface SchedulerHost {
  lastRuns: Map<string, LastRun>;
  recordRun(cell: string, run: LastRun): void;
  hasResult(key: string): boolean;
  /** Resolves to the milliseconds that it took. */
  compute(job: CellJob, run: Run): Promise<number>;
  onChange(): void;
}

/** A cell that took longer does not rerun by itself when a cell above it changes. */
const CHEAP_MILLISECONDS = 10_000;
/** Ending a run costs its warm threads, so one that an edit has overtaken gets this long to finish. */
const GRACE_MILLISECONDS = 700;

interface ActiveRun {
  key: string;
  manual: boolean;
  abort: AbortController;
  progress?: Progress;
}

export class Scheduler {
  /** By cell id. */
  states: Record<string, CellState> = {};
  private cells: PlannedCell[] = [];
  private readonly active = new Set<ActiveRun>();
  // These three go by key, so that an edit leaves them behind and an undo brings them back.
  private readonly requested = new Set<string>();
  private readonly halted = new Map<string, Pick<CellState, 'status' | 'reason'>>();
  private readonly causes = new Map<string, string>();

  constructor(private readonly host: SchedulerHost) {}

  get busy(): boolean {
    return this.active.size > 0;
  }

  /** `cause` names the edit, for the cells that it makes stale. */
  setCells(cells: PlannedCell[], cause?: string): void {
    const before = new Set(this.cells.map(({ key }) => key));
    this.cells = cells;
    for (const { key } of cells) if (cause && !before.has(key)) this.causes.set(key, cause);
    for (const run of this.active) {
      const isOvertaken = () => !this.cells.some(({ key }) => key === run.key);
      if (isOvertaken()) setTimeout(() => isOvertaken() && run.abort.abort(), GRACE_MILLISECONDS).unref();
    }
    this.advance();
  }

  /** Runs a cell and those it needs, or else every cell that does not use the network. */
  request(id?: string): void {
    const wanted = withInputs(this.cells, id ? [id] : this.cells.map((cell) => cell.id));
    for (const cell of this.cells) {
      if (!wanted.has(cell.id) || (cell.manual ? cell.id !== id : this.states[cell.id]?.status === 'done')) continue;
      this.halted.delete(cell.key);
      this.requested.add(cell.key);
    }
    this.advance();
  }

  cancel(): void {
    for (const { id, key } of this.cells) {
      const status = this.states[id]?.status;
      if (status === 'running' || status === 'waiting') this.halted.set(key, { status: 'stale', reason: 'Cancelled' });
    }
    this.requested.clear();
    for (const run of this.active) run.abort.abort();
    this.active.clear();
    this.advance();
  }

  /** Works out every cell's state, and starts what is due. */
  advance(): void {
    const states: Record<string, CellState> = Object.create(null);
    for (const cell of this.cells) {
      const last = this.host.lastRuns.get(cell.id);
      const result = last && this.host.hasResult(last.result) ? last.result : undefined;
      states[cell.id] = { result, params: cell.params, ...this.settle(cell, states) };
    }
    this.states = states;
    this.host.onChange();
  }

  private settle(cell: PlannedCell, above: Record<string, CellState>): CellState {
    const { host } = this;
    const last = host.lastRuns.get(cell.id);
    if (cell.error) return { status: 'failed', reason: cell.error };
    const run = [...this.active].find(({ key }) => key === cell.key);
    if (run) return { status: 'running', progress: run.progress };

    const inputs = this.cells.filter(({ id }) => cell.inputs.includes(id));
    const blocker = inputs.find(({ id }) => above[id].status === 'stale' || above[id].status === 'failed');
    const ready = inputs.every(({ id }) => above[id].status === 'done');
    const requested = this.requested.has(cell.key);
    const halted = this.halted.get(cell.key);
    const result = cell.manual ? (last?.key === cell.key && !requested && !halted ? last.result : undefined) : cell.key;
    // Queries read the inputs' results too, so a cached cell is done only once those are at hand.
    if (ready && result && host.hasResult(result)) {
      if (last?.result !== result) this.record(cell, result, last?.elapsed ?? 0);
      return { status: 'done', result };
    }
    if (halted) return halted;
    if (blocker) {
      const { status, reason } = above[blocker.id];
      return { status: 'stale', reason: status === 'failed' ? `${blocker.name} failed` : reason };
    }
    if (!requested && !runsUnasked(cell, last)) {
      return {
        status: 'stale',
        reason: last ? (this.causes.get(cell.key) ?? 'Its inputs have changed') : 'Not run yet',
      };
    }
    // One cell at a time has all the cores. A cell on the network needs few, and runs beside it.
    if (!ready || (!cell.manual && [...this.active].some(({ manual }) => !manual))) return { status: 'waiting' };
    void this.start(
      cell,
      cell.inputs.map((id) => above[id].result!),
    );
    return { status: 'running' };
  }

  private async start(cell: PlannedCell, inputs: string[]): Promise<void> {
    const run: ActiveRun = { key: cell.key, manual: cell.manual, abort: new AbortController() };
    const { signal } = run.abort;
    // The network may answer otherwise each time, and a key names one result only.
    const result = cell.manual ? hashOf(randomUUID()) : cell.key;
    const progress = (report: Progress) => {
      run.progress = report;
      if (this.active.has(run)) this.advance();
    };
    this.active.add(run);
    try {
      const elapsed = await this.host.compute({ cell, result, inputs }, { signal, progress });
      if (this.cells.some(({ id, key }) => id === cell.id && key === cell.key)) this.record(cell, result, elapsed);
    } catch (error) {
      if (!signal.aborted) this.halted.set(cell.key, { status: 'failed', reason: messageOf(error) });
    }
    if (this.active.delete(run)) this.requested.delete(cell.key);
    this.advance();
  }

  private record({ id, key, ownKey }: PlannedCell, result: string, elapsed: number): void {
    const run = { result, key, ownKey, elapsed };
    this.host.lastRuns.set(id, run);
    this.host.recordRun(id, run);
  }
}

/** A cell runs unasked if it is new, if the user edited it, if only its cached result is gone, or if it is cheap. */
function runsUnasked(cell: PlannedCell, last: LastRun | undefined): boolean {
  if (cell.manual) return false;
  return !last || last.ownKey !== cell.ownKey || last.key === cell.key || last.elapsed < CHEAP_MILLISECONDS;
}
