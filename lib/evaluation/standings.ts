/** Ranks methods over sites. Safe to import in the browser. */
import { meanBy, median } from '../support/collections.ts';
import { seededRandom } from '../support/random.ts';
import type { MethodName } from '../wrappers/method-names.ts';
import {
  hasWrapper,
  trialOf,
  type Comparison,
  type Counts,
  type PageScore,
  type SiteComparison,
} from './comparison.ts';
import { addCounts, exactPages, f1Of, meanOfKnown, precisionOf, recallOf } from './metrics.ts';

export interface Standing {
  method: MethodName;
  /** The sites where its wrapper gets every labelled page right. */
  covered: number;
  /** On held-out pages, as means over sites. A site where it has no wrapper counts as nothing found. */
  precision?: number;
  recall?: number;
  f1?: number;
  heldOutPages: number;
  exactPages: number;
  agreement?: number;
  /** Medians over sites. */
  learnMs: number;
  extractMs?: number;
}

export interface Verdict {
  /** Best first. Among equals the earlier method, so the default, stays ahead. */
  standings: Standing[];
  /** Undefined if no method has a wrapper that was tested on held-out pages. */
  winner?: MethodName;
  /** The methods that the held-out pages cannot tell from the winner. */
  tooClose: MethodName[];
}

const SIGNIFICANCE = 0.05;
const SHUFFLES = 2000;
const ROUNDING = 1e-9;

/** What adopting the method would give on the site's held-out pages. Undefined if that could not be measured. */
function heldOutPagesOf(site: SiteComparison, method: MethodName): PageScore[] | undefined {
  const trial = trialOf(site, method);
  if (hasWrapper(trial)) return trial.heldOut?.pages;
  const labels = (trial.heldOut ?? site.trials.find(({ heldOut }) => heldOut)?.heldOut)?.pages;
  return labels?.map((page) => ({ ...page, right: 0, given: 0, exact: false }));
}

function standingOf(sites: SiteComparison[], method: MethodName): Standing {
  const trials = sites.map((site) => trialOf(site, method));
  const tested = sites.map((site) => heldOutPagesOf(site, method)).filter((pages) => pages !== undefined);
  const totals = tested.map(addCounts);
  const extractTimes = trials.flatMap(({ extractMs }) => extractMs ?? []);
  return {
    method,
    covered: trials.filter(({ status }) => status === 'covered').length,
    precision: meanOfKnown(totals.map(precisionOf)),
    recall: meanOfKnown(totals.map(recallOf)),
    f1: meanOfKnown(totals.map(f1Of)),
    heldOutPages: tested.flat().length,
    exactPages: exactPages({ pages: tested.flat() }),
    agreement: meanOfKnown(trials.map(({ agreement }) => agreement)),
    learnMs: median(trials.map(({ learnMs }) => learnMs)),
    extractMs: extractTimes.length ? median(extractTimes) : undefined,
  };
}

export function verdictOf({ methods, sites }: Comparison): Verdict {
  const standings = methods
    .map((method) => standingOf(sites, method))
    .sort((a, b) => (b.f1 ?? -1) - (a.f1 ?? -1) || b.exactPages - a.exactPages || b.covered - a.covered);
  const [best, ...rest] = standings;
  if (!best?.f1) return { standings, tooClose: [] };
  const isUsable = (method: MethodName) => sites.some((site) => hasWrapper(trialOf(site, method)));
  const tooClose = rest
    .map(({ method }) => method)
    .filter((method) => isUsable(method) && chanceOfLead(pairedPages(sites, best.method, method)) > SIGNIFICANCE);
  return { standings, winner: best.method, tooClose };
}

/** By site, the counts of two methods on each page that tested both. */
type PairedPages = [Counts, Counts][][];

function pairedPages(sites: SiteComparison[], leader: MethodName, rival: MethodName): PairedPages {
  return sites
    .map((site) => {
      const theirs = new Map(heldOutPagesOf(site, rival)?.map((score) => [score.page, score]));
      return (heldOutPagesOf(site, leader) ?? []).flatMap((ours): [Counts, Counts][] => {
        const other = theirs.get(ours.page);
        return other ? [[ours, other]] : [];
      });
    })
    .filter((pairs) => pairs.length);
}

/**
 * How often swapping two methods' results on random pages gives the first a lead in F1 as large as it has: a paired
 * randomisation test. The page is the unit, because the values on one page stand or fall together.
 */
export function chanceOfLead(sites: PairedPages): number {
  const lead = (isSwapped: () => boolean) =>
    meanBy(sites, (pairs) => {
      const sides = pairs.map(([ours, theirs]) => (isSwapped() ? [theirs, ours] : [ours, theirs]));
      return f1Of(addCounts(sides.map(([ours]) => ours))) - f1Of(addCounts(sides.map(([, theirs]) => theirs)));
    });
  const observed = lead(() => false);
  if (observed <= ROUNDING) return 1;
  const random = seededRandom();
  let asLarge = 0;
  for (let round = 0; round < SHUFFLES; round++) if (lead(() => random() < 0.5) >= observed - ROUNDING) asLarge++;
  return asLarge / SHUFFLES;
}
