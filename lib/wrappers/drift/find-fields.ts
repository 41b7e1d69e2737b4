/** Learns rules for the fields on the pages of one new layout, and says what speaks for each. */
import type { Page } from '../../page/page.ts';
import type { Run } from '../../support/run.ts';
import { describeWrapper, extractorOf } from '../apply.ts';
import { valuesOf } from '../field-values.ts';
import { learnFromTraining, trainingOf } from '../learn.ts';
import type { Example, FieldValues } from '../method.ts';
import type { Wrapper } from '../wrapper.ts';
import { ruleCandidate, slotCandidates, type Candidate } from './candidates.ts';
import { chooseCandidates, type Choice } from './choose.ts';
import { assess, type Scene } from './evidence.ts';
import { examplesFrom, narrowed } from './examples.ts';
import { profileOf } from './make-profile.ts';
import type { FieldRepair, Quote, Repair } from './proposal.ts';
import { rememberedExamples } from './remembered.ts';
import type { Finding } from './verdict.ts';

const SHOWN_EXAMPLES = 3;
/** Learnt rules that score this much less than the column that taught them have not learnt it. */
const SLIPPAGE = 0.15;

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

export async function findFields(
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
  const chosen = new Map([...choices].map(([field, { best }]) => [field, narrowed(best.candidate, field, profile)]));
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
