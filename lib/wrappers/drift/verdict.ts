/** Tells changed data from a broken wrapper. */
import { meanBy, median } from '../../support/collections.ts';
import { counted } from '../../support/strings.ts';
import { FEWEST_PAGES, isFamiliar } from './fragments.ts';
import type { Profile } from './profile.ts';
import { recognise } from './recall.ts';
import type { Sighting } from './sighting.ts';
import { columnOf, percent } from './statistics.ts';
import {
  FEWEST_FOR_SPREAD,
  hasFallen,
  ON_FAMILIAR_PAGES,
  ON_NEW_LAYOUTS,
  symptomsOf,
  type Tolerance,
} from './symptoms.ts';

/** Fewer pages of an unknown layout than this share, beyond what there always were, are strays. */
const STRAY_SHARE = 0.05;
/** Pages with less of the template's text than this are another site's. */
const FOREIGN_FIT = 0.2;

export interface Finding {
  /** Missing if it is about whole pages. */
  field?: string;
  /** A sentence. */
  message: string;
  layout: number;
  onNewLayout: boolean;
  /** The ids of the pages that it was found among. */
  pages: string[];
}

export interface Verdict {
  /** `redesigned` pages have a new layout on which every rule still holds. `unchecked` wrappers have no profile. */
  status: 'sound' | 'redesigned' | 'broken' | 'unchecked';
  /** How many pages were looked at. */
  pages: number;
  /** The share of them that have a layout that the wrapper has not seen. */
  newLayout: number;
  findings: Finding[];
  /** The ids of those that have a layout that it knows. */
  familiar: string[];
}

export function judge(profiles: readonly (Profile | undefined)[], sightings: readonly Sighting[]): Verdict {
  const findings: Finding[] = [];
  let strangers = 0;
  profiles.forEach((profile, layout) => {
    if (!profile) return;
    const own = sightings.filter((sighting) => sighting.layout === layout);
    const [familiar, strange] = [true, false].map((side) => own.filter(({ fit }) => isFamiliar(fit) === side));
    const isRedesign = areMoreThanStrays(strange.length, sightings.length, profile);
    if (isRedesign) strangers += strange.length;
    for (const group of isRedesign ? [familiar, strange] : [familiar]) {
      const onNewLayout = group === strange;
      const where = onNewLayout ? 'On the new layout, ' : profiles.length > 1 ? `On layout ${layout + 1}, ` : '';
      const pages = group.map(({ page }) => page);
      for (const { field, clause } of examine(profile, group, onNewLayout ? ON_NEW_LAYOUTS : ON_FAMILIAR_PAGES)) {
        findings.push({ field, message: `${where}${clause}.`, layout, onNewLayout, pages });
      }
    }
  });
  const status = findings.length ? 'broken' : strangers ? 'redesigned' : profiles.some(Boolean) ? 'sound' : 'unchecked';
  const familiar = sightings.filter(({ fit }) => isFamiliar(fit)).map(({ page }) => page);
  return { status, familiar, pages: sightings.length, newLayout: strangers / (sightings.length || 1), findings };
}

function areMoreThanStrays(strange: number, all: number, { pages, familiar }: Profile): boolean {
  if (strange === all) return all > 0;
  const before = { share: familiar / pages, pages };
  const now = { share: 1 - strange / all, pages: all };
  if (familiar < pages) return hasFallen(before, now, STRAY_SHARE, { ...ON_NEW_LAYOUTS, sigmas: 2 });
  return strange >= FEWEST_PAGES && strange / all >= STRAY_SHARE;
}

function examine(profile: Profile, group: Sighting[], tolerance: Tolerance): { field?: string; clause: string }[] {
  if (!group.length) return [];
  const matched = group.filter(({ count }) => count);
  const records = matched.flatMap((sighting) => sighting.records);
  const pairs = recognise(profile, records);
  const ofFields = profile.fields.flatMap((known) => {
    if (!columnOf(group, known.field).length) return [];
    const column = columnOf(matched, known.field);
    const share = meanBy(group, (one) =>
      Number(one.labelled.includes(known.field) && !columnOf([one], known.field)[0].fill),
    );
    const symptoms = symptomsOf({ profile, known, column, pairs, orphaned: { share, pages: group.length }, tolerance });
    return symptoms.length ? { field: known.field, clause: `${known.field} ${symptoms.join('; it ')}` } : [];
  });
  const isForeign = meanBy(group, ({ fit }) => fit.texts) < FOREIGN_FIT && pairs.length < FEWEST_PAGES;
  const ofPages = [
    isForeign && 'almost none of the template’s text is left, so these may be another site’s pages',
    lostPages(profile, group.length, matched.length, tolerance),
    newCount(profile, matched, tolerance),
  ];
  return [...ofPages.flatMap((clause) => (clause ? { clause } : [])), ...ofFields];
}

function lostPages({ familiar, matched }: Profile, pages: number, matchedNow: number, tolerance: Tolerance) {
  const [before, now] = [
    { share: matched / familiar, pages: familiar },
    { share: matchedNow / pages, pages },
  ];
  const isLost = hasFallen(before, now, tolerance.fill, tolerance) || (!matchedNow && tolerance === ON_NEW_LAYOUTS);
  return isLost && `pages with records fell from ${percent(before.share)} to ${percent(now.share)}`;
}

function newCount({ records: [low, most], matched }: Profile, pages: Sighting[], { factor }: Tolerance) {
  if (Math.min(matched, pages.length) < FEWEST_FOR_SPREAD) return false;
  const count = median(pages.map((page) => page.count));
  const usual = low === most ? most : `${low} to ${most}`;
  return (
    (count <= low / 2 || count >= most * factor) && `pages have ${counted(count, 'record')}, where they had ${usual}`
  );
}

/** A sentence each; none unless the wrapper is broken. */
export function alarmsOf({ findings, newLayout }: Verdict): string[] {
  const lead = findings.some(({ onNewLayout }) => onNewLayout)
    ? [`${percent(newLayout)} of pages use a new layout.`]
    : [];
  return [...lead, ...findings.map(({ message }) => message)].map((message) => `Drift: ${message}`);
}
