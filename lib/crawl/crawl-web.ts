import type { Page } from '../page/page.ts';
import { InputError } from '../support/errors.ts';
import type { Run } from '../support/run.ts';
import { crawl, type CrawlLog, type CrawlPlan } from './crawl.ts';
import { CRAWL_DEFAULTS, type CrawlSettings } from './settings.ts';
import { searchUrls } from './search-form.ts';
import { Topic } from './topics/topic.ts';
import { siteOfUrl, startUrl } from './urls.ts';
import { AddressGuard, type Resolver } from './web/address-guard.ts';
import { LiveWeb } from './web/live-web.ts';

export interface WebCrawlOptions extends Partial<CrawlSettings>, Run {
  topic?: Topic;
  /** In place of the system's DNS. */
  resolver?: Resolver;
}

/** Crawls from these addresses into a `.warc.gz` file. If the file holds an earlier run of it, the crawl goes on from there. */
export async function crawlWeb(urls: string[], file: string, options: WebCrawlOptions = {}): Promise<CrawlLog> {
  const given = Object.fromEntries(Object.entries(options).filter(([, value]) => value !== undefined));
  const { strategy, limit, delay, follow, anyHost, minutes, timeout, maxMegabytes, words } = {
    ...CRAWL_DEFAULTS,
    ...given,
  };
  const { topic = new Topic({ examples: [], wanted: [], keywords: [] }), resolver, signal } = options;
  const starts = urls.map(startUrl);
  if (!starts.length) throw new InputError('give at least one address to start from');
  const plan: CrawlPlan = {
    starts,
    strategy,
    topic,
    limit,
    follow,
    anyHost,
    deadline: performance.now() + minutes * 60_000,
  };
  const results: string[] = [];
  const findForm = (page: Page, url: string) => void (results.length || results.push(...searchUrls(page, url, words)));
  const guard = new AddressGuard(starts, resolver);
  const web = new LiveWeb(file, {
    guard,
    delay,
    signal,
    timeout: timeout * 1000,
    maxBytes: maxMegabytes * 1e6,
    onPage: words.length ? findForm : undefined,
  });
  try {
    if (!words.length) return await crawl(plan, web, options);
    const { problems } = await crawl({ ...plan, follow: false }, web, options);
    if (!results.length)
      throw new InputError(`${starts[0]}: ${problems[0]?.problem ?? 'it has no search form that uses GET'}`);
    if (!anyHost && !starts.some((start) => siteOfUrl(start) === siteOfUrl(results[0]))) {
      throw new InputError(
        `${starts[0]}: its search form is on another host, ${new URL(results[0]).host}. Allow any host to use it.`,
      );
    }
    return await crawl({ ...plan, starts: [...starts, ...results], follow: false }, web, options);
  } finally {
    await web.close();
  }
}
