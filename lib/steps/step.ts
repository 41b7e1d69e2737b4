/** The contract between an analysis and everything that runs it: notebook, command line, pool and queue. */
import type { ZodType } from 'zod';
import type { Row, TableInfo } from '../export/table.ts';
import type { Page, PageInfo } from '../page/page.ts';
import type { Run } from '../support/run.ts';
import type { StepName } from './names.ts';

export interface GroupInfo {
  /** Unique among a cell's groups, and shown to the user: "example.com", "example.com, template 2". */
  name: string;
  site: string;
  /** `template` pages are known to share one and `loose` pages to share none. Of a `site` nothing is known yet. */
  kind: 'site' | 'template' | 'loose';
}

/** Pages that are fitted together. Each cell hands its groups to the cells below it. */
export interface Group<P = Page> extends GroupInfo {
  pages: P[];
}

/** A step with scope `corpus` has one of these, with every page. */
export interface Fitted<Model, P = PageInfo> extends Group<P> {
  model: Model;
}

/** A page that parameters refer to, as labels do, by its name and `hash`. */
export interface Pin {
  name: string;
  hash: string;
}

/** A cell above, as a step that `readsInputs` sees it. */
export interface Upstream<P = Page> {
  step: StepName;
  params: unknown;
  fitted: Fitted<unknown, P>[];
  pinned: P[];
}

export interface Folders {
  /** For what can be made again. It may be emptied between runs. */
  cache: string;
  /** For what cannot, such as crawled pages. */
  data: string;
}

export interface FitContext extends Run {
  /** The group being fitted. With scope `corpus`, one made of all pages. */
  group: GroupInfo;
  /** The groups that the pages came in: just `group` with scope `group`. */
  groups: Group[];
  /** Those of the step's `pins` that could be found, whether or not the corpus still has them. */
  pinned: Page[];
  inputs: Upstream[];
  folders: Folders;
}

/** A page that throws fails alone. */
export type Outcome<Result> = { result: Result; error?: undefined } | { error: string; result?: undefined };

export interface ReportContext<Params, Model> {
  params: Params;
  fitted: Fitted<Model>[];
  /** The groups that the pages came in. */
  groups: Group<PageInfo>[];
  /** Appends a row to one of the step's tables. Rows go to disk, so a report need keep none. */
  emit: (table: string, row: Row) => void;
  folders: Folders;
}

/** Folds the pages' results, in page order, into tables and a summary. */
export interface Report<Model, Result, Summary> {
  add?(page: PageInfo, result: Result, from: Fitted<Model>): void;
  /** Called for a page that threw, in place of `add`. The runner also counts and lists it. */
  addFailure?(page: PageInfo, error: string): void;
  finish(): Findings<Summary> | Promise<Findings<Summary>>;
}

export interface Findings<Summary> {
  /** One plain sentence: "3 templates cover 412 of 430 pages." */
  headline: string;
  /** All that the cell needs to draw, apart from tables and queries. Keep it under a few megabytes. */
  summary: Summary;
  /** By the names given to `emit`. The first is the one exported by default. */
  tables?: Record<string, TableInfo>;
  /** Drift and failed checks, a sentence each. Any of them makes a command exit with status 3. */
  alarms?: string[];
  /** The groups for the cells below, by page id, if they are not those that came in. Pages may be left out. */
  groups?: Group<string>[];
}

export interface QueryContext<Params, Model> {
  params: Params;
  fitted: Fitted<Model, Page>[];
  pinned: Page[];
  inputs: Upstream[];
  folders: Folders;
  /** Any of the cell's pages by id. Their trees stay warm from one query to the next. */
  page: (id: string) => Page;
}

/** A quick question about a finished cell, such as "which spans does this peak tint on this page?". */
export interface Query<Params, Model, Args, Answer> {
  args: ZodType<Args>;
  answer(args: Args, context: QueryContext<Params, Model>): Answer | Promise<Answer>;
}

/**
 * Params, Model, Result and Summary are plain JSON: they cross threads and are cached.
 * Equal inputs give equal outputs, so whatever is random is seeded.
 */
export interface Step<Params = unknown, Model = unknown, Result = unknown, Summary = unknown, FitParams = Params> {
  /** Raise it when equal inputs would give other results. */
  version: number;
  /** Stored in notebooks. `{}` must parse, to the defaults of a new cell. */
  params: ZodType<Params>;
  /** Whether `fit` runs once a group, or once on all pages. */
  scope: 'group' | 'corpus';
  /** Set if `fit` or a query reads `inputs`. Without it a model is reused whenever its pages are the same. */
  readsInputs?: boolean;
  /** True for parameters with which it uses the network: it then runs only when the user asks. */
  manual?(params: Params): boolean;
  /** Pages that outlive a change of corpus, and that an exported notebook carries. */
  pins?(params: Params): Pin[];
  /**
   * The part of the parameters that a group's model depends on, which is what `fit` receives.
   * A change to any other part reuses the model and the pages' results, and runs only `report`.
   */
  fitParams?(params: Params, group: Group<PageInfo>, inputs: Upstream<PageInfo>[]): FitParams;
  /** Pages are lazy and may number millions: sample them, or go through `streamPages`. */
  fit(pages: Page[], params: FitParams, context: FitContext): Model | Promise<Model>;
  /** Pure. A thread gets the same model object for many pages, so a WeakMap on it can hold compiled forms. */
  apply?(model: Model, page: Page): Result | Promise<Result>;
  /** Set if `apply` does not read its model, so that a page's result outlives any change to the other pages. */
  appliesAlone?: boolean;
  report(context: ReportContext<Params, Model>): Report<Model, Result, Summary>;
  queries?: Record<string, Query<Params, Model, unknown, unknown>>;
}

/** Infers a step's types from its parts. */
export function defineStep<Params, Model, Result, Summary, FitParams = Params, Queries = object>(
  step: Omit<Step<Params, Model, Result, Summary, FitParams>, 'queries'> & { queries?: Queries },
): Omit<Step<Params, Model, Result, Summary, FitParams>, 'queries'> & { queries?: Queries } {
  return step;
}

/** Infers a query's arguments from their schema. Annotate `context` with the step's Params and Model. */
export function defineQuery<Params, Model, Args, Answer>(
  args: ZodType<Args>,
  answer: (args: Args, context: QueryContext<Params, Model>) => Answer | Promise<Answer>,
): Query<Params, Model, Args, Answer> {
  return { args, answer };
}
