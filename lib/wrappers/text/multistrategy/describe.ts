import { sumBy } from '../../../support/collections.ts';
import { counted } from '../../../support/strings.ts';
import type { RuleDescription } from '../../method.ts';

import type { FieldRules, Learner } from './rules.ts';
import { tableOf, VOTE } from './weights.ts';

const SHOWN_CLUES = 8;

const line = (weight: number, what: string) => `${weight < 0 ? '−' : '+'}${Math.abs(weight).toFixed(2)}  ${what}`;

export function describeField({ field, panels, weights }: FieldRules): RuleDescription {
  const table = tableOf(weights);
  const sizeOf = (learner: Exclude<Learner, 'termSpace'>) => sumBy(panels, (panel) => panel[learner].length);
  const learners: [Learner, string][] = [
    ['rote', `rote learner, ${counted(sizeOf('rote'), 'value')}`],
    ['termSpace', 'term-space learner'],
    ['rapier', `RAPIER, ${counted(sizeOf('rapier'), 'rule')}`],
    ['srv', `SRV, ${counted(sizeOf('srv'), 'rule')}`],
    ['whisk', `WHISK, ${counted(sizeOf('whisk'), 'rule')}`],
  ];
  const clues = [...table]
    .flatMap(([group, row]) =>
      group === VOTE ? [] : [...row].map(([seen, weight]) => ({ weight, what: `${group}: ${seen}` })),
    )
    .sort((a, b) => b.weight - a.weight)
    .slice(0, SHOWN_CLUES);
  return {
    subject: field,
    text: 'Five learners propose values. These are the weights of their votes, and the strongest clues from wording and layout.',
    notation: [
      ...learners.map(([learner, title]) => line(table.get(VOTE)?.get(learner) ?? 0, title)),
      ...clues.map(({ weight, what }) => line(weight, what)),
    ].join('\n'),
  };
}
