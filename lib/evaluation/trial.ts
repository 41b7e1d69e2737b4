/** Runs one method on one site: on all its labels, then with each labelled page held out, then on fewer labels. */
import { Page } from '../page/page.ts';
import { hashOf } from '../support/hash.ts';
import { sample, shuffled } from '../support/random.ts';
import { valuesOf } from '../wrappers/field-values.ts';
import { trainingOf } from '../wrappers/learn.ts';
import type { MethodName } from '../wrappers/method-names.ts';
import type { Example } from '../wrappers/method.ts';
import type { Wrapper } from '../wrappers/wrapper.ts';
import { attempt, orFailure, readerOf, type Limits } from './attempt.ts';
import type { CurvePoint, Score, Trial } from './comparison.ts';
import { trustIn, type LabelledSite } from './labelled-site.ts';
import { exactPages, f1Of } from './metrics.ts';
import { judgePage, scoreOf, valuesOnPage, type JudgedPage } from './score.ts';

const MOST_FOLDS = 5;
const AGREEMENT_PAGES = 20;
const CURVE_SIZES = [1, 2, 4, 8, 16, 32, 64, 128, 256];
const FINGERPRINT_LENGTH = 10;

export interface Wrappers {
  /** Learnt from all the labels. */
  whole?: Wrapper;
  /** Learnt without the pages of each of `foldsOf`. */
  folds?: (Wrapper | null)[];
}

export interface TrialRun {
  trial: Trial;
  wrappers: Wrappers;
  /** A short hash of each value that it read from the unlabelled pages. */
  fingerprints?: string[];
}

/** The pages held out in turn. None if there would be nothing left to learn from. */
export function foldsOf({ examples }: LabelledSite): Example[][] {
  const count = examples.length < 2 ? 0 : Math.min(MOST_FOLDS, examples.length);
  const order = shuffled(examples);
  return Array.from({ length: count }, (_, fold) => order.filter((_, index) => index % count === fold));
}

export const agreementPages = ({ unlabelled }: LabelledSite): Page[] => sample(unlabelled, AGREEMENT_PAGES);

/** With nothing decoded or parsed, so that no method's times gain from another's work. */
const afresh = (page: Page) => new Page(page, page.read);

export function runTrial(site: LabelledSite, method: MethodName, limits: Limits): Promise<TrialRun> {
  const examples = site.examples.map((example) => ({ ...example, page: afresh(example.page) }));
  return orFailure(
    () => measure({ ...site, examples, unlabelled: site.unlabelled.map(afresh) }, method, limits),
    limits,
    (reason) => ({ trial: { method, status: 'failed', reason, curve: [], learnMs: 0 }, wrappers: {} }),
  );
}

async function measure(site: LabelledSite, method: MethodName, limits: Limits): Promise<TrialRun> {
  const curveDeadline = performance.now() + limits.seconds * 1000;
  const { fields, examples, unlabelled } = site;
  const { ms: learnMs, ...learning } = await attempt(method, { fields, examples, unlabelled }, limits);
  const validation = () => validate(site, method, limits, curveDeadline);
  if (learning.kind !== 'learned') {
    const { kind: status, ...why } = learning;
    // Fewer labels may well have a wrapper, which shows how the class breaks down.
    const { curve, heldOut, folds }: Validation = status === 'no-wrapper' ? await validation() : { curve: [] };
    return { trial: { method, status, ...why, learnMs, heldOut, curve }, wrappers: { folds } };
  }
  const read = await readerOf(learning.wrapper);
  const fit = scoreOf(
    examples.map((example) => judgePage(example, read(example.page), fields)),
    fields,
  )!;
  const status = exactPages(fit) === fit.pages.length ? 'covered' : 'partial';

  const others = agreementPages(site);
  const timed = (others.length ? others : examples.map(({ page }) => page)).map(afresh);
  const began = performance.now();
  const records = timed.map(read);
  const extractMs = (performance.now() - began) / timed.length;
  const fingerprints = others.flatMap(({ id }, index) =>
    fields.flatMap((field) =>
      valuesOnPage(records[index], field).map(({ text }) =>
        hashOf(`${id}\0${field}\0${text}`).slice(0, FINGERPRINT_LENGTH),
      ),
    ),
  );
  const { folds, ...tested } = await validation();
  const hurried = learnMs >= limits.seconds * 1000 && {
    reason: 'It used all of its time, and might do better with more.',
  };
  return {
    trial: { method, status, learnMs, extractMs, fit, ...hurried, ...tested },
    wrappers: { whole: learning.wrapper, folds },
    fingerprints,
  };
}

type Validation = Pick<Trial, 'heldOut' | 'curve' | 'reason'> & Pick<Wrappers, 'folds'>;

async function validate(
  site: LabelledSite,
  method: MethodName,
  limits: Limits,
  curveDeadline: number,
): Promise<Validation> {
  const folds = foldsOf(site);
  if (!folds.length) return { curve: [], reason: 'A second labelled page is needed, to hold one out.' };
  const whole = await crossValidate(site, method, limits, Infinity);
  if (!whole) return { curve: [], reason: 'It ran out of time with a page held out.' };
  const { score: heldOut, wrappers } = whole;
  if (!heldOut) return { curve: [], reason: 'Every label is its own accepted proposal, so none can test it.' };

  const fewest = site.examples.length - folds[0].length;
  const curve: CurvePoint[] = [];
  for (const size of CURVE_SIZES.filter((pages) => pages < fewest)) {
    const score = performance.now() < curveDeadline && (await crossValidate(site, method, limits, size))?.score;
    if (score) curve.push(pointOf(size, score));
  }
  return { heldOut, folds: wrappers, curve: [...curve, pointOf(fewest, heldOut)] };
}

const pointOf = (pages: number, score: Score): CurvePoint => ({
  pages,
  f1: f1Of(score),
  exact: exactPages(score) / score.pages.length,
});

/** Learns from `size` of the pages outside each fold. Undefined if some fold ran out of time. */
async function crossValidate(site: LabelledSite, method: MethodName, limits: Limits, size: number) {
  const { fields, examples, unlabelled } = site;
  const pages = [...examples.map(({ page }) => page), ...unlabelled];
  const trust = trustIn(site, method);
  const folds = foldsOf(site);
  const judged: (JudgedPage | undefined)[] = [];
  const wrappers: (Wrapper | null)[] = [];
  for (const [index, fold] of folds.entries()) {
    // Starting from the next fold, so that the small trainings differ from each other.
    const taught = [...folds.slice(index + 1), ...folds.slice(0, index)].flat().slice(0, size);
    const known = fields.filter((field) =>
      taught.some(({ records }) => records.some((record) => valuesOf(record, field).length)),
    );
    const learning = known.length ? await attempt(method, trainingOf(known, taught, pages), limits) : undefined;
    if (learning?.kind === 'out-of-time') return undefined;
    const wrapper = learning?.kind === 'learned' ? learning.wrapper : null;
    const read = await readerOf(wrapper);
    judged.push(...fold.map((example) => judgePage(example, read(example.page), fields, trust(example.page.id))));
    wrappers.push(wrapper);
  }
  return { score: scoreOf(judged, fields), wrappers };
}
