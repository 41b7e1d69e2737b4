/** What a rule gains or loses by matching each candidate: known from the labels, or estimated from the other pages. */
import type { PageNode } from '../../page/node.ts';
import { overlaps, type Span } from '../../page/span.ts';
import { getOrSet, maxBy, meanBy } from '../../support/collections.ts';
import { sample } from '../../support/random.ts';
import { chooseCut, type CutSample } from './choose-cut.ts';
import type { Pool } from './pool.ts';
import { readTexts, readValues, wholesOf } from './read.ts';
import type { Reading } from './rules.ts';
import { placesOf } from './seeds.ts';
import { similarities } from './similarity.ts';
import { nodeAtStart, type Mode, type Site, type Trial } from './task.ts';

export interface Judged {
  pool: Pool;
  mode: Mode;
  reading: Reading;
  similarity: Float32Array;
  /** At most 1. NaN for a candidate that gives no value, which a rule passes over. */
  gains: Float32Array;
}

export interface Knowledge {
  site: Site;
  judgeShape: (text: string) => number;
  /** How far the labelled values are themselves the template's text, as "In stock" is. */
  commonness: number;
}

const GAIN = { wrong: -1.5, rejected: -4, unlikely: -1, passedOver: -0.05 };
/** A candidate as plausible as this is as likely wrong as right. */
const BREAK_EVEN = 0.5;
const SHAPE_SHARE = 0.4;
const DOUBT = { otherLabel: 0.35, templateText: 0.4, runnerUp: 2 };
const LEAST_SIMILARITY = 0.35;
const TWIN_SIMILARITY = 0.85;
const READ_PER_SCOPE = 5;
const CUT_SAMPLES = 24;
const MARKED_PLACES = 30;

export function judge(pool: Pool, mode: Mode, knowledge: Knowledge): Judged {
  const marks = pool.trials.map((_, trial) => marksOf(pool, trial));
  const groups = mode === 'one' ? marks.map((byValue) => byValue.flat()) : marks.flat();
  const similarity = similarities(
    pool,
    groups.filter((group) => group.length),
    mode,
  );
  const reading = readingOf(pool, marks, similarity, mode, knowledge);
  const judged = { pool, mode, reading, similarity, gains: new Float32Array(pool.nodes.length) };
  pool.trials.forEach((trial, index) => {
    if (trial.wanted) judgeLabelled(judged, index, marks[index]);
    else judgeUnlabelled(judged, index, knowledge);
    if (trial.rejected?.length) markRejected(judged, index, trial.rejected);
  });
  return judged;
}

const holderCache = new WeakMap<Trial, PageNode[][]>();

/** For each wanted value of a trial, the candidates in which it starts. */
function marksOf(pool: Pool, index: number): number[][] {
  const trial = pool.trials[index];
  if (!trial.wanted?.length) return [];
  const starts = getOrSet(holderCache, trial, () =>
    trial.wanted!.map((value) => placesOf(trial, value, MARKED_PLACES).map((place) => nodeAtStart(trial.view, place))),
  );
  const candidates = new Map(pool.membersOf(index).map((member) => [pool.nodes[member], member]));
  return starts.map((nodes) =>
    nodes.flatMap((node) => {
      const holder = node.closest((ancestor) => candidates.has(ancestor));
      const outer = holder?.parent?.closest((ancestor) => candidates.has(ancestor));
      return [holder, outer].flatMap((found) => (found ? candidates.get(found)! : []));
    }),
  );
}

function readingOf(pool: Pool, marks: number[][][], similarity: Float32Array, mode: Mode, known: Knowledge): Reading {
  const { seed, trials, nodes } = pool;
  if (seed.range.end - seed.range.start === seed.whole.length) return seed.reading;
  const best = (members: number[]) => maxBy(members, (member) => similarity[member]) ?? [];
  const labelled = trials.flatMap((_, trial) => marks[trial].flatMap(best));
  const unlabelled = trials.flatMap(({ wanted }, trial) => {
    if (wanted) return [];
    const members = pool.membersOf(trial);
    return mode === 'one' ? best(members) : members.filter((member) => similarity[member] > TWIN_SIMILARITY);
  });
  const samples = [...sample(labelled, CUT_SAMPLES), ...sample(unlabelled, CUT_SAMPLES)].flatMap(
    (member): CutSample[] => {
      const { view, wanted } = trials[pool.trialOf[member]];
      const texts = wanted?.map(({ text }) => text);
      return wholesOf(nodes[member], seed.reading, view.tree.source).map(({ text }) => ({ text, wanted: texts }));
    },
  );
  return chooseCut(seed, samples, known.judgeShape);
}

function textsOf({ pool, reading }: Judged, member: number): string[] {
  return readTexts(pool.nodes[member], reading, pool.trials[pool.trialOf[member]].view.tree.source);
}

function judgeLabelled(judged: Judged, index: number, marks: number[][]): void {
  const { pool, gains, similarity } = judged;
  const { wanted = [], gappy } = pool.trials[index];
  const texts = new Set(wanted.map(({ text }) => text));
  const marked = new Set(marks.flat());
  for (const member of pool.membersOf(index)) {
    gains[member] = gappy && similarity[member] > TWIN_SIMILARITY ? GAIN.passedOver : GAIN.wrong;
    if (!marked.has(member) && similarity[member] < LEAST_SIMILARITY) continue;
    const found = textsOf(judged, member);
    const right = marked.has(member) ? found.filter((text) => texts.has(text)).length : 0;
    if (!found.length) gains[member] = NaN;
    else if (right) gains[member] = right + GAIN.wrong * (found.length - right);
  }
}

function judgeUnlabelled(judged: Judged, index: number, knowledge: Knowledge): void {
  const { pool, gains, similarity, mode } = judged;
  gains.fill(GAIN.unlikely, pool.starts[index], pool.starts[index + 1]);
  const likely = pool.membersOf(index).filter((member) => similarity[member] >= LEAST_SIMILARITY);
  const read = mode === 'one' ? likely.sort((a, b) => similarity[b] - similarity[a]).slice(0, READ_PER_SCOPE) : likely;
  const found = read.map((member) => {
    const [text] = textsOf(judged, member);
    return { member, text, plausibility: text ? plausibilityOf(judged, member, text, knowledge) : NaN };
  });
  const top = maxBy(found, ({ plausibility }) => plausibility || 0);
  for (const { member, text, plausibility } of found) {
    const behind = mode === 'one' && text !== top!.text ? top!.plausibility - plausibility : 0;
    gains[member] = Math.max(GAIN.unlikely, (plausibility - DOUBT.runnerUp * behind - BREAK_EVEN) / (1 - BREAK_EVEN));
  }
}

function plausibilityOf(judged: Judged, member: number, text: string, knowledge: Knowledge): number {
  const { site, judgeShape, commonness } = knowledge;
  const resemblance = judged.similarity[member] * (1 - SHAPE_SHARE + SHAPE_SHARE * judgeShape(text));
  const templateText = Math.max(0, site.commonness(text) - commonness) ** 2;
  const mislabelled = judged.mode === 'one' && hasOtherLabel(judged.pool, member, site);
  return resemblance - DOUBT.templateText * templateText - (mislabelled ? DOUBT.otherLabel : 0);
}

/**
 * Whether the candidate follows "Pages" where the seed follows "ISBN". A label that the seed's page does not have,
 * such as "Authors" for "Author", may be another wording of the same thing.
 */
function hasOtherLabel({ seed, nodes, trials, trialOf }: Pool, member: number, site: Site): boolean {
  const [own, other] = [seed.trial.view.label(seed.node), trials[trialOf[member]].view.label(nodes[member])];
  if (own === other || !seed.trial.view.allTexts().has(other)) return false;
  return meanBy([own, other], (label) => Number(/\p{L}/u.test(label) && site.commonness(label) > 0.3)) === 1;
}

function markRejected({ pool, reading, gains }: Judged, index: number, rejected: Span[]): void {
  const { source } = pool.trials[index].view.tree;
  const isRejected = (value: Span) => rejected.some((span) => overlaps(span, value));
  for (const member of pool.membersOf(index)) {
    const node = pool.nodes[member];
    // A label inside a rejected span says that the span was too wide, not that its place is wrong.
    if (pool.trials[index].wanted && gains[member] > 0) continue;
    if (isRejected(node) && readValues(node, reading, source).some(isRejected)) gains[member] = GAIN.rejected;
  }
}
