/** Gives each field its best candidate. */
import { meanBy } from '../../support/collections.ts';
import type { Candidate } from './candidates.ts';
import { assess, type Assessment, type Scene } from './evidence.ts';

const SCORE = { mention: 0.3, guess: 0.45, rival: 0.55, sure: 0.7 };
/** A winner must be this far ahead of a candidate with other values. */
const MARGIN = 0.06;
/** Rules that have read every page are preferred to a bare slot that is ahead by less than this. */
const RULES_BONUS = 0.03;
/** Two columns that agree on more of the pages than this are one answer. */
const SAME_ANSWER = 0.6;

export interface Choice {
  best: Assessment;
  runnerUp?: Assessment;
  isSure: boolean;
}

/** Of the pages where both have values, the share where they begin with the same one. */
function agreement(a: Candidate, b: Candidate): number {
  const firsts = a.cells.map((cells, page) => [cells[0]?.[0].text, b.cells[page][0]?.[0].text]);
  const both = firsts.filter((texts) => texts.every((text) => text !== undefined));
  return meanBy(both, ([ours, theirs]) => Number(ours.includes(theirs) || theirs.includes(ours)));
}

/** Fields with no good candidate are left out. `sound` fields are those whose old rule shows no symptom. */
export function chooseCandidates(
  candidatesOf: (field: string) => Candidate[],
  sound: ReadonlySet<string>,
  scene: Scene,
): Map<string, Choice> {
  const ranked = scene.profile.fields.map((known) => {
    const merit = ({ score, candidate }: Assessment) => score + (candidate.records ? RULES_BONUS : 0);
    const filled = candidatesOf(known.field).filter(({ cells }) => cells.some(({ length }) => length));
    const all = assess(known, filled, scene).sort((a, b) => merit(b) - merit(a));
    const old = all.find(({ candidate }) => candidate.origin === 'old rule');
    const isKept = old && sound.has(known.field) && (all[0].recall < SCORE.sure || old.recall >= all[0].recall);
    return { field: known.field, all: isKept ? [old] : all, isKept };
  });
  const strength = ({ all, isKept }: (typeof ranked)[number]) => (isKept ? 1 : (all[0]?.score ?? 0));
  const choices = new Map<string, Choice>();
  for (const { field, all, isKept } of ranked.sort((a, b) => strength(b) - strength(a))) {
    const isTaken = ({ candidate, recall }: Assessment) =>
      recall < SCORE.sure &&
      [...choices.values()].some(({ best }) => agreement(best.candidate, candidate) > SAME_ANSWER);
    const best = isKept ? all[0] : all.find((one) => !isTaken(one));
    if (!best || (!isKept && best.score < SCORE.guess)) continue;
    const runnerUp = all.find(
      (one) => one !== best && agreement(best.candidate, one.candidate) <= SAME_ANSWER && !isTaken(one),
    );
    const rivalScore = runnerUp?.score ?? 0;
    const isAhead = best.score - rivalScore >= MARGIN && !(best.isUnlabelledAmount && rivalScore >= SCORE.rival);
    choices.set(field, {
      best,
      runnerUp: rivalScore >= SCORE.mention ? runnerUp : undefined,
      isSure: isKept || (best.score >= SCORE.sure && isAhead),
    });
  }
  return choices;
}
