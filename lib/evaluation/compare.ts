import type { Page } from '../page/page.ts';
import { countAll, sumBy, unique } from '../support/collections.ts';
import { checkpoint, type Run } from '../support/run.ts';
import { CLASS_NAMES } from '../wrappers/delimiters/classes.ts';
import { METHOD_NAMES, type MethodName } from '../wrappers/method-names.ts';
import type { Example } from '../wrappers/method.ts';
import { DEFAULT_SECONDS_EACH, type Comparison, type SiteComparison } from './comparison.ts';
import type { LabelledSite } from './labelled-site.ts';
import { f1Of, meanOfKnown } from './metrics.ts';
import { agreementPages, runTrial, type TrialRun, type Wrappers } from './trial.ts';
import { METHOD_TITLES } from './wording.ts';

/** Gives the result of `work`, or an earlier one with an equal `identity`, which is JSON. */
export type Memo = <T>(
  identity: () => unknown,
  work: () => Promise<T>,
  isWorthKeeping: (result: T) => boolean,
) => Promise<T>;

export const noMemo: Memo = (_identity, work) => work();

export interface CompareOptions extends Run {
  /** By default, those that suit the kind of pages. */
  methods?: readonly MethodName[];
  /** How long a method may take to learn one wrapper. */
  seconds?: number;
}

const FOR_MARKUP: MethodName[] = ['auto', ...CLASS_NAMES, 'tag-tree', 'stalker', 'softmealy', 'shopbot'];
const FOR_TEXT: MethodName[] = ['auto', 'rapier', 'srv', 'whisk'];

function suitedMethods(sites: readonly LabelledSite[]): MethodName[] {
  return unique(sites.flatMap(({ examples }) => (examples[0].page.kind === 'text' ? FOR_TEXT : FOR_MARKUP)));
}

/** `wrappers` is by site and then by method. */
export async function compareSites(
  sites: readonly LabelledSite[],
  options: CompareOptions = {},
  memo = noMemo,
): Promise<{ comparison: Comparison; wrappers: Wrappers[][] }> {
  const { methods: wanted = suitedMethods(sites), seconds = DEFAULT_SECONDS_EACH, signal } = options;
  const methods = METHOD_NAMES.filter((method) => wanted.includes(method));
  const compared: SiteComparison[] = [];
  const wrappers: Wrappers[][] = [];
  for (const site of sites) {
    const runs: TrialRun[] = [];
    for (const method of methods) {
      const done = compared.length * methods.length + runs.length;
      checkpoint(options, `${METHOD_TITLES[method]} on ${site.name}`, done, sites.length * methods.length);
      const work = () => runTrial(site, method, { seconds, signal });
      runs.push(
        await memo(
          () => identityOf(site, method, seconds),
          work,
          ({ trial }) => trial.status !== 'failed',
        ),
      );
    }
    compared.push(summarise(site, runs));
    wrappers.push(runs.map((run) => run.wrappers));
    for (const page of [...site.examples.map((example) => example.page), ...site.unlabelled]) page.release();
  }
  return { comparison: { methods, sites: compared }, wrappers };
}

function identityOf(
  { fields, examples, unlabelled, independentOf }: LabelledSite,
  method: MethodName,
  seconds: number,
) {
  const pageKey = ({ id, name, hash }: Page) => [id, name, hash];
  const exampleKey = ({ page, ...labels }: Example) => [pageKey(page), labels];
  return [
    method,
    seconds,
    fields,
    examples.map(exampleKey),
    independentOf?.(method).map(exampleKey),
    unlabelled.map(pageKey),
  ];
}

function summarise(site: LabelledSite, runs: TrialRun[]): SiteComparison {
  const unlabelledPages = agreementPages(site).length;
  const readings = runs.map(({ fingerprints }) =>
    unlabelledPages ? fingerprints && countAll(fingerprints) : undefined,
  );
  const agreementOf = (index: number) => {
    const own = readings[index];
    return (
      own && meanOfKnown(readings.map((other, place) => (other && place !== index ? overlap(own, other) : undefined)))
    );
  };
  return {
    name: site.name,
    fields: site.fields,
    labelledPages: site.examples.length,
    unlabelledPages,
    shortestPage: Math.min(...site.examples.map(({ page }) => page.text.length)),
    trials: runs.map(({ trial }, index) => ({ ...trial, agreement: agreementOf(index) })),
  };
}

function overlap(a: Map<string, number>, b: Map<string, number>): number {
  const [given, labelled] = [a, b].map((counts) => sumBy(counts.values(), (count) => count));
  return f1Of({ right: sumBy(a, ([value, count]) => Math.min(count, b.get(value) ?? 0)), given, labelled });
}
