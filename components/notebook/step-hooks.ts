/** How a cell reads its own result in detail. */
import { keepPreviousData, useQuery, type QueryKey } from '@tanstack/react-query';
import type { ResultPage } from '@/lib/server/protocol.ts';
import type { Outcome } from '@/lib/steps/step.ts';
import type { QueryAnswer, QueryArgs, QueryName, ResultOf } from '@/lib/steps/step-types.ts';
import { apiUrl, request } from '../app/api.ts';
import { useCell } from './context.ts';

const NO_PAGES: ResultPage[] = [];

interface ReadOptions {
  /** Another cell's `result.key`, in place of the enclosing cell's. */
  resultKey?: string;
  /** Keeps the last answer while one to other arguments loads. Not for spans, which would land on the wrong page. */
  keepPrevious?: boolean;
}

/** While the same question is put to a new result, the old answer stays, so that nothing blinks on a rerun. */
function useResultPart<Answer>(
  path: string[] | undefined,
  body: unknown,
  { resultKey, keepPrevious }: ReadOptions = {},
) {
  const own = useCell().result?.key;
  const key = resultKey ?? own;
  const question = JSON.stringify([path, body]);
  const keepIfSameQuestion = <Data>(previous: Data, query?: { queryKey: QueryKey }) =>
    query?.queryKey[2] === question ? previous : undefined;
  return useQuery<Answer>({
    queryKey: ['result', key, question],
    queryFn: ({ signal }) => request<Answer>(apiUrl('results', key ?? '', ...(path ?? [])), { body, signal }),
    enabled: key !== undefined && path !== undefined,
    placeholderData: keepPrevious && path ? keepPreviousData : keepIfSameQuestion,
  });
}

/** The pages that came into the enclosing cell; none while they load. */
export function useCellPages(options?: ReadOptions): ResultPage[] {
  return useResultPart<ResultPage[]>(['pages'], undefined, options).data ?? NO_PAGES;
}

/** Hooks that know a step's types: `export const { useStepQuery } = stepHooks<typeof step>()`. */
export function stepHooks<S>() {
  return {
    useCell: () => useCell<S>(),
    /** Asks one of the step's queries. Nothing is asked while `args` is undefined. */
    useStepQuery<Name extends QueryName<S>>(name: Name, args: QueryArgs<S, Name> | undefined, options?: ReadOptions) {
      return useResultPart<QueryAnswer<S, Name>>(args === undefined ? undefined : ['queries', name], args, options);
    },
    /** What `apply` gave for a page. */
    usePageOutcome(page: string | undefined, options?: ReadOptions) {
      return useResultPart<Outcome<ResultOf<S>>>(page === undefined ? undefined : ['pages', page], undefined, options);
    },
    /** The same as `useStepQuery`, for an event handler. */
    askQuery<Name extends QueryName<S>>(resultKey: string, name: Name, args: QueryArgs<S, Name>) {
      return request<QueryAnswer<S, Name>>(apiUrl('results', resultKey, 'queries', name), { body: args });
    },
  };
}
