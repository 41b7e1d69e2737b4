/** Runs one step over pages: fit by group, apply by shard, report in page order. Every front door comes through here. */
import type { PageRef } from '../corpus/page-ref.ts';
import type { Row } from '../export/table.ts';
import { loadStep } from '../steps/load.ts';
import type { StepName } from '../steps/names.ts';
import type { Findings, Fitted, Folders, Group, Outcome, Step, Upstream } from '../steps/step.ts';
import { sumBy } from '../support/collections.ts';
import { hashOf, hashOfJson } from '../support/hash.ts';
import { packageVersion } from '../support/package-files.ts';
import { checkpoint, type Run } from '../support/run.ts';
import type { Executor } from './executor.ts';
import { inOrder } from './in-order.ts';
import type { FitOutput } from './tasks.ts';

/** Pages in their order, and the groups that they fall into. */
export interface PageFlow {
  pages: PageRef[];
  groups: Group<PageRef>[];
}

/** Models and outcomes kept from earlier runs, as JSON text. */
export interface StepCache {
  model(key: string): string | undefined;
  putModel(key: string, model: string): void;
  outcome(model: string, page: string): string | undefined;
  putOutcomes(outcomes: { model: string; page: string; outcome: string }[]): void;
}

export interface StepJob extends Run {
  step: StepName;
  /** Already checked by the step's schema. */
  params: unknown;
  flow: PageFlow;
  pinned?: PageRef[];
  inputs?: Upstream<PageRef>[];
  /** Stands for `inputs` in cache keys. */
  inputsKey?: string;
  executor: Executor;
  folders: Folders;
  cache?: StepCache;
  emit?: (table: string, row: Row) => void;
  onPage?: (page: PageRef, outcome: Outcome<unknown>, from: Fitted<unknown, PageRef>) => void | Promise<void>;
}

export interface StepRun extends Findings<unknown> {
  fitted: Fitted<unknown, PageRef>[];
  /** For the cells below. */
  flow: PageFlow;
  failures: { page: string; name: string; error: string }[];
}

/** Up to here, results may wait in memory for their turn, so a group is applied by the thread that fitted it. */
const SMALL_CORPUS_BYTES = 256e6;
const SMALL_GROUP_BYTES = 12e6;
const SHARD_BYTES = 1.5e6;
const SHARD_PAGES = 200;

type FittedPart = Group<PageRef> & FitOutput & { /** The model as `apply` gets it. */ applied: string; key: string };

export async function runStep(job: StepJob): Promise<StepRun> {
  const step = await loadStep(job.step);
  const { params, folders, emit = () => {} } = job;
  const parts = await fitAll(step, job);
  const fitted = parts.map(({ model, outcomes, unreadable, applied, key, ...group }) => ({
    ...group,
    model: JSON.parse(model) as unknown,
  }));
  const report = step.report({ params, fitted, groups: job.flow.groups, emit, folders });
  const failures: StepRun['failures'] = [];
  if (step.apply) {
    for await (const shard of applyAll(parts, job)) {
      for (const { ref, part, outcome: json } of shard) {
        const outcome = JSON.parse(json) as Outcome<unknown>;
        if (outcome.error === undefined) {
          report.add?.(ref, outcome.result, fitted[part]);
        } else {
          failures.push({ page: ref.id, name: ref.name, error: outcome.error });
          report.addFailure?.(ref, outcome.error);
        }
        await job.onPage?.(ref, outcome, fitted[part]);
      }
    }
  } else {
    for (const { pages, unreadable = {} } of parts)
      for (const { id, name } of pages)
        if (Object.hasOwn(unreadable, id)) failures.push({ page: id, name, error: unreadable[id] });
  }
  const findings = await report.finish();
  return {
    ...findings,
    fitted,
    failures,
    flow: findings.groups ? regrouped(job.flow.pages, findings.groups) : job.flow,
  };
}

/** The pages that `groups` name, in the order that they had. */
export function regrouped(pages: PageRef[], groups: Group<string>[]): PageFlow {
  const byId = new Map(pages.map((page) => [page.id, page]));
  const kept = new Set(groups.flatMap((group) => group.pages));
  return {
    pages: pages.filter((page) => kept.has(page.id)),
    groups: groups
      .filter((group) => group.pages.length)
      .map((group) => ({ ...group, pages: group.pages.map((id) => byId.get(id)!) })),
  };
}

export function wholeCorpus<P>(pages: P[]): Group<P> {
  return { name: 'All pages', site: 'All pages', kind: 'site', pages };
}

export const bytesOf = (pages: PageRef[]): number => sumBy(pages, (page) => page.size);

async function fitAll(step: Step, job: StepJob): Promise<FittedPart[]> {
  const { flow, executor, cache, signal } = job;
  const targets = step.scope === 'group' ? flow.groups : [wholeCorpus(flow.pages)];
  const corpusBytes = bytesOf(flow.pages);
  // A group that is most of the work is better applied by all threads.
  const fusedBytes =
    corpusBytes > SMALL_CORPUS_BYTES ? 0 : Math.min(SMALL_GROUP_BYTES, corpusBytes / executor.concurrency);
  // A model that lacked a labelled page must not be reused once the page is found. Other sites' labels do not matter to it.
  const pinnedNames = new Set(job.pinned?.map(({ name }) => name));
  const missingPins = step.pins?.(job.params).filter(({ name }) => !pinnedNames.has(name));
  let done = 0;

  const fitOne = async (group: Group<PageRef>): Promise<FittedPart> => {
    const params = step.fitParams ? step.fitParams(job.params, group, job.inputs ?? []) : job.params;
    const places = new Map(group.pages.map((page, index) => [page.id, index]));
    const groups = (step.scope === 'group' ? [group] : flow.groups).map((part) => ({
      ...part,
      pages: part.pages.map((page) => places.get(page.id)!),
    }));
    const identity = () => [
      packageVersion(),
      job.step,
      step.version,
      params,
      groups,
      [...places.keys()],
      step.readsInputs && job.inputsKey,
      missingPins,
    ];
    const cacheKey = cache && !step.manual?.(job.params) ? hashOfJson(identity()) : undefined;
    const known = cacheKey && cache?.model(cacheKey);
    const inputs = step.readsInputs ? (job.inputs ?? []) : [];
    const applyToo = step.apply !== undefined && !executor.remote && bytesOf(group.pages) <= fusedBytes;
    const task = {
      step: job.step,
      params,
      group,
      groups,
      pinned: job.pinned ?? [],
      inputs,
      folders: job.folders,
      applyToo,
    };
    const progress = targets.length === 1 ? job.progress : undefined;
    const output: FitOutput = known ? { model: known } : await executor.run('fit', task, { signal, progress });
    if (cacheKey && !known && !Object.keys(output.unreadable ?? {}).length) cache?.putModel(cacheKey, output.model);
    if (targets.length > 1) checkpoint(job, 'Learning each group of pages', ++done, targets.length);
    // An outcome depends on the model and the page alone, so it outlives a change that leaves the model as it was.
    const applied = step.appliesAlone ? 'null' : output.model;
    return { ...group, ...output, applied, key: hashOf(`${packageVersion()} ${job.step} ${step.version} ${applied}`) };
  };

  // Largest first, so that no thread is left with a long task at the end.
  const order = targets
    .map((group, index) => ({ index, bytes: bytesOf(group.pages) }))
    .sort((a, b) => a.bytes - b.bytes);
  const parts: FittedPart[] = [];
  const lane = async () => {
    for (let next; (next = order.pop());) parts[next.index] = await fitOne(targets[next.index]);
  };
  await Promise.all(Array.from({ length: executor.concurrency }, lane)).finally(() => (order.length = 0));
  return parts;
}

interface Applied {
  ref: PageRef;
  /** An index into the fitted groups. */
  part: number;
  outcome: string;
}

async function* applyAll(parts: FittedPart[], job: StepJob): AsyncGenerator<Applied[]> {
  const { flow, executor, cache, signal } = job;
  const places = new Map(
    parts.flatMap(({ pages }, part) => pages.map((page, index) => [page.id, { part, index }] as const)),
  );

  const applyShard = async (refs: PageRef[]): Promise<Applied[]> => {
    const shard = refs.map((ref) => {
      const { part, index } = places.get(ref.id)!;
      const cached = cache?.outcome(parts[part].key, ref.id);
      return { ref, part, isNew: cached === undefined, outcome: cached ?? parts[part].outcomes?.[index] ?? '' };
    });
    const due = shard.filter(({ outcome }) => !outcome);
    if (due.length) {
      const models = Object.fromEntries(due.map(({ part }) => [parts[part].key, parts[part].applied]));
      const pages = due.map(({ ref, part }) => ({ ref, model: parts[part].key }));
      const outcomes = await executor.run('apply', { step: job.step, models, pages }, { signal });
      due.forEach((item, index) => (item.outcome = outcomes[index]));
    }
    cache?.putOutcomes(
      shard
        // A failure may be the machine's and not the page's, so the next run tries again.
        .filter(({ isNew, outcome }) => isNew && !outcome.startsWith('{"error"'))
        .map(({ ref, part, outcome }) => ({ model: parts[part].key, page: ref.id, outcome })),
    );
    return shard;
  };

  let done = 0;
  for await (const shard of inOrder(shardsOf(flow.pages), executor.concurrency * 3, applyShard)) {
    checkpoint(job, 'Reading pages', (done += shard.length), flow.pages.length);
    yield shard;
  }
}

function* shardsOf(pages: PageRef[]): Generator<PageRef[]> {
  for (let start = 0, end = 0; start < pages.length; start = end) {
    for (let bytes = 0; end < pages.length && end - start < SHARD_PAGES && bytes < SHARD_BYTES;)
      bytes += pages[end++].size;
    yield pages.slice(start, end);
  }
}
