/**
 * A Label cell learns its rules afresh on every corpus, so what it remembers of a site is the pages that were
 * labelled. They are held against the corpus as a wrapper's profile is.
 */
import type { Page } from '../../page/page.ts';
import { sumBy } from '../../support/collections.ts';
import { counted } from '../../support/strings.ts';
import type { Extractor } from '../../wrappers/apply.ts';
import { fitOf, fragmentsOf, isFamiliar, templateOf } from '../../wrappers/drift/fragments.ts';
import { profileOf } from '../../wrappers/drift/make-profile.ts';
import type { Profile } from '../../wrappers/drift/profile.ts';
import { isSampled, sight, strideFor, type Sighting } from '../../wrappers/drift/sighting.ts';
import { alarmsOf, judge } from '../../wrappers/drift/verdict.ts';
import { examplesOf } from '../../wrappers/labels/stored.ts';
import type { FieldValues } from '../../wrappers/method.ts';
import type { Fitted } from '../step.ts';
import type { SiteModel } from './fit.ts';
import type { SiteExamples } from './site-labels.ts';

export interface Baseline {
  fields: string[];
  /** One for each layout among the labelled pages. */
  profiles: Profile[];
  /** Whether a labelled page has changed or left the corpus. */
  isSwapped: boolean;
  stride: number;
}

interface Site {
  pages: Page[];
  pinned: Page[];
  fields: string[];
  extract: Extractor;
}

export function baselineOf(taught: SiteExamples['taught'], { pages, pinned, fields, extract }: Site): Baseline {
  const readings = taught.map(({ label, example: { page } }) => {
    // Labels that were carried over to a changed page may have landed on the wrong values.
    const copy = pinned.find(({ name, hash }) => name === label.page && hash === label.hash && hash !== page.hash);
    return (copy && examplesOf([copy], [label]).examples[0]) ?? { page, records: extract(page) };
  });
  const layouts: (typeof readings)[] = [];
  for (const reading of readings) {
    const fragments = fragmentsOf(reading.page);
    const layout = layouts.find(([first]) => isFamiliar(fitOf(templateOf([fragmentsOf(first.page)]), fragments)));
    if (layout) layout.push(reading);
    else layouts.push([reading]);
  }
  const ids = new Set(pages.map(({ id }) => id));
  return {
    fields,
    profiles: layouts.flatMap((layout) => profileOf(layout, fields) ?? []),
    isSwapped: readings.some(({ page }) => !ids.has(page.id)),
    stride: strideFor(pages.length),
  };
}

export function sightingOf(page: Page, records: FieldValues[], baseline: Baseline | undefined): Sighting | undefined {
  if (!baseline || !isSampled(page, baseline.stride, baseline.profiles)) return undefined;
  return sight(page, records, baseline.fields, baseline.profiles);
}

/** A site may always have had pages of other kinds, so one that gives nothing counts only if it has a field's label. */
function siteAlarms({ profiles, isSwapped }: Baseline, sightings: Sighting[]): string[] {
  const concerned = sightings.filter(({ count, fit, labelled }) => count || labelled.length || isFamiliar(fit));
  const verdict = judge(profiles, concerned.length ? concerned : sightings);
  // While the labelled pages are in the corpus, the rules were made for their layout as it is now.
  const findings = verdict.findings.filter(({ onNewLayout }) => isSwapped || onNewLayout);
  return alarmsOf({ ...verdict, findings });
}

/** `idleLabels` is how many labelled pages belong to none of the sites. */
export function labelAlarms(
  fitted: Fitted<SiteModel>[],
  sightings: Map<SiteModel, Sighting[]>,
  idleLabels: number,
): string[] {
  const alarms = fitted.flatMap(({ name, model }) => {
    const own = model.baseline ? siteAlarms(model.baseline, sightings.get(model) ?? []) : [];
    return fitted.length > 1 ? own.map((alarm) => `${alarm} (${name})`) : own;
  });
  const isSwapped = idleLabels > 0 || fitted.some(({ model }) => model.baseline?.isSwapped);
  const untaught = fitted.filter(({ kind, model }) => !model.wrapper && (kind !== 'loose' || idleLabels));
  const pages = sumBy(untaught, ({ pages }) => pages.length);
  if (isSwapped && pages)
    alarms.push(`Drift: ${counted(pages, 'page is', 'pages are')} like none that you labelled, and gave no rows.`);
  return alarms.length ? [...alarms, 'Label one of the new pages to teach their layout.'] : [];
}
