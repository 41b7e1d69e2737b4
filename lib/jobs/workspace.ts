import { mkdtempSync, rmSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import path from 'node:path';
import { openPage, type PageRef } from '../corpus/page-ref.ts';
import { scanInputs, type Input, type Skipped } from '../corpus/scan.ts';
import type { Page } from '../page/page.ts';
import { loadStep } from '../steps/load.ts';
import type { StepName } from '../steps/names.ts';
import type { Folders, Upstream } from '../steps/step.ts';
import { explainFileError } from '../support/files.ts';
import { removeAtExit } from '../support/leftovers.ts';
import type { Run } from '../support/run.ts';
import { validate } from '../support/versioned-json.ts';
import { inlineExecutor, type Executor } from './executor.ts';
import { bytesOf, runStep, wholeCorpus, type PageFlow, type StepJob, type StepRun } from './run-step.ts';

export interface WorkspaceOptions extends Run {
  /** How many threads to use. By default one for a few pages, else one a core. */
  threads?: number;
  /** A Redis URL. Pages are then applied by `unmold worker` processes. */
  queue?: string;
  /** Where to unpack archives, in place of the system's temporary folder. With `queue`, every worker must see it. */
  shared?: string;
}

export type StepHooks = Pick<StepJob, 'emit' | 'onPage'>;

/** Below this, starting threads costs more than they save. */
const INLINE_BYTES = 4e6;

/** Pages read from disk, and steps run on them one after another, with nothing stored. */
export class Workspace {
  /** The pages, grouped as the last step left them: at first, all in one group. */
  flow: PageFlow = { pages: [], groups: [] };
  skipped: Skipped[] = [];
  executor: Executor = inlineExecutor;
  private previous: Upstream<PageRef>[] = [];
  private scratch: { folder: string; removed: () => void } | undefined;

  private constructor(
    readonly run: Run,
    private readonly options: WorkspaceOptions,
  ) {}

  /** Lists the pages in files, folders and archives. Call `close` when done with them. */
  static async open(inputs: readonly Input[], options: WorkspaceOptions = {}): Promise<Workspace> {
    const run = { signal: options.signal, progress: options.progress };
    const workspace = new Workspace(run, options);
    try {
      const { pages, skipped } = await scanInputs(inputs, { ...run, spoolFolder: () => workspace.scratchFolder() });
      workspace.flow = { pages, groups: pages.length ? [wholeCorpus(pages)] : [] };
      workspace.skipped = skipped;
      await workspace.expect(pages);
      return workspace;
    } catch (error) {
      await workspace.close();
      throw error;
    }
  }

  /** Starts threads, and joins the queue, once there are enough pages to be worth it. */
  async expect(pages: PageRef[]): Promise<void> {
    if (this.executor !== inlineExecutor || !pages.length) return;
    const { threads, queue } = this.options;
    const pooled = threads ? threads > 1 : bytesOf(pages) > INLINE_BYTES && availableParallelism() > 1;
    if (pooled) this.executor = (await import('./pool-executor.ts')).poolExecutor(threads);
    if (queue) this.executor = await (await import('./queue-executor.ts')).queueExecutor(queue, this.executor);
  }

  /** Fresh handles on the pages, for the library's functions. */
  pages(): Page[] {
    return this.flow.pages.map(openPage);
  }

  /** Runs a step on the current groups, with the step before it as its input, as if it were the next cell. */
  async runStep(step: StepName, rawParams: unknown = {}, hooks: StepHooks = {}): Promise<StepRun> {
    const params = validate((await loadStep(step)).params, rawParams, step);
    const { flow, executor, previous: inputs } = this;
    const result = await runStep({
      ...this.run,
      ...hooks,
      step,
      params,
      flow,
      inputs,
      executor,
      folders: this.folders(),
    });
    this.flow = result.flow;
    this.previous = [{ step, params, fitted: result.fitted, pinned: [] }];
    return result;
  }

  /** Neither need exist: a step that writes there makes it. */
  folders(): Folders {
    const inScratch = (name: string) => path.join(this.scratchFolder(), name);
    // Most steps ask for neither, and then there is no scratch folder to tidy away.
    return {
      get cache() {
        return inScratch('cache');
      },
      get data() {
        return inScratch('data');
      },
    };
  }

  /** A private folder that goes when the workspace closes. */
  scratchFolder(): string {
    if (this.scratch) return this.scratch.folder;
    const parent = this.options.shared ?? tmpdir();
    try {
      const folder = mkdtempSync(path.resolve(parent, 'unmold-'));
      this.scratch = { folder, removed: removeAtExit(folder) };
      return folder;
    } catch (error) {
      throw explainFileError(error, parent);
    }
  }

  async close(): Promise<void> {
    await this.executor.close();
    if (!this.scratch) return;
    rmSync(this.scratch.folder, { recursive: true, force: true });
    this.scratch.removed();
  }
}
