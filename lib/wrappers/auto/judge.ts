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
import { shapeJudge } from './shape.ts';
import { similarities } from './similarity.ts';
import { nodeAtStart, TEMPLATE_SHARE, type Mode, type Site, type Trial } from './task.ts';

export interface Judged {
  pool: Pool;
  mode: Mode;
  reading: Reading;
  similarity: Float32Array;
  /** At most 1. NaN for a candidate that gives no value, which a rule passes over. */
  gains: Float32Array;
  /** Where a scope has several values, the first text of each candidate that was read: a value counts once, however often it is found. */
  texts: string[];
  site: Site;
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
const SIMILARITY_MARGIN = 0.02;
const READ_PER_SCOPE = 5;
const SAMPLED_VALUES = 24;
const MARKED_PLACES = 30;

export function knowledgeOf(trials: Trial[], site: Site): Knowledge {
  const texts = trials.flatMap(({ wanted = [] }) => wanted.map(({ text }) => text));
  const commonness = meanBy(sample(texts, SAMPLED_VALUES), (text) => site.commonness(text));
  return { site, judgeShape: shapeJudge(texts), commonness };
}

export function judge(pool: Pool, mode: Mode, knowledge: Knowledge): Judged {
  const marks = pool.trials.map((_, trial) => marksOf(pool, trial));
  const groups = mode === 'one' ? marks.map((byValue) => byValue.flat()) : marks.flat();
  const similarity = similarities(
    pool,
    groups.filter((group) => group.length),
    mode,
  );
  const reading = readingOf(pool, marks, similarity, mode, knowledge);
  const judged = {
    pool,
    mode,
    reading,
    similarity,
    gains: new Float32Array(pool.nodes.length),
    texts: [],
    site: knowledge.site,
  };
  const bounds = boundsOf(judged, marks);
  pool.trials.forEach((trial, index) => {
    if (trial.wanted) judgeLabelled(judged, index, marks[index], bounds.twin);
    else judgeUnlabelled(judged, index, knowledge, bounds.least);
    if (trial.rejected?.length) markRejected(judged, index, trial.rejected);
  });
  return judged;
}

/**
 * The similarity at which a candidate is as good as a labelled one, and the least that is worth reading. On a list,
 * that is more than the similarity of what lies between labelled records, since the other records have the same.
 */
function boundsOf({ similarity, mode }: Judged, marks: number[][][]): { twin: number; least: number } {
  const best = (group: number[]) => Math.max(...group.map((member) => similarity[member]));
  const twin =
    Math.min(
      1,
      ...marks
        .flat()
        .filter((group) => group.length)
        .map(best),
    ) - SIMILARITY_MARGIN;
  let least = LEAST_SIMILARITY;
  for (const groups of mode === 'records' ? marks : []) {
    const marked = new Set(groups.flat());
    const last = groups.flat().at(-1) ?? 0;
    for (let [member] = marked; member < last; member++) {
      if (!marked.has(member) && similarity[member] < twin)
        least = Math.max(least, similarity[member] + SIMILARITY_MARGIN);
    }
  }
  return { twin: Math.max(twin, TWIN_SIMILARITY), least };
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
  const samples = [...sample(labelled, SAMPLED_VALUES), ...sample(unlabelled, SAMPLED_VALUES)].flatMap(
    (member): CutSample[] => {
      const { view, wanted } = trials[pool.trialOf[member]];
      const texts = wanted?.map(({ text }) => text);
      return wholesOf(nodes[member], seed.reading, view.tree.source).map(({ text }) => ({ text, wanted: texts }));
    },
  );
  return chooseCut(seed, samples, known.judgeShape);
}

function textsOf({ pool, reading, mode, texts }: Judged, member: number): string[] {
  const found = readTexts(pool.nodes[member], reading, pool.trials[pool.trialOf[member]].view.tree.source);
  if (mode !== 'one') texts[member] = found[0];
  return found;
}

function judgeLabelled(judged: Judged, index: number, marks: number[][], twin: number): void {
  const { pool, gains, similarity } = judged;
  const { wanted = [], gappy } = pool.trials[index];
  const texts = new Set(wanted.map(({ text }) => text));
  const marked = new Set(marks.flat());
  for (const member of pool.membersOf(index)) {
    gains[member] = gappy && similarity[member] > twin ? GAIN.passedOver : GAIN.wrong;
    if (!marked.has(member) && similarity[member] < LEAST_SIMILARITY) continue;
    const found = textsOf(judged, member);
    const right = marked.has(member) ? found.filter((text) => texts.has(text)).length : 0;
    if (!found.length) gains[member] = NaN;
    else if (right) gains[member] = right + GAIN.wrong * (found.length - right);
  }
}

function judgeUnlabelled(judged: Judged, index: number, knowledge: Knowledge, least: number): void {
  const { pool, gains, similarity, mode } = judged;
  gains.fill(GAIN.unlikely, pool.starts[index], pool.starts[index + 1]);
  const likely = pool.membersOf(index).filter((member) => similarity[member] >= least);
  const { backwards } = pool.trials[index];
  if (mode === 'one' && !backwards) likely.sort((a, b) => similarity[b] - similarity[a]);
  const found = (mode === 'one' ? likely.slice(0, READ_PER_SCOPE * (backwards ? 2 : 1)) : likely).map((member) => {
    const [text] = textsOf(judged, member);
    return { member, text, plausibility: text ? plausibilityOf(judged, member, text, knowledge) : NaN };
  });
  // A record belongs to the nearest heading, though an earlier one may be more like the labelled one.
  const nearest =
    backwards && mode === 'one' ? found.find(({ plausibility }) => plausibility > LEAST_SIMILARITY) : undefined;
  if (nearest) nearest.plausibility = Math.max(...found.map(({ plausibility }) => plausibility || 0));
  const top = nearest ?? maxBy(found, ({ plausibility }) => plausibility || 0);
  for (const { member, text, plausibility } of found) {
    const isRival = mode === 'one' && text !== top!.text;
    const behind = !isRival ? 0 : nearest ? 1 : top!.plausibility - plausibility;
    gains[member] = Math.max(GAIN.unlikely, (plausibility - DOUBT.runnerUp * behind - BREAK_EVEN) / (1 - BREAK_EVEN));
  }
}

function plausibilityOf(judged: Judged, member: number, text: string, knowledge: Knowledge): number {
  const { site, judgeShape, commonness } = knowledge;
  const resemblance = judged.similarity[member] * (1 - SHAPE_SHARE + SHAPE_SHARE * judgeShape(text));
  const templateText = Math.max(0, site.commonness(text) - commonness) ** 2;
  const mislabelled =
    judged.mode === 'one' && !judged.pool.seed.trial.backwards && hasOtherLabel(judged.pool, member, site);
  return resemblance - DOUBT.templateText * templateText - (mislabelled ? DOUBT.otherLabel : 0);
}

/**
 * Whether the candidate follows "Pages" where the seed follows "ISBN". A label that the seed's page does not have,
 * such as "Authors" for "Author", may be another wording of the same thing.
 */
function hasOtherLabel({ seed, nodes, trials, trialOf }: Pool, member: number, site: Site): boolean {
  const [own, other] = [seed.trial.view.label(seed.node), trials[trialOf[member]].view.label(nodes[member])];
  if (own === other || !seed.trial.view.allTexts().has(other)) return false;
  return meanBy([own, other], (label) => Number(/\p{L}/u.test(label) && site.commonness(label) > TEMPLATE_SHARE)) === 1;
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
