import type { WebCrawlOptions } from './crawl-web.ts';
import type { CrawlLog } from './crawl.ts';

export { replayCrawls, type Replay, type ReplayOptions } from './compare-strategies.ts';
export type { WebCrawlOptions } from './crawl-web.ts';
export type { CrawledPage, CrawlLog } from './crawl.ts';
export type { StrategyName } from './strategies/strategy.ts';
export { teachTopic, type Teaching } from './topics/teach.ts';

/** Crawls from these addresses into a `.warc.gz` file, going on from where that file ends. */
export async function crawlWeb(urls: string[], file: string, options?: WebCrawlOptions): Promise<CrawlLog> {
  return (await import('./crawl-web.ts')).crawlWeb(urls, file, options);
}
