/** The strategies in which a link's priority follows from its page alone. */
import { seededRandom } from '../../support/random.ts';
import { Frontier } from './frontier.ts';
import type { Strategy, Visit } from './strategy.ts';

/** A link with no priority is not followed. One met again keeps its best. */
function byPriority(priorityOf: (visit: Visit) => number | undefined): Strategy {
  const frontier = new Frontier();
  return {
    visited(visit) {
      for (const { url } of visit.fresh) {
        const priority = priorityOf(visit);
        if (priority !== undefined) frontier.raise(url, priority);
      }
    },
    next: () => frontier.take(),
  };
}

export const breadthFirst = (): Strategy => byPriority(() => 0);

export function randomOrder(): Strategy {
  const random = seededRandom();
  const [waiting, known] = [[] as string[], new Set<string>()];
  return {
    visited({ fresh }) {
      for (const { url } of fresh) if (!known.has(url) && known.add(url)) waiting.push(url);
    },
    next() {
      const chosen = Math.floor(random() * waiting.length);
      const url = waiting.at(chosen);
      waiting.copyWithin(chosen, -1).pop();
      return url;
    },
  };
}

/** Follows only the links of pages whose best leaf lies under a good node. The user vouches for the start pages. */
export const hardFocus = (starts: string[]): Strategy =>
  byPriority(({ asked, judgement }) => (judgement.wanted || starts.includes(asked) ? 0 : undefined));

export const softFocus = (): Strategy => byPriority(({ judgement }) => judgement.relevance);
