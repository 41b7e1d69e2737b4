import { singleSlotMethod } from '../text/single-slot.ts';
import { learnSrv } from '../text/srv/learn.ts';
import { guessBySrv, srvNotation, srvRuleSchema } from '../text/srv/rules.ts';

/** Below this, no answer is likelier to be right than the best one. */
const LEAST_CONFIDENCE = 0.3;

export default singleSlotMethod({
  rule: srvRuleSchema,
  learn: learnSrv,
  guess: (rules, corpus, among) =>
    guessBySrv(rules, corpus, among).filter(({ confidence }) => confidence >= LEAST_CONFIDENCE),
  notation: srvNotation,
  legend: 'Each is a confidence and the tests that a run of words must pass to be the value.',
});
