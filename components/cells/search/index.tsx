import { Globe, Pin, TextSearch, X } from 'lucide-react';
import { useDeferredValue, useState } from 'react';
import { parseQuery, QueryError, type TableQuery } from '@/lib/search/query.ts';
import type step from '@/lib/steps/search/step.ts';
import { DataTable } from '../../data-table/index.ts';
import { defineCell, PAGES_ARGUMENT, stepHooks, useNotebook, type BodyProps } from '../../notebook/index.ts';
import { Button, Callout, IconButton, Segmented, TextInput } from '../../ui/index.ts';
import { Answers } from './answers.tsx';
import { QueryGrid } from './query-grid.tsx';

const { useStepQuery } = stepHooks<typeof step>();

const FEW_ANSWERS = 3;
const MATCHINGS = [
  { value: 'exact', label: 'Whole cell' },
  { value: 'substring', label: 'Part of a cell' },
] as const;

function parsed(text: string): { query?: TableQuery; error?: QueryError } {
  try {
    return text.trim() ? { query: parseQuery(text) } : {};
  } catch (error) {
    if (error instanceof QueryError) return { error };
    throw error;
  }
}

function Body({ cell, params: { queries, matching }, setParams }: BodyProps<typeof step>) {
  const notebook = useNotebook();
  const [text, setText] = useState(queries.at(-1) ?? '');
  const [chosen, setChosen] = useState<{ text: string; answer?: number }>();
  const asked = useDeferredValue(text);
  const { query, error } = parsed(asked);
  const answer = chosen?.text === asked ? chosen.answer : undefined;
  const { data: found, error: failure } = useStepQuery('search', query && { query: asked, matching, answer }, {
    keepPrevious: true,
  });
  const keywords = query?.flat().filter((term) => term !== null) ?? [];
  const wantsAnswers = query?.flat().includes(null);
  const isScarce =
    query &&
    found &&
    (wantsAnswers ? found.answerCount : found.tableCount) < FEW_ANSWERS &&
    found.tableCount < FEW_ANSWERS;

  return (
    <>
      <div className="flex flex-wrap items-center gap-2">
        <TextInput
          label="Query"
          placeholder="'Oak':'Quercus', 'Elm':?"
          className="min-w-64 flex-1 font-mono"
          spellCheck={false}
          aria-invalid={error !== undefined}
          value={text}
          onChange={setText}
        />
        <Segmented
          label="Match"
          value={matching}
          options={MATCHINGS}
          onChange={(matching) => setParams({ matching }, 'Change how words match')}
        />
        <Button
          icon={Pin}
          disabled={!query || queries.includes(text)}
          onClick={() => setParams((now) => ({ queries: [...now.queries, text] }), `Keep the query ${text}`)}
        >
          Keep
        </Button>
      </div>
      {error && <Slip error={error} />}
      <QueryGrid text={text} query={parsed(text).query} onChange={setText} />
      {failure && <Callout tone="danger">{failure.message}</Callout>}
      {query && found && (
        <Answers found={found} chosen={answer} onChoose={(answer) => setChosen({ text: asked, answer })} />
      )}
      {isScarce && (
        <Callout
          action={
            <Button
              icon={Globe}
              onClick={() =>
                notebook.addCell(
                  { step: 'crawl', inputs: [], params: { keywords }, after: cell.id },
                  'Crawl for more tables',
                )
              }
            >
              Crawl for more
            </Button>
          }
        >
          {found.tableCount ? 'Few tables here' : 'No table here'} can answer this.
          {matching === 'exact' && ' “Part of a cell” may find more, and so may more pages.'}
        </Callout>
      )}
      {queries.length > 0 && (
        <section aria-label="Kept queries" className="flex flex-col gap-2">
          <div className="flex flex-wrap items-center gap-2">
            <span className="eyebrow">Kept</span>
            {queries.map((kept) => (
              <span key={kept} className="flex max-w-full items-center rounded-md bg-sunken">
                <button type="button" className="truncate py-1 pl-2 font-mono text-xs" onClick={() => setText(kept)}>
                  {kept}
                </button>
                <IconButton
                  size="sm"
                  icon={X}
                  label={`Drop ${kept}`}
                  onClick={() =>
                    setParams(
                      (now) => ({ queries: now.queries.filter((other) => other !== kept) }),
                      `Drop the query ${kept}`,
                    )
                  }
                />
              </span>
            ))}
          </div>
          <DataTable table="answers" maxRows={6} />
        </section>
      )}
    </>
  );
}

function Slip({ error: { query, index, problem } }: { error: QueryError }) {
  const [at = ' ', ...after] = query.slice(index);
  return (
    <p role="status" className="text-muted">
      <span className="mr-3 font-mono whitespace-pre-wrap text-ink">
        {query.slice(0, index)}
        <mark className="rounded-sm border-b-2 border-danger bg-danger-soft text-ink">{at}</mark>
        {after.join('')}
      </span>
      {problem[0].toUpperCase() + problem.slice(1)} here.
    </p>
  );
}

export default defineCell<typeof step>({
  title: 'Search',
  description: 'Ask the cells of all tables and lists by example.',
  icon: TextSearch,
  inputs: ['corpus'],
  theory: (
    <>
      <p>
        Words joined by <code>:</code> share a row, groups joined by <code>,</code> share columns, and <code>?</code>{' '}
        marks what you want. <code>‘Oak’</code> lists tables; <code>‘Oak’, ‘Elm’, ?</code> lists the rest of their
        column; and <code>‘Oak’:‘Quercus’, ‘Elm’:?</code> answers by analogy. An answer ranks by how many tables give
        it.
      </p>
      <p>
        A table is any repeated structure, lists and cards included. The method is Noguchi and Hirokawa’s “Table Search
        on the Web”.
      </p>
    </>
  ),
  command: ({ params: { queries, matching } }) => [
    'search',
    PAGES_ARGUMENT,
    ...(queries.length ? queries : ["'word'"]).flatMap((query) => ['--query', query]),
    ...(matching === 'substring' ? ['--substring'] : []),
  ],
  Body,
});
