/** A spectrum as plain JSON. Nothing here needs Node, so the notebook shares it. */

export const DEFAULT_MAX_LENGTH = 30;
export const MOST_MAX_LENGTH = 200;

/** V distinct substrings occur exactly f times each. F(f) is f × V. */
export type Point = [f: number, V: number];

/** log₁₀ V = b − a log₁₀ f. An r² near 1 is the mark of prose. */
export interface Zipf {
  a: number;
  b: number;
  r2: number;
}

/**
 * - `page`: once on each page of a layout
 * - `record`: many times on a page
 * - `optional`: on only some pages of a layout
 * - `echo`: text that another peak's pages each hold twice, three times…
 * - `shared`: what unrelated pages have in common
 * - `duplicate`: copies of one page
 */
export const PEAK_KINDS = ['page', 'record', 'optional', 'echo', 'shared', 'duplicate'] as const;

export type PeakKind = (typeof PEAK_KINDS)[number];

/** The fragments of a peak that lie on the same pages. Two sites with equally many pages are two parts of one peak. */
export interface PeakPart {
  f: number;
  kind: PeakKind;
  /** The frequency of the peak that it is an echo, a record or an optional part of. */
  of?: number;
  site?: string;
  pageCount: number;
  /** The ids of some of its pages, those that have it most often first. */
  pages: string[];
  /** The characters in its fragments. */
  size: number;
  /** Longest first, and only the longest if there are very many. */
  fragments: string[];
  /** Short pieces of the fragments, by which a page is known to hold them. */
  signature: string[];
}

export interface Peak {
  f: number;
  V: number;
  /** How many times higher it stands than its surroundings. */
  clarity: number;
  /** The part that speaks for the peak comes first. */
  parts: PeakPart[];
}

export interface Spectrum {
  /** The pages counted: fewer than `totalPages` if they are a sample. */
  pages: number;
  totalPages: number;
  characters: number;
  maxLength: number;
  /** Every f with V > 0, rising. */
  points: Point[];
  zipf: Zipf | null;
  /** Strongest first. */
  peaks: Peak[];
}
