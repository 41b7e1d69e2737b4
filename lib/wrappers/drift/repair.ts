/** Finds each field again on redesigned pages, from what the wrapper remembers. */
import type { Page } from '../../page/page.ts';
import { groupBy, maxBy, unique } from '../../support/collections.ts';
import { InputError } from '../../support/errors.ts';
import { sample } from '../../support/random.ts';
import type { Run } from '../../support/run.ts';
import { extractorOf } from '../apply.ts';
import { plainRecords } from '../field-values.ts';
import type { Wrapper } from '../wrapper.ts';
import { findFields } from './find-fields.ts';
import { boundedSample } from './make-profile.ts';
import type { Profile } from './profile.ts';
import { acceptRepair, type Repair } from './proposal.ts';
import { rememberedOn } from './remembered.ts';
import { sightFields, usualness } from './sighting.ts';
import type { Finding } from './verdict.ts';
import { checkDrift } from './watch.ts';

const REPLAYED_PAGES = 30;
/** A page on which a field scores less than this has lost the field's label, shape or place. */
const USUAL = 0.9;

/**
 * Proposes rules for the commonest layout that the wrapper is broken on, or undefined if it is broken on none.
 * Nothing changes until `acceptRepair`.
 */
export async function proposeRepair(
  wrapper: Wrapper,
  pages: readonly Page[],
  run: Run = {},
): Promise<Repair | undefined> {
  const { verdict } = await checkDrift(wrapper, pages, run);
  if (verdict.status === 'unchecked')
    throw new InputError('this wrapper has no profile to repair from. Learn it again.');
  const groups = groupBy(verdict.findings, ({ layout, onNewLayout }) => `${layout} ${onNewLayout}`);
  const findings = maxBy(groups.values(), ([first]) => first.pages.length);
  if (!findings) return undefined;
  const { layout } = findings[0];
  const profile = wrapper.ruleSets[layout].profile!;
  const old: Wrapper = { ...wrapper, ruleSets: [wrapper.ruleSets[layout]] };
  const troubled = await troubledPages(old, profile, pages, findings);
  const names = new Set(profile.samples.map(({ page }) => page));
  const read = unique([
    ...troubled.filter(({ name }) => names.has(name)).slice(0, names.size),
    ...boundedSample(troubled),
  ]);
  const remembered = rememberedOn(read, profile);
  const scene = { profile, remembered, pages: unique([...remembered.keys(), ...read]) };
  const found = await findFields(old, scene, findings, run);
  const repair = { ...found, former: profile };
  const troubledIds = new Set(troubled.map(({ id }) => id));
  const others = sample(
    verdict.familiar.filter((id) => !troubledIds.has(id)),
    REPLAYED_PAGES,
  );
  const replayed = pages.filter(({ id }) => others.includes(id));
  return { ...repair, replayed: await replay(wrapper, acceptRepair(wrapper, repair, wrapper.fields), replayed) };
}

/** Where the template looks as it did, the pages that changed are told from the rest by their values. */
async function troubledPages(
  old: Wrapper,
  profile: Profile,
  pages: readonly Page[],
  findings: Finding[],
): Promise<Page[]> {
  const ids = new Set(findings[0].pages);
  const group = pages.filter(({ id }) => ids.has(id));
  if (findings[0].onNewLayout) return group;
  const extract = await extractorOf(old);
  const broken = findings.flatMap(({ field }) => field ?? []);
  const unusual = group.filter((page) => {
    const records = extract(page);
    const fields = sightFields(page, records, old.fields).filter(({ field }) => broken.includes(field));
    page.release();
    return !records.length || fields.some((field) => field.fill < USUAL / 2 || usualness(profile, field) < USUAL);
  });
  return unusual.length > group.length * (1 - USUAL) ? unusual : group;
}

async function replay(before: Wrapper, after: Wrapper, pages: readonly Page[]): Promise<Repair['replayed']> {
  const extractors = await Promise.all([before, after].map(extractorOf));
  const changed = pages.filter((page) => {
    const [old, now] = extractors.map((extract) => JSON.stringify(plainRecords(before.fields, extract(page))));
    page.release();
    return old !== now;
  });
  return { pages: pages.length, changed: changed.map(({ name }) => name) };
}
