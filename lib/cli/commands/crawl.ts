import { Option, type Command } from 'commander';
import * as z from 'zod';
import { crawlWeb, teachTopic, type Teaching } from '../../crawl/index.ts';
import { CRAWL_DEFAULTS, CRAWL_ENDINGS, type CrawlSettings } from '../../crawl/settings.ts';
import { STRATEGY_NAMES } from '../../crawl/strategies/strategy.ts';
import { startUrl } from '../../crawl/urls.ts';
import { decode } from '../../page/decode.ts';
import { InputError, messageOf } from '../../support/errors.ts';
import { readUserFile } from '../../support/files.ts';
import { jsonItems } from '../../support/json-lines.ts';
import { counted } from '../../support/strings.ts';
import { validate } from '../../support/versioned-json.ts';
import { commaList, repeated, wholeNumber } from '../options.ts';
import { writeLines } from '../output.ts';
import { warn } from '../terminal.ts';
import { withWorkspace } from '../with-workspace.ts';

interface CrawlOptions extends CrawlSettings {
  out: string;
  urls?: string;
  examples?: string[];
  topics?: string;
  want?: string[];
  keywords?: string[];
}

const topicLine = z.object({ page: z.string(), topic: z.string() });
const textOfFile = (file: string) => decode(readUserFile(file), { markup: false }).text;

function listedUrls(file: string): string[] {
  return textOfFile(file)
    .split('\n')
    .flatMap((line, index) => {
      try {
        return /^\s*[^\s#]/.test(line) ? startUrl(line) : [];
      } catch (error) {
        throw new InputError(`${file}, line ${index + 1}: ${messageOf(error)}`);
      }
    });
}

export default function define(command: Command): void {
  command
    .description('collect pages into a WARC file, going on from where it ends if it exists')
    .argument('[urls...]', 'where to start')
    .requiredOption('--out <file.warc.gz>', 'the file to write')
    .option('--urls <file>', 'more addresses, one a line')
    .option('--no-follow', 'fetch the given addresses alone')
    .option('--words <list>', "fetch the result page of the start page's search form for each word", commaList)
    .addOption(
      new Option('--strategy <name>', 'the order of the crawl')
        .choices(STRATEGY_NAMES)
        .default(CRAWL_DEFAULTS.strategy),
    )
    .option('--examples <input>', 'saved pages to learn the topic from; may be given several times', repeated)
    .option('--topics <file>', 'JSON Lines of {page, topic} for some of the examples')
    .option('--want <topics>', 'the good nodes of the topic tree', commaList)
    .option('--keywords <list>', 'what wanted pages say', commaList)
    .option('--limit <n>', 'the most pages', wholeNumber(1), CRAWL_DEFAULTS.limit)
    .option('--delay <ms>', 'the pause between requests to a host', wholeNumber(0, 3600_000), CRAWL_DEFAULTS.delay)
    .option('--minutes <n>', 'the most time', wholeNumber(1), CRAWL_DEFAULTS.minutes)
    .option('--timeout <seconds>', 'the most time for a request', wholeNumber(1, 3600), CRAWL_DEFAULTS.timeout)
    .option('--max-megabytes <n>', 'the most size for a page', wholeNumber(1, 50), CRAWL_DEFAULTS.maxMegabytes)
    .option('--any-host', "follow links off the start addresses' hosts")
    .action((given: string[], options: CrawlOptions) => {
      const { examples = [], topics, want, keywords, out } = options;
      const listed = options.urls ? listedUrls(options.urls) : [];
      if (!given.length && !options.urls) command.error('error: give addresses to start from, or --urls');
      if (!/\.warc\.gz$/i.test(out)) command.error('error: --out must end in .warc.gz');
      if (![0, 3].includes([examples[0], topics, want].filter(Boolean).length))
        command.error('error: --examples, --topics and --want go together');
      const placed = topics
        ? jsonItems(textOfFile(topics), topics).map(({ value, where }) => validate(topicLine, value, where))
        : [];

      return withWorkspace(examples, { threads: 1 }, async (workspace) => {
        const teaching: Teaching = { examples: workspace.pages(), topics: placed, wanted: want, keywords };
        const topic = teachTopic(teaching, workspace.run);
        const { pages, problems, resumed, ended } = await crawlWeb([...given, ...listed], out, {
          ...options,
          ...workspace.run,
          topic,
        });
        for (const { url, problem } of problems) warn(`skipped ${url}: ${problem}`);
        if (!pages.length) throw new InputError('no page could be fetched');
        await writeLines({}, async (print) => {
          for (const { url, title, ...judgement } of pages)
            await print({ page: url, title, ...(topic.isFocused && judgement) });
        });
        warn(
          `${out} holds ${counted(pages.length, 'page')}${resumed ? `, ${resumed} of them from before` : ''}. ${CRAWL_ENDINGS[ended]}`,
        );
      });
    });
}
