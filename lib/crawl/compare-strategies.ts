import type { Page } from '../page/page.ts';
import { mostCommon } from '../support/collections.ts';
import { checkpoint, type Run } from '../support/run.ts';
import { crawl, type CrawledPage } from './crawl.ts';
import { readSaved, savedUrls, savedWeb } from './replay.ts';
import { STRATEGY_NAMES, STRATEGY_TITLES, type StrategyName } from './strategies/strategy.ts';
import type { Topic } from './topics/topic.ts';

export interface ReplayOptions extends Run {
  /** The names or addresses of the pages to start from. By default, the page that has most links to it. */
  starts?: string[];
  topic: Topic;
  strategies?: StrategyName[];
  limit?: number;
}

export interface Replay {
  strategy: StrategyName;
  /** In the order fetched. `page` is the saved page's name. */
  pages: (CrawledPage & { page: string; id: string })[];
}

/** Runs each strategy over saved pages as if they were the web. No connection is made. */
export async function replayCrawls(pages: readonly Page[], options: ReplayOptions): Promise<Replay[]> {
  const { topic, limit = pages.length, signal } = options;
  const strategies = options.strategies ?? STRATEGY_NAMES.filter((name) => topic.isTaught || name !== 'context-graph');
  const saved = readSaved(pages, options);
  const byUrl = new Map(saved.map(({ page, document }) => [document.url, page]));
  const starts = options.starts?.length
    ? savedUrls(saved, options.starts)
    : [
        mostCommon(
          saved.flatMap(({ document }) => document.links.map(({ url }) => url)).filter((url) => byUrl.has(url)),
        ) ?? saved[0].document.url,
      ];
  const replays: Replay[] = [];
  for (const strategy of strategies) {
    checkpoint(options, `Replaying: ${STRATEGY_TITLES[strategy]}`, replays.length, strategies.length);
    const log = await crawl({ starts, strategy, topic, limit, follow: true, anyHost: true }, savedWeb(saved), {
      signal,
    });
    replays.push({
      strategy,
      pages: log.pages.map((page) => ({ ...page, page: byUrl.get(page.url)!.name, id: byUrl.get(page.url)!.id })),
    });
  }
  return replays;
}
