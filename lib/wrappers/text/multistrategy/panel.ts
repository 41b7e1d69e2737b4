/** The five learners, and the fragments that they put forward. */
import { getOrSet } from '../../../support/collections.ts';
import { sample } from '../../../support/random.ts';
import type { Budget } from '../../method.ts';
import type { Corpus, Fragment } from '../corpus.ts';
import { Fragments, inPageOrder, keyOf } from '../fragments.ts';
import { learnRapier } from '../rapier/learn.ts';
import { guessByRapier } from '../rapier/rules.ts';
import { growSrvRules } from '../srv/learn.ts';
import { guessBySrv } from '../srv/rules.ts';
import { partOf, type FieldTask } from '../task.ts';
import type { FieldInfo } from '../text-method.ts';
import type { Guess } from '../rule-parts.ts';
import { learnWhiskField } from '../whisk/learn.ts';
import { guessByWhisk } from '../whisk/rules.ts';
import { guessByRote, learnRote } from './rote.ts';
import type { Learner, Panel } from './rules.ts';
import { guessByTermSpace, learnTermSpace } from './term-space.ts';

export interface Candidate extends Fragment {
  votes: Partial<Record<Learner, number>>;
}

/** The rule learners are slow, and past this many documents the combination gains little from their seeing more. */
const RULE_DOCUMENTS = 80;
/** A brief search: its rules are only votes here. */
const RAPIER_PAIRS = 1;

export function learnPanel(task: FieldTask, budget: Budget): Panel {
  const ranks = new Set(sample([...task.known.keys()], RULE_DOCUMENTS));
  const part = partOf(task, (rank) => ranks.has(rank));
  return {
    rote: learnRote(task),
    termSpace: learnTermSpace(task),
    rapier: learnRapier(part, budget, RAPIER_PAIRS),
    srv: growSrvRules(part, budget),
    whisk: learnWhiskField(part, budget),
  };
}

/** In page order, each with the confidence of every learner that proposed it, averaged over the panels. */
export function candidatesOf(panels: Panel[], corpus: Corpus, ranges: Fragment[], info: FieldInfo): Candidate[] {
  const among = Fragments.within(corpus, ranges, info.longest);
  const guesses = panels.flatMap((panel): [Learner, Guess[]][] => [
    ['rote', guessByRote(panel.rote, corpus, ranges)],
    ['termSpace', guessByTermSpace(panel.termSpace, corpus, ranges, info)],
    ['rapier', guessByRapier(panel.rapier, corpus, among)],
    ['srv', guessBySrv(panel.srv, corpus, among)],
    ['whisk', guessByWhisk(panel.whisk, corpus, among)],
  ]);
  const candidates = new Map<string, Candidate>();
  for (const [learner, proposed] of guesses) {
    const surest = new Map(proposed.sort((a, b) => a.confidence - b.confidence).map((guess) => [keyOf(guess), guess]));
    for (const [key, { from, to, confidence }] of surest) {
      const { votes } = getOrSet(candidates, key, (): Candidate => ({ from, to, votes: {} }));
      votes[learner] = (votes[learner] ?? 0) + confidence / panels.length;
    }
  }
  return [...candidates.values()].sort(inPageOrder);
}
