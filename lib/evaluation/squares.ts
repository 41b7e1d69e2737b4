/** What a square of the heat map says. Safe to import in the browser. */
import { counted } from '../support/strings.ts';
import { abilityOf, type CapabilityResult } from './capabilities/capability.ts';
import { hasWrapper, type SiteComparison, type Status, type Trial } from './comparison.ts';
import type { Basis } from './differences.ts';
import { exactPages, f1Of } from './metrics.ts';
import { formatScore, STATUS_WORDS } from './wording.ts';

export const BASIS_TITLES: Record<Basis, string> = {
  fit: 'Fits the labels',
  'held-out': 'Right on held-out pages',
  agreement: 'Agreement',
};

export const BASIS_CAPTIONS: Record<Basis, string> = {
  fit: 'F1 on the very pages that each wrapper was learnt from.',
  'held-out':
    'F1 on each labelled page by a wrapper learnt without it, leaving out the method’s own accepted proposals.',
  agreement: 'How far a method’s values match the other methods’ on unlabelled pages. This is not accuracy.',
};

export interface Square {
  /** Agreement is neither right nor wrong, so it has a kind of its own. */
  kind: Status | 'agreement' | 'unmeasured';
  /** From 0 to 1, where the square has a number. */
  value?: number;
  text: string;
  detail: string;
}

const SHORT_WORDS: Partial<Record<Status, string>> = {
  'no-wrapper': 'none',
  'out-of-time': 'time',
  'not-applicable': 'n/a',
  failed: 'error',
};

function refusal({ status, reason }: Pick<Trial, 'status' | 'reason'>): Square {
  return { kind: status, text: SHORT_WORDS[status]!, detail: `${STATUS_WORDS[status]}. ${reason}` };
}

export function capabilitySquare(result: CapabilityResult): Square {
  if (!hasWrapper(result)) return { ...refusal(result), text: STATUS_WORDS[result.status] };
  const { exactPages: exact, testPages, f1 } = result;
  const ability = abilityOf(result);
  return {
    kind: ability === 'Yes' ? 'covered' : 'partial',
    value: exact / testPages,
    text: `${ability}, ${exact} of ${testPages}`,
    detail: `${exact} of ${testPages} test pages exactly right; F1 ${formatScore(f1)}.`,
  };
}

export function squareOf(site: SiteComparison, trial: Trial, basis: Basis): Square {
  const { agreement, reason = '' } = trial;
  if (!hasWrapper(trial)) return refusal(trial);
  const unmeasured = (detail: string): Square => ({ kind: 'unmeasured', text: '–', detail });
  if (basis === 'agreement') {
    if (agreement === undefined)
      return unmeasured('Agreement needs unlabelled pages and a second method with a wrapper.');
    const detail = `Agreement of ${formatScore(agreement)} with the other methods on ${counted(site.unlabelledPages, 'unlabelled page')}. This is not accuracy.`;
    return { kind: 'agreement', value: agreement, text: formatScore(agreement), detail };
  }
  const score = basis === 'fit' ? trial.fit : trial.heldOut;
  if (!score) return unmeasured(reason);
  const [value, exact] = [f1Of(score), exactPages(score)];
  const pages = counted(score.pages.length, basis === 'fit' ? 'labelled page' : 'held-out page');
  const kind = exact === score.pages.length ? 'covered' : 'partial';
  return {
    kind,
    value,
    text: formatScore(value),
    detail: `${exact} of ${pages} exactly right; F1 ${formatScore(value)}.`,
  };
}
