/** The one interface of extraction methods. */
import type { ZodType } from 'zod';
import type { Page } from '../page/page.ts';
import type { Span, Value } from '../page/span.ts';
import type { Run } from '../support/run.ts';

/** A field's values, several in page order or competing ones best first. Use own keys only: names are the user's. */
export type FieldValues = Record<string, Value[]>;

/** A labelled page, with every value placed. */
export interface Example {
  page: Page;
  /** In page order. An empty list says that the field is absent; a missing key, that nobody has said. */
  records: FieldValues[];
  /** False if the page has further records, after these, that nobody labelled. */
  complete: boolean;
  /** By field, places that the user said are not its value. */
  rejected?: Record<string, Span[]>;
  /** The fields whose values were given as text, so that another occurrence of the same text may be the one meant. */
  typed?: string[];
}

export interface Training {
  /** In the order of the table's columns. */
  fields: string[];
  examples: Example[];
  /** A bounded sample of the same site's other pages. */
  unlabelled: Page[];
}

export interface Budget extends Run {
  /** When to give up, on the clock of `performance.now()`. */
  deadline: number;
}

export type Learned<Rules> =
  /** `fields` is for a method that names the columns itself. */
  | { kind: 'learned'; rules: Rules; fields?: string[] }
  /** Proved: no wrapper of this class fits the labels. `evidence` points at what breaks it, by page id. */
  | { kind: 'no-wrapper'; reason: string; evidence?: { page: string; span: Span; note: string }[] }
  | { kind: 'out-of-time'; reason: string }
  /** The method is not for this kind of document or label. */
  | { kind: 'not-applicable'; reason: string };

/** Rules for a person to read, in the method's own notation. */
export interface RuleDescription {
  /** The field, or the part of the wrapper: "price", "Head", "Each record". */
  subject: string;
  /** In words. */
  text: string;
  /** Shown in a fixed-width font, one rule a line. */
  notation?: string;
  /** The equivalent selector, where there is one. */
  css?: string;
  xpath?: string;
  diagram?: StateGraph;
}

/** A transducer, to draw. */
export interface StateGraph {
  states: { id: string; label: string; field?: string }[];
  edges: { from: string; to: string; guard: string }[];
}

/** A sign that the rules may be wrong about a field on some page. */
export interface Doubt {
  field: string;
  /** A sentence for the user. */
  reason: string;
  /** The rival values. */
  values: Value[];
}

/** `Rules` is plain JSON, stored in wrapper files and notebooks. */
export interface Method<Rules = unknown> {
  /** Checks rules read from a file, so that `extract` can trust them. */
  rules: ZodType<Rules>;
  /** The same training gives the same rules. Throws once `budget.signal` aborts. Never falls back on another method. */
  learn(training: Training, budget: Budget): Learned<Rules> | Promise<Learned<Rules>>;
  /** Loads what `extract` needs for these rules, such as a language model. Awaited before the first `extract`. */
  prepare?(rules: Rules): Promise<void>;
  /** Pure. A page that does not fit gives no records, never an exception. Absent fields may be left out. */
  extract(rules: Rules, page: Page): FieldValues[];
  /** As `extract`, with some fields' values on the page given by the user's selectors, to be shared among the records. */
  extractGiven?(rules: Rules, page: Page, given: ReadonlyMap<string, Value[]>): FieldValues[];
  /** Where other rules that fit the labels disagree with these. */
  doubts?(rules: Rules, page: Page): Doubt[];
  describe(rules: Rules): RuleDescription[];
  /** The delimiters or landmarks that the rules used on a page, to draw on its source. */
  landmarks?(rules: Rules, page: Page): (Span & { label: string })[];
}
