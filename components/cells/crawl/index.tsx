import { Globe, Library } from 'lucide-react';
import { STRATEGY_TITLES } from '@/lib/crawl/strategies/strategy.ts';
import type step from '@/lib/steps/crawl/step.ts';
import { DataTable } from '../../data-table/index.ts';
import { useImport } from '../../importer/use-import.ts';
import { defineCell, useNotebook, type BodyProps } from '../../notebook/index.ts';
import { Button, Callout, Disclosure } from '../../ui/index.ts';
import { HarvestChart } from './harvest-chart.tsx';
import { Settings } from './settings.tsx';
import { placeUnder, topicActions } from './topic-editor.tsx';

function Body({ cell, params, setParams, result, state }: BodyProps<typeof step>) {
  const { file, focused, harvests } = result.summary;
  const notebook = useNotebook();
  const importing = useImport(({ id }) =>
    notebook.addCell(
      { step: 'corpus', title: 'Crawled pages', params: { imports: [id] }, after: cell.id },
      'Use the crawled pages',
    ),
  );
  const skipped = result.tables.problems.rows;
  const correct = topicActions(params.topics, (rows, topic) =>
    setParams(
      ({ corrections }) => ({
        corrections: placeUnder(
          corrections,
          rows.map(({ cells }) => String(cells.url)),
          topic,
        ),
      }),
      `Correct a topic to ${topic}`,
    ),
  );
  return (
    <>
      {focused && state.status !== 'running' && (
        <HarvestChart series={harvests.map(({ strategy, found }) => ({ label: STRATEGY_TITLES[strategy], found }))} />
      )}
      {importing.error && <Callout tone="danger">{importing.error}</Callout>}
      <DataTable
        table="pages"
        maxRows={8}
        rowActions={file ? correct : undefined}
        toolbar={
          file &&
          result.tables.pages.rows > 0 && (
            <Button
              variant="primary"
              icon={Library}
              busy={importing.progress !== undefined}
              onClick={() => importing.start({ paths: [file] })}
            >
              Use as a corpus
            </Button>
          )
        }
      />
      {skipped > 0 && (
        <Disclosure title={`Skipped addresses · ${skipped}`}>
          <DataTable table="problems" maxRows={6} />
        </Disclosure>
      )}
    </>
  );
}

export default defineCell<typeof step>({
  title: 'Crawl',
  description: 'Collect pages from the web, steering towards a topic.',
  icon: Globe,
  inputs: ['corpus'],
  theory: (
    <>
      <p>
        A focused crawler judges each page that it fetches, and follows the most promising link next. Hard focus, soft
        focus and the distiller are from Chakrabarti, van den Berg and Dom’s “Focused Crawling”, and the context graph
        from Diligenti and others’ “Focused Crawling Using Context Graphs”. Learning, the default, also reads anchors
        and sees how a link’s siblings turned out.
      </p>
      <p>
        The harvest rate is the share of fetched pages that the classifier takes to be on the topic. The crawler obeys
        robots.txt, pauses between requests, and stays on the hosts that you name.
      </p>
    </>
  ),
  command: ({ params: { mode, starts, words, strategy, limit, delay, anyHost, keywords, examples, topics } }) => [
    'crawl',
    ...(mode !== 'replay' && starts.length ? starts : ['https://example.com/']),
    ...['--out', 'pages.warc.gz', '--strategy', strategy, '--limit', String(limit), '--delay', String(delay)],
    ...(mode === 'list' ? ['--no-follow'] : []),
    ...(mode === 'form' ? ['--words', words.join()] : []),
    ...(anyHost ? ['--any-host'] : []),
    ...(keywords.length ? ['--keywords', keywords.join()] : []),
    ...(examples.length
      ? [
          '--examples',
          'pages/',
          '--topics',
          'topics.jsonl',
          '--want',
          topics.flatMap(({ path, good }) => (good ? path : [])).join(),
        ]
      : []),
  ],
  Controls: Settings,
  Body,
});
