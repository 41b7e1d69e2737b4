import { learnRapier } from '../text/rapier/learn.ts';
import { guessByRapier, rapierNotation, rapierRuleSchema } from '../text/rapier/rules.ts';
import { singleSlotMethod } from '../text/single-slot.ts';

export default singleSlotMethod({
  rule: rapierRuleSchema,
  learn: learnRapier,
  guess: guessByRapier,
  notation: rapierNotation,
  legend: 'Each has a pattern for the words before the value, one for the value and one for the words after it.',
});
