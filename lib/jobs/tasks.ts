/** The units of work that a thread or another machine does. Inputs and outputs are plain JSON. */
import { openPage, readLocation, type PageRef } from '../corpus/page-ref.ts';
import { Page } from '../page/page.ts';
import { loadStep } from '../steps/load.ts';
import type { StepName } from '../steps/names.ts';
import type { Folders, Group, Step, Upstream } from '../steps/step.ts';
import { getOrSet } from '../support/collections.ts';
import { messageOf } from '../support/errors.ts';
import { checkpoint, type Run } from '../support/run.ts';

/** Lets another thread see which page a task is applying: its index, or -1 before the first. */
interface Watched {
  cursor?: Int32Array;
}

export interface FitTask extends Watched {
  step: StepName;
  params: unknown;
  group: Group<PageRef>;
  /** The groups that `group` was made of, as indices into its pages. */
  groups: Group<number>[];
  pinned: PageRef[];
  inputs: Upstream<PageRef>[];
  folders: Folders;
  /** Also applies the model, while the trees that fitting built are at hand. */
  applyToo: boolean;
}

/** Models and outcomes travel as JSON text, which is cheap to pass on and to store. */
export interface FitOutput {
  model: string;
  outcomes?: string[];
  /** The pages that could not be read, by id, with why. The model took them for empty ones. */
  unreadable?: Record<string, string>;
}

export interface ApplyTask extends Watched {
  step: StepName;
  models: Record<string, string>;
  pages: { ref: PageRef; model: string }[];
}

async function fit(task: FitTask, run: Run): Promise<FitOutput> {
  const step = await loadStep(task.step);
  const opened = new Map<string, Page>();
  const unreadable: Record<string, string> = Object.create(null);
  const readOrNote = (ref: PageRef) => {
    try {
      return readLocation(ref.location);
    } catch (error) {
      unreadable[ref.id] = messageOf(error);
      return Buffer.alloc(0);
    }
  };
  const open = (ref: PageRef) => getOrSet(opened, ref.id, () => new Page(ref, () => readOrNote(ref)));
  const { pages: refs, ...group } = task.group;
  const pages = refs.map(open);
  const groups = task.groups.map((part) => ({ ...part, pages: part.pages.map((index) => pages[index]) }));
  const inputs = openInputs(task.inputs, open);
  const context = { ...run, group, groups, pinned: task.pinned.map(open), inputs, folders: task.folders };
  const model = JSON.stringify((await step.fit(pages, task.params, context)) ?? null);
  if (!task.applyToo) return { model, unreadable };
  const parsed: unknown = JSON.parse(model);
  const outcomes = [];
  for (const page of pages) {
    checkpoint(run, 'Reading pages', outcomes.length, pages.length);
    task.cursor?.fill(outcomes.length);
    const outcome = await applyOne(step, parsed, page);
    outcomes.push(page.id in unreadable ? JSON.stringify({ error: unreadable[page.id] }) : outcome);
    page.release();
  }
  return { model, outcomes, unreadable };
}

export function openInputs(inputs: Upstream<PageRef>[], open: (ref: PageRef) => Page): Upstream[] {
  return inputs.map((input) => ({
    ...input,
    pinned: input.pinned.map(open),
    fitted: input.fitted.map((part) => ({ ...part, pages: part.pages.map(open) })),
  }));
}

/** The models of the last shard, which the next one is likely to need. */
let recentModels = new Map<string, unknown>();

async function apply(task: ApplyTask, run: Run): Promise<string[]> {
  const step = await loadStep(task.step);
  const models = new Map(
    Object.entries(task.models).map(([key, json]) => [key, recentModels.get(key) ?? JSON.parse(json)]),
  );
  recentModels = models;
  const outcomes = [];
  for (const { ref, model } of task.pages) {
    run.signal?.throwIfAborted();
    task.cursor?.fill(outcomes.length);
    outcomes.push(await applyOne(step, models.get(model), openPage(ref)));
  }
  return outcomes;
}

/** The page's `Outcome`, as JSON. */
export async function applyOne(step: Step, model: unknown, page: Page): Promise<string> {
  try {
    return JSON.stringify({ result: (await step.apply?.(model, page)) ?? null });
  } catch (error) {
    return JSON.stringify({ error: messageOf(error) });
  }
}

export const TASKS = { fit, apply };

export type TaskName = keyof typeof TASKS;
export type TaskInput<Name extends TaskName> = Parameters<(typeof TASKS)[Name]>[0];
export type TaskOutput<Name extends TaskName> = Awaited<ReturnType<(typeof TASKS)[Name]>>;
