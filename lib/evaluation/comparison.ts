/** What a comparison of methods finds, as plain JSON. Safe to import in the browser. */
import type { Span } from '../page/span.ts';
import type { MethodName } from '../wrappers/method-names.ts';

/** Of values: how many a method gave, how many were labelled, and how many are both. */
export interface Counts {
  right: number;
  given: number;
  labelled: number;
}

export interface PageScore extends Counts {
  /** The page's id. */
  page: string;
  /** Every value is right and in its own record. */
  exact: boolean;
}

export interface Score extends Counts {
  /** Only those that had something to judge by. */
  pages: PageScore[];
  fields: (Counts & { field: string })[];
}

/** `covered` means that the method's wrapper gets every labelled page exactly right. */
export type Status = 'covered' | 'partial' | 'no-wrapper' | 'out-of-time' | 'not-applicable' | 'failed';

export interface CurvePoint {
  /** How many labelled pages were learnt from. */
  pages: number;
  f1: number;
  /** The share of held-out pages that came out exactly right. */
  exact: number;
}

/** One method on one site. */
export interface Trial {
  method: MethodName;
  status: Status;
  /** Why there is no wrapper, or why a part of the trial is missing. */
  reason?: string;
  evidence?: { page: string; span: Span; note: string }[];
  /** On the pages that it learnt from. */
  fit?: Score;
  /** On each labelled page, by a wrapper learnt without that page. */
  heldOut?: Score;
  curve: CurvePoint[];
  learnMs: number;
  /** For one page, decoding and parsing included. */
  extractMs?: number;
  /** The mean overlap of its values with each other method's, on pages with no labels. It is not accuracy. */
  agreement?: number;
}

export interface SiteComparison {
  name: string;
  fields: string[];
  labelledPages: number;
  /** How many pages `agreement` was measured on. */
  unlabelledPages: number;
  /** In characters, for the PAC bound. */
  shortestPage: number;
  /** In the order of the comparison's methods. */
  trials: Trial[];
}

export interface Comparison {
  methods: MethodName[];
  sites: SiteComparison[];
}

export const DEFAULT_SECONDS_EACH = 10;

export const hasWrapper = ({ status }: Pick<Trial, 'status'>): boolean => status === 'covered' || status === 'partial';

export function trialOf({ trials }: SiteComparison, method: MethodName): Trial {
  return trials.find((trial) => trial.method === method)!;
}
