/** The five learners, and the fragments that they put forward. */
import { z } from 'zod';
import { getOrSet } from '../../../support/collections.ts';
import type { Budget } from '../../method.ts';
import type { Corpus, Fragment } from '../corpus.ts';
import { Fragments, inPageOrder, keyOf } from '../fragments.ts';
import { learnRapier } from '../rapier/learn.ts';
import { guessByRapier, rapierRuleSchema } from '../rapier/rules.ts';
import { growSrvRules } from '../srv/learn.ts';
import { guessBySrv, srvRuleSchema } from '../srv/rules.ts';
import type { FieldTask } from '../task.ts';
import type { FieldInfo, Guess } from '../text-method.ts';
import { learnWhiskField } from '../whisk/learn.ts';
import { guessByWhisk, whiskRuleSchema } from '../whisk/rules.ts';
import { guessByRote, learnRote, roteSchema } from './rote.ts';
import { guessByTermSpace, learnTermSpace } from './term-space.ts';
import { weightsSchema } from './weights.ts';

export const panelSchema = z.object({
  rote: roteSchema,
  termSpace: weightsSchema,
  rapier: z.array(rapierRuleSchema),
  srv: z.array(srvRuleSchema),
  whisk: z.array(whiskRuleSchema),
});

export type Panel = z.infer<typeof panelSchema>;
export type Learner = keyof Panel;

export interface Candidate extends Fragment {
  votes: Partial<Record<Learner, number>>;
}

export function learnPanel(task: FieldTask, budget: Budget): Panel {
  return {
    rote: learnRote(task),
    termSpace: learnTermSpace(task),
    rapier: learnRapier(task, budget),
    srv: growSrvRules(task, budget),
    whisk: learnWhiskField(task, budget),
  };
}

/** In page order, each with the confidence of every learner that proposed it. */
export function candidatesOf(panel: Panel, corpus: Corpus, ranges: Fragment[], info: FieldInfo): Candidate[] {
  const among = Fragments.within(corpus, ranges, info.longest);
  const guesses: [Learner, Guess[]][] = [
    ['rote', guessByRote(panel.rote, corpus, ranges)],
    ['termSpace', guessByTermSpace(panel.termSpace, corpus, ranges, info)],
    ['rapier', guessByRapier(panel.rapier, corpus, among)],
    ['srv', guessBySrv(panel.srv, corpus, among)],
    ['whisk', guessByWhisk(panel.whisk, corpus, among)],
  ];
  const candidates = new Map<string, Candidate>();
  for (const [learner, proposed] of guesses) {
    for (const { from, to, confidence } of proposed) {
      const { votes } = getOrSet(candidates, keyOf({ from, to }), (): Candidate => ({ from, to, votes: {} }));
      votes[learner] = Math.max(votes[learner] ?? 0, confidence);
    }
  }
  return [...candidates.values()].sort(inPageOrder);
}
