/** Running a wrapper under watch: the part done page by page, and the library's one call. */
import { languageOf } from '../../page/metadata.ts';
import { streamPages, type Page } from '../../page/page.ts';
import type { Run } from '../../support/run.ts';
import { readerOf } from '../apply.ts';
import type { FieldValues } from '../method.ts';
import type { Wrapper } from '../wrapper.ts';
import { checkAlarms, CheckTally, parseCheck, type CheckResult } from './checks.ts';
import type { Profile } from './profile.ts';
import { isSampled, sight, strideFor, type Sighting } from './sighting.ts';
import { alarmsOf, judge, type Verdict } from './verdict.ts';

export interface Watched {
  records: FieldValues[];
  /** On a sample of the pages. */
  sighting?: Sighting;
  locale?: string;
}

export interface WatchPlan {
  wrapper: Wrapper;
  stride: number;
  /** Whether a check reads numbers, which are written in the page's language. */
  needsLocale: boolean;
}

export function profilesOf({ ruleSets }: Wrapper): (Profile | undefined)[] {
  return ruleSets.map(({ profile }) => profile);
}

export function readsNumbers(checks: readonly string[], fields: readonly string[]): boolean {
  return checks.map((text) => parseCheck(text, fields)).some(({ kind }) => kind === 'between');
}

export async function watchPage({ wrapper, stride, needsLocale }: WatchPlan, page: Page): Promise<Watched> {
  const { records, layout } = (await readerOf(wrapper))(page);
  const profiles = profilesOf(wrapper);
  const isSeen = profiles[layout] && isSampled(page, stride, profiles);
  return {
    records,
    sighting: isSeen ? sight(page, records, wrapper.fields, profiles, layout) : undefined,
    locale: needsLocale ? languageOf(page) : undefined,
  };
}

export interface DriftReport {
  verdict: Verdict;
  checks: CheckResult[];
  /** Drift and failed checks, a sentence each. None if all is well. */
  alarms: string[];
}

/** Folds the pages of a run into its report. */
export class DriftTally {
  private readonly sightings: Sighting[] = [];
  private readonly checks: CheckTally[];

  constructor(
    private readonly wrapper: Wrapper,
    checks: readonly string[],
  ) {
    this.checks = checks.map((text) => new CheckTally(parseCheck(text, wrapper.fields)));
  }

  add(name: string, { records, sighting, locale }: Watched): void {
    if (sighting) this.sightings.push(sighting);
    for (const check of this.checks) check.add(name, records, locale);
  }

  report(): DriftReport {
    const verdict = judge(profilesOf(this.wrapper), this.sightings);
    const checks = this.checks.map((check) => check.result());
    return { verdict, checks, alarms: [...alarmsOf(verdict), ...checkAlarms(checks)] };
  }
}

/** Whether the wrapper still reads these pages as it read those that it was learnt on, and whether the checks hold. */
export async function checkDrift(
  wrapper: Wrapper,
  pages: readonly Page[],
  { checks = [], ...run }: Run & { checks?: readonly string[] } = {},
): Promise<DriftReport> {
  const plan = { wrapper, stride: strideFor(pages.length), needsLocale: readsNumbers(checks, wrapper.fields) };
  const due = checks.length ? pages : pages.filter((page) => isSampled(page, plan.stride, profilesOf(wrapper)));
  const tally = new DriftTally(wrapper, checks);
  for (const page of streamPages(due, run, 'Checking the pages')) tally.add(page.name, await watchPage(plan, page));
  return tally.report();
}
