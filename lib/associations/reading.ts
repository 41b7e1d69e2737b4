/** What extraction makes of one page. Plain JSON. */
import type { Value } from '../page/span.ts';

/** One place where a page names a unit. */
export interface Mention extends Value {
  class: string;
  /** Why it is of that class. */
  reason: string;
  /** How strongly it belongs to its keys; at zero, it does not. */
  weight: number;
}

export type AssociationKind = 'page' | 'heading' | 'list' | 'bracket' | 'colon' | 'sentence';

/** Keys, outermost first, and values, as indices of mentions. */
export interface PageAssociation {
  /** What made the innermost key a key. */
  kind: AssociationKind;
  /** The innermost title over the values. */
  under: string;
  keys: number[];
  values: number[];
}

export interface PageReading {
  page: string;
  /** Whether the first mention is what the page is about. */
  hasSubject: boolean;
  mentions: Mention[];
  associations: PageAssociation[];
  /** Dictionary links that the page gives, as in "Long Name (LN)". */
  synonyms: [string, string][];
}
