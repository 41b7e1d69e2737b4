/** A click changes one field's labels, so the other fields need not be learnt again while the same trees are in memory. */
import { getOrSet } from '../../support/collections.ts';
import type { PageView } from './page-view.ts';
import type { Site, Trial } from './task.ts';

const lastLearnt = new WeakMap<PageView, Map<string, { key: string; result: unknown }>>();
/** Numbers stand for pages in keys, which must not keep their trees alive. */
const viewNumbers = new WeakMap<PageView, number>();
let viewCount = 0;

const numberOf = (view: PageView) => getOrSet(viewNumbers, view, () => viewCount++);

/** The result of the last call under this name, if its trials and pages were the same. */
export function remembered<T>(name: string, trials: Trial[], site: Site, learn: () => T): T {
  if (!site.views.length) return learn();
  const asked = trials.map(({ page, view, ...rest }) => [numberOf(view), rest]);
  const key = JSON.stringify([site.views.map(numberOf), site.recurringValues, asked]);
  const known = getOrSet(lastLearnt, site.views[0], () => new Map<string, { key: string; result: unknown }>());
  if (known.get(name)?.key !== key) known.set(name, { key, result: learn() });
  return structuredClone(known.get(name)!.result) as T;
}
