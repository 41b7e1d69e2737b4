import path from 'node:path';
import * as z from 'zod';
import {
  crawlWeb,
  replayCrawls,
  teachTopic,
  type CrawledPage,
  type CrawlLog,
  type StrategyName,
} from '../../crawl/index.ts';
import { CRAWL_DEFAULTS, CRAWL_ENDINGS } from '../../crawl/settings.ts';
import { STRATEGY_NAMES, STRATEGY_TITLES } from '../../crawl/strategies/strategy.ts';
import type { TopicExample } from '../../crawl/topics/topic.ts';
import type { Column } from '../../export/table.ts';
import type { Page } from '../../page/page.ts';
import { maxBy, sumBy } from '../../support/collections.ts';
import { InputError } from '../../support/errors.ts';
import { hashOfJson } from '../../support/hash.ts';
import { counted } from '../../support/strings.ts';
import { defineStep, type FitContext } from '../step.ts';

const params = z.object({
  /** `list` fetches the addresses alone, `form` asks a search form, and `replay` uses the cell's input in place of the web. */
  mode: z.enum(['crawl', 'list', 'form', 'replay']).default('crawl'),
  /** Addresses; in a replay, pages' names will do. */
  starts: z.array(z.string()).default([]),
  words: z.array(z.string()).default([]),
  strategy: z.enum(STRATEGY_NAMES).default(CRAWL_DEFAULTS.strategy),
  limit: z.int().min(1).default(CRAWL_DEFAULTS.limit),
  delay: z.int().min(0).max(3600_000).default(CRAWL_DEFAULTS.delay),
  anyHost: z.boolean().default(false),
  keywords: z.array(z.string()).default([]),
  /** The topic tree's nodes, as paths. */
  topics: z.array(z.object({ path: z.string(), good: z.boolean() })).default([]),
  /** Pages of the cell's input, by name, and crawled pages, by address, with their topics. */
  examples: z.array(z.object({ page: z.string(), topic: z.string() })).default([]),
  corrections: z.array(z.object({ page: z.string(), topic: z.string() })).default([]),
  /** Runs with the same value and the same starts go on from each other. */
  archive: z.string().default(''),
});

type Params = z.infer<typeof params>;

interface Model extends Partial<Omit<CrawlLog, 'pages'>> {
  file?: string;
  focused: boolean;
  crawls: { strategy: StrategyName; pages: (CrawledPage & { id?: string })[] }[];
}

function topicOf({ examples: placed, topics, keywords }: Params, context: FitContext, corrected: TopicExample[] = []) {
  // Unplaced pages count as "other", which is fair only on the sites that the user has looked at.
  const names = new Set(placed.map(({ page }) => page));
  const examples = context.groups
    .filter(({ pages }) => pages.some(({ name }) => names.has(name)))
    .flatMap(({ pages }) => pages);
  const present = new Set(examples.map(({ name }) => name));
  const wanted = topics.filter(({ good }) => good).map((topic) => topic.path);
  return teachTopic(
    { examples, topics: placed.filter(({ page }) => present.has(page)), wanted, keywords },
    context,
    corrected,
  );
}

async function replay(pages: Page[], params: Params, context: FitContext): Promise<Model> {
  if (!pages.length)
    throw new InputError('A replay needs saved pages that link to each other. Add them to the corpus above.');
  const topic = topicOf(params, context);
  if (!topic.isFocused)
    throw new InputError('Say what is wanted, by keywords or by example pages, and the strategies can be compared.');
  return {
    focused: true,
    crawls: await replayCrawls(pages, { ...context, topic, starts: params.starts, limit: params.limit }),
  };
}

async function collect(params: Params, context: FitContext): Promise<Model> {
  const { mode, starts, strategy, limit, delay, anyHost, corrections } = params;
  const words = mode === 'form' ? params.words : [];
  if (mode === 'form' && !words.length) throw new InputError('Give the words to search for.');
  const file = path.join(
    context.folders.data,
    'crawls',
    `crawl-${hashOfJson([params.archive, starts, words]).slice(0, 12)}.warc.gz`,
  );
  const { savedDocuments } = await import('../../crawl/web/live-web.ts');
  const saved = await savedDocuments(
    file,
    corrections.map(({ page }) => page),
  );
  const corrected = saved.map((document) => ({
    document,
    topic: corrections.findLast(({ page }) => page === document.url)!.topic,
  }));
  const topic = topicOf(params, context, corrected);
  const { signal, progress } = context;
  const { pages, ...log } = await crawlWeb(starts, file, {
    strategy,
    limit,
    delay,
    anyHost,
    words,
    follow: mode === 'crawl',
    topic,
    signal,
    progress,
  });
  for (const page of pages) {
    const said = corrected.find(({ document }) => document.url === page.url)?.topic;
    if (said !== undefined)
      Object.assign(page, { topic: said, wanted: topic.isWanted(said), relevance: Number(topic.isWanted(said)) });
  }
  return { ...log, file, focused: topic.isFocused, crawls: [{ strategy, pages }] };
}

const countWanted = (pages: CrawledPage[]) => sumBy(pages, ({ wanted }) => Number(wanted));

function headlineOf({ crawls, focused, ended }: Model): string {
  const [{ pages }] = crawls;
  if (ended)
    return `${counted(pages.length, 'page')} saved${focused ? `, ${countWanted(pages)} of them on the topic` : ''}. ${CRAWL_ENDINGS[ended]}`;
  const third = Math.ceil(Math.max(...crawls.map((crawl) => crawl.pages.length)) / 3);
  const foundBy = (crawl?: Model['crawls'][number]) => countWanted(crawl?.pages.slice(0, third) ?? []);
  const [best, plain] = [maxBy(crawls, foundBy)!, crawls.find(({ strategy }) => strategy === 'breadth-first')];
  return `In the first ${counted(third, 'fetch', 'fetches')}, ${STRATEGY_TITLES[best.strategy]} finds ${counted(foundBy(best), 'page')} on the topic, against ${foundBy(plain)} in breadth-first order.`;
}

export default defineStep({
  version: 1,
  params,
  scope: 'corpus',
  manual: ({ mode }) => mode !== 'replay',
  fit: (pages, params, context) =>
    params.mode === 'replay' ? replay(pages, params, context) : collect(params, context),
  report: ({ fitted: [{ model }], emit }) => ({
    finish() {
      const { crawls, focused, file, problems = [] } = model;
      for (const { strategy, pages } of crawls) {
        pages.forEach(({ id, url, title, topic, relevance }, index) => {
          const cells = {
            strategy: STRATEGY_TITLES[strategy],
            fetch: index + 1,
            title,
            topic,
            relevance: Math.round(relevance * 100) / 100,
            url,
          };
          emit('pages', { page: id, cells });
        });
      }
      for (const problem of problems) emit('problems', { cells: problem });
      const columns: Column[] = [
        { id: 'strategy', label: 'Strategy', hidden: crawls.length === 1 },
        { id: 'fetch', label: 'Fetch', type: 'number' },
        { id: 'title', label: 'Title' },
        { id: 'topic', label: 'Topic', hidden: !focused },
        { id: 'relevance', label: 'Relevance', type: 'number', hidden: !focused },
        { id: 'url', label: 'URL', type: 'url' },
      ];
      const harvestOf = (pages: CrawledPage[], found = 0) => pages.map(({ wanted }) => (found += Number(wanted)));
      return {
        headline: headlineOf(model),
        summary: {
          file,
          focused,
          harvests: crawls.map(({ strategy, pages }) => ({ strategy, found: harvestOf(pages) })),
        },
        tables: {
          pages: { title: 'Crawled pages', columns },
          problems: {
            title: 'Skipped addresses',
            columns: [
              { id: 'problem', label: 'Why' },
              { id: 'url', label: 'URL', type: 'url' as const },
            ],
          },
        },
      };
    },
  }),
});
