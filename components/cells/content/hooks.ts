import { useRef } from 'react';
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

/** Scrolls a pane along with a page. The page's first scroll brings its title into view, and stands for the pane's top. */
export function useFollowingScroll(page: string | undefined) {
  const pane = useRef<HTMLDivElement>(null);
  const top = useRef<{ page?: string; fraction: number }>(undefined);
  const follow = (fraction: number) => {
    if (!top.current || top.current.page !== page) top.current = { page, fraction };
    const along = (fraction - top.current.fraction) / (1 - top.current.fraction || 1);
    pane.current?.scrollTo({ top: along * (pane.current.scrollHeight - pane.current.clientHeight) });
  };
  return [pane, follow] as const;
}
