/** Finds each field again on redesigned pages, from what the wrapper remembers. */
import type { Page } from '../../page/page.ts';
import { groupBy, maxBy, unique } from '../../support/collections.ts';
import { InputError } from '../../support/errors.ts';
import { sample } from '../../support/random.ts';
import type { Run } from '../../support/run.ts';
import { describeWrapper, extractorOf } from '../apply.ts';
import { plainRecords, valuesOf } from '../field-values.ts';
import { learnFromTraining, trainingOf } from '../learn.ts';
import type { Example, FieldValues } from '../method.ts';
import type { Wrapper } from '../wrapper.ts';
import { ruleCandidate, slotCandidates, type Candidate } from './candidates.ts';
import { chooseCandidates, type Choice } from './choose.ts';
import { assess, type Scene } from './evidence.ts';
import { examplesFrom } from './examples.ts';
import { boundedSample, profileOf } from './make-profile.ts';
import { acceptRepair, type FieldRepair, type Quote, type Repair } from './proposal.ts';
import type { Profile } from './profile.ts';
import { rememberedExamples, rememberedOn } from './remembered.ts';
import { sightFields, usualness } from './sighting.ts';
import type { Finding } from './verdict.ts';
import { checkDrift } from './watch.ts';

const SHOWN_EXAMPLES = 3;
const REPLAYED_PAGES = 30;
/** A page on which a field scores less than this has lost the field's label, shape or place. */
const USUAL = 0.9;
/** Learnt rules that score this much less than the column that taught them have not learnt it. */
const SLIPPAGE = 0.15;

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

async function learnOn(examples: Example[], fields: string[], scene: Scene, run: Run) {
  const taught = fields.filter((field) =>
    examples.some(({ records }) => records.some((one) => valuesOf(one, field).length)),
  );
  if (!taught.length) return undefined;
  const learning = await learnFromTraining(trainingOf(taught, examples, scene.pages), run);
  if (learning.kind !== 'learned') return undefined;
  const extract = await extractorOf(learning.wrapper);
  return { wrapper: learning.wrapper, records: scene.pages.map((page) => extract(page)) };
}

async function findFields(
  old: Wrapper,
  scene: Scene,
  findings: Finding[],
  run: Run,
): Promise<Pick<Repair, 'fields' | 'ruleSet'>> {
  const { profile, pages, remembered } = scene;
  const extractOld = await extractorOf(old);
  const oldRecords = pages.map((page) => extractOld(page));
  const recalled = await learnOn(rememberedExamples(remembered, profile, old.fields), old.fields, scene, run);
  const slots = slotCandidates(pages, profile);
  const candidatesOf = (field: string) => [
    ...(recalled ? [ruleCandidate('remembered values', recalled.records, field)] : []),
    ruleCandidate('old rule', oldRecords, field),
    ...slots,
  ];
  const sound = new Set(
    old.fields.filter((field) => findings.every((one) => one.field !== undefined && one.field !== field)),
  );
  const choices = chooseCandidates(candidatesOf, sound, scene);
  const chosen = new Map([...choices].map(([field, { best }]) => [field, best.candidate]));
  const isRecalled =
    recalled && [...chosen].every(([field, one]) => isSame(one, ruleCandidate(one.origin, recalled.records, field)));
  const learnt = isRecalled
    ? recalled
    : await learnOn(examplesFrom(pages, chosen, profile.records[1] > 1), old.fields, scene, run);
  const newProfile =
    learnt &&
    profileOf(
      pages.map((page, index) => ({ page, records: learnt.records[index] })),
      old.fields,
    );
  const [oldRules, newRules] = await Promise.all(
    [old, learnt?.wrapper].map((one) => (one ? describeWrapper(one) : [])),
  );
  const fields = old.fields.map((field): FieldRepair => {
    const ruleIn = (rules: typeof oldRules) => rules.find(({ subject }) => subject === field);
    const choice = choices.get(field);
    const outcome = choice && learnt && outcomeOf(field, choice, { oldRecords, records: learnt.records }, scene);
    if (!outcome) return { field, status: 'lost', oldRule: ruleIn(oldRules), evidence: [], examples: [] };
    return { field, oldRule: ruleIn(oldRules), newRule: ruleIn(newRules), ...outcome };
  });
  return { fields, ruleSet: learnt && newProfile && { ...learnt.wrapper.ruleSets[0], profile: newProfile } };
}

function isSame(a: Candidate, b: Candidate): boolean {
  const textsIn = ({ cells }: Candidate) => JSON.stringify(cells.map((page) => page.flat().map(({ text }) => text)));
  return textsIn(a) === textsIn(b);
}

/** Judges the rule that was learnt, since that is what the user accepts, and not the column that taught it. */
function outcomeOf(
  field: string,
  choice: Choice,
  read: Record<'oldRecords' | 'records', FieldValues[][]>,
  scene: Scene,
) {
  const [before, after] = [read.oldRecords, read.records].map((records) => ruleCandidate('old rule', records, field));
  const quotes = quotesOf(after, scene.pages);
  if (!quotes.length) return undefined;
  const known = scene.profile.fields.find((other) => other.field === field)!;
  const { score, evidence } = assess(known, [after, choice.best.candidate], scene).find(
    (one) => one.candidate === after,
  )!;
  const isSure = choice.isSure && score >= choice.best.score - SLIPPAGE;
  const examples = quotes.slice(0, SHOWN_EXAMPLES).map((quote) => {
    const cells = before.cells[scene.pages.findIndex(({ id }) => id === quote.page)];
    return { ...quote, old: cells[0]?.[0].text ?? '' };
  });
  const { runnerUp } = choice;
  return {
    status: !isSure ? ('guess' as const) : isSame(before, after) ? ('kept' as const) : ('found' as const),
    evidence,
    examples,
    runnerUp: runnerUp && { ...quotesOf(runnerUp.candidate, scene.pages)[0], evidence: runnerUp.evidence },
  };
}

/** The first value on each page that has one. */
function quotesOf({ cells }: Candidate, pages: readonly Page[]): Quote[] {
  return pages.flatMap(({ id, name }, index) => {
    const first = cells[index][0]?.[0];
    return first ? { page: id, name, text: first.text, start: first.start, end: first.end } : [];
  });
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
