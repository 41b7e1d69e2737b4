/** Kushmerick's PAC bounds on how many labelled pages suffice. Safe to import in the browser. */
import { WRAPPER_CLASSES, type ClassName } from '../wrappers/delimiters/classes.ts';
import type { SiteComparison } from './comparison.ts';

export interface PacGoal {
  /** ε: the share of pages that the wrapper may get wrong. */
  error: number;
  /** δ: the chance that it does worse. */
  risk: number;
}

export const DEFAULT_PAC_GOAL: PacGoal = { error: 0.1, risk: 0.1 };

type Sizes = Pick<SiteComparison, 'fields' | 'shortestPage'>;

/** ln(|H| / δ). A left or right delimiter has R candidates, and each of the others R(R − 1) / 2. */
function complexity(name: ClassName, { fields, shortestPage }: Sizes, risk: number): number {
  const { headed, bracketed } = WRAPPER_CLASSES[name];
  const length = Math.max(2, shortestPage);
  const others = 2 * (Number(headed) + Number(bracketed));
  return 2 * fields.length * Math.log(length) + others * Math.log((length * (length - 1)) / 2) - Math.log(risk);
}

export function pacPages(name: ClassName, site: Sizes, { error, risk }: PacGoal = DEFAULT_PAC_GOAL): number {
  return Math.ceil(complexity(name, site, risk) / error);
}

/** The share of pages that the bound promises to be right after so many labelled ones. */
export function pacPromise(name: ClassName, site: Sizes, pages: number, risk: number): number {
  return Math.max(0, 1 - complexity(name, site, risk) / pages);
}
