/** The words that the cell, the command and the report share. Safe to import in the browser. */
import { counted } from '../support/strings.ts';
import type { MethodName } from '../wrappers/method-names.ts';
import type { Comparison, Status } from './comparison.ts';
import type { Verdict } from './standings.ts';

export const METHOD_TITLES: Record<MethodName, string> = {
  auto: 'Auto',
  lr: 'LR',
  hlrt: 'HLRT',
  oclr: 'OCLR',
  hoclrt: 'HOCLRT',
  'n-lr': 'N-LR',
  'n-hlrt': 'N-HLRT',
  'tag-tree': 'Tag tree',
  stalker: 'STALKER',
  softmealy: 'SoftMealy',
  shopbot: 'ShopBot',
  rapier: 'RAPIER',
  srv: 'SRV',
  whisk: 'WHISK',
};

export const STATUS_WORDS: Record<Status, string> = {
  covered: 'Covered',
  partial: 'Partly right',
  'no-wrapper': 'No wrapper',
  'out-of-time': 'Out of time',
  'not-applicable': 'Does not apply',
  failed: 'Failed',
};

const MOST_NAMED = 3;

/** Two decimals, of which only a perfect score is 1.00. */
export function formatScore(score: number | undefined): string {
  return score === undefined ? '–' : (score < 1 ? Math.min(score, 0.99) : 1).toFixed(2);
}

function listed(methods: MethodName[]): string {
  if (methods.length > MOST_NAMED) return `${methods.length} other methods`;
  return new Intl.ListFormat('en-GB').format(methods.map((method) => METHOD_TITLES[method]));
}

export function headlineOf({ sites }: Comparison, { standings, winner, tooClose }: Verdict): string {
  if (!sites.length) return 'There is nothing to compare until a page is labelled.';
  const where = sites.length > 1 ? `${sites.length} sites` : sites[0].name;
  if (winner) {
    const [{ f1, heldOutPages }] = standings;
    const result = `F1 ${formatScore(f1)} on ${counted(heldOutPages, 'held-out page')} of ${where}`;
    const doubt = tooClose.length ? `; it is too close to call against ${listed(tooClose)}` : '';
    return `${METHOD_TITLES[winner]} ${tooClose.length ? 'comes first' : 'wins'} with ${result}${doubt}.`;
  }
  const fitting = standings.filter(({ covered }) => covered === sites.length).length;
  const fit = `${fitting} of ${counted(standings.length, 'method')} ${fitting === 1 ? 'fits' : 'fit'} the labels of ${where}`;
  return standings.some(({ f1 }) => f1 !== undefined)
    ? `${fit}, and none gets a held-out value right.`
    : `${fit}; with no page to hold out, only their agreement can be measured.`;
}
