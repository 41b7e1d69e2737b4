import type { Part } from '@/lib/content/explain.ts';
import type step from '@/lib/steps/content/step.ts';
import { truncate } from '@/lib/support/strings.ts';
import { stepHooks } from '../../notebook/index.ts';

const NAMED_LENGTH = 30;

export const { useCell, useStepQuery } = stepHooks<typeof step>();

/** Keeps a removed part's slot, or drops a kept one's, across a site. A part that the user chose goes back. */
export function useFlip(site: string | undefined): (part: Part) => void {
  const { setParams } = useCell();
  return ({ selector, kept, chosen, text }) =>
    setParams(
      ({ choices }) => {
        const others = choices.filter((choice) => choice.selector !== selector || (choice.site ?? site) !== site);
        return { choices: chosen ? others : [...others, { site, selector, keep: !kept }] };
      },
      `${kept ? 'Drop' : 'Keep'} “${truncate(text.replace(/\s+/g, ' '), NAMED_LENGTH)}”`,
    );
}
