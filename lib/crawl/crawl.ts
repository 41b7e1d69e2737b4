/** The loop that every strategy runs in, over the web or over a saved corpus. */
import type { Run } from '../support/run.ts';
import type { Document, Link } from './document.ts';
import { createStrategy } from './strategies/index.ts';
import type { StrategyName } from './strategies/strategy.ts';
import type { Judgement, Topic } from './topics/topic.ts';
import { calendarOf, siteOfUrl } from './urls.ts';

/** What asking for an address came to. */
export type Answer = { url: string } & ({ document: Document } | { redirect: string } | { problem: string });

export interface PageSource {
  /** What earlier runs of this crawl got, in order. None of it is asked for again. */
  earlier?: AsyncIterable<Answer>;
  get(url: string): Answer | Promise<Answer>;
  /** Where it is known without asking that an address has no page. */
  lacks?(url: string): boolean;
}

export interface CrawlPlan {
  starts: string[];
  strategy: StrategyName;
  topic: Topic;
  /** In pages, those of earlier runs included. */
  limit: number;
  /** False to fetch the start addresses alone. */
  follow: boolean;
  /** Whether links and redirects may lead off the start addresses' hosts. */
  anyHost: boolean;
  /** On the clock of `performance.now()`. */
  deadline?: number;
}

export interface CrawledPage extends Judgement {
  url: string;
  title: string;
}

export interface CrawlLog {
  pages: CrawledPage[];
  problems: { url: string; problem: string }[];
  /** How many of the pages came from earlier runs. */
  resumed: number;
  ended: 'limit' | 'time' | 'errors' | 'exhausted';
}

const MOST_REDIRECTS = 5;
/** How many pages in a row may each be reached from the last by changing a date. */
const MOST_CALENDAR_STEPS = 24;
/** A site that answers nothing but errors must not be asked for ever. */
const PROBLEMS_A_PAGE = 3;

export async function crawl(plan: CrawlPlan, source: PageSource, run: Run = {}): Promise<CrawlLog> {
  const state = new CrawlState(plan, source);
  const { log } = state;
  for await (const answer of source.earlier ?? []) state.take(answer, answer.url);
  log.resumed = log.pages.length;
  const earlierProblems = log.problems.length;
  for (;;) {
    run.signal?.throwIfAborted();
    run.progress?.({ stage: 'Crawling', done: log.pages.length, total: plan.limit, detail: state.harvest });
    if (log.pages.length >= plan.limit) return { ...log, ended: 'limit' };
    if (performance.now() > (plan.deadline ?? Infinity)) return { ...log, ended: 'time' };
    if (log.problems.length - earlierProblems > PROBLEMS_A_PAGE * Math.max(plan.limit, 10))
      return { ...log, ended: 'errors' };
    const url = state.next();
    if (url === undefined) return log;
    state.take(await source.get(url), url);
  }
}

class CrawlState {
  readonly log: CrawlLog = { pages: [], problems: [], resumed: 0, ended: 'exhausted' };
  /** After each page, how many were wanted so far. */
  readonly harvest: number[] = [];
  private readonly strategy;
  private readonly sites: Set<string>;
  /** Redirects' targets and the start addresses, last first. They go before the strategy's choices. */
  private readonly urgent: string[];
  private readonly asked = new Set<string>();
  private readonly fingerprints = new Set<string>();
  private readonly redirects = new Map<string, { from: string; count: number }>();
  private readonly calendarSteps = new Map<string, number>();

  constructor(
    private readonly plan: CrawlPlan,
    private readonly source: PageSource,
  ) {
    this.strategy = createStrategy(plan.strategy, plan.topic, plan.starts);
    this.sites = new Set(plan.starts.map(siteOfUrl));
    this.urgent = plan.starts.toReversed();
  }

  next(): string | undefined {
    for (;;) {
      const url = this.urgent.pop() ?? this.strategy.next();
      if (url === undefined || !this.asked.has(url)) return url;
    }
  }

  take(answer: Answer, url: string): void {
    this.asked.add(url);
    const { from = url, count = 0 } = this.redirects.get(url) ?? {};
    if ('document' in answer) return this.visit(answer.document, from);
    const complain = (problem: string) => void this.log.problems.push({ url: from, problem });
    if ('problem' in answer) return complain(answer.problem);
    const { redirect } = answer;
    if (count >= MOST_REDIRECTS) return complain(`it redirects more than ${MOST_REDIRECTS} times`);
    if (!this.isInScope(redirect)) return complain(`it redirects to another host: ${redirect}`);
    if (redirect === from || redirect === url) return complain('it redirects to itself');
    this.redirects.set(redirect, { from, count: count + 1 });
    this.urgent.push(redirect);
  }

  private visit(document: Document, asked: string): void {
    const judgement = this.plan.topic.judge(document);
    this.log.pages.push({ url: document.url, title: document.title, ...judgement });
    this.harvest.push((this.harvest.at(-1) ?? 0) + Number(judgement.wanted));
    const follows = this.plan.follow && !this.fingerprints.has(document.fingerprint);
    this.fingerprints.add(document.fingerprint);
    const isFresh = (link: Link) =>
      !this.asked.has(link.url) && this.isInScope(link.url) && !this.isCalendarTrap(link.url, document.url);
    this.strategy.visited({ asked, document, judgement, fresh: follows ? document.links.filter(isFresh) : [] });
  }

  private isInScope(url: string): boolean {
    return (this.plan.anyHost || this.sites.has(siteOfUrl(url))) && !this.source.lacks?.(url);
  }

  /** A calendar offers the next month, or day, without end. Steps from one dated address to another are counted. */
  private isCalendarTrap(url: string, from: string): boolean {
    const [here, there] = [calendarOf(from), calendarOf(url)];
    if (!here || !there) return false;
    const steps = (this.calendarSteps.get(from) ?? 0) + 1;
    this.calendarSteps.set(url, Math.min(steps, this.calendarSteps.get(url) ?? steps));
    return there.isFarAhead || (steps > MOST_CALENDAR_STEPS && !this.hasOwnName(there.shape));
  }

  /** An article's address has its title after the date, and one article may lead to the next as long as it likes. */
  private hasOwnName(shape: string): boolean {
    return /0\/[^/?]*\p{L}{2}[-_][^/?]*\/?$/u.test(shape);
  }
}
