import type { StrategyName } from './strategies/strategy.ts';

export interface CrawlSettings {
  strategy: StrategyName;
  /** The most pages, those of earlier runs included. */
  limit: number;
  /** Milliseconds between requests to one host. */
  delay: number;
  /** False to fetch the given addresses alone. */
  follow: boolean;
  /** Whether links and redirects may lead off the given addresses' hosts. */
  anyHost: boolean;
  /** The most time for one run. */
  minutes: number;
  /** Seconds for one request. */
  timeout: number;
  /** For one page. */
  maxMegabytes: number;
  /** To type in the start page's search form, one result page each, in place of following links. */
  words: string[];
}

export const CRAWL_DEFAULTS: CrawlSettings = {
  strategy: 'learning',
  limit: 200,
  delay: 1000,
  follow: true,
  anyHost: false,
  minutes: 60,
  timeout: 30,
  maxMegabytes: 10,
  words: [],
};

export const CRAWL_ENDINGS = {
  limit: 'Raise the limit to go on.',
  time: 'Time ran out; run it again to go on.',
  errors: 'It stopped after too many errors.',
  exhausted: 'No link is left to follow.',
};
