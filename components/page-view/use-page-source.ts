import { useQuery } from '@tanstack/react-query';
import type { PageSource } from '@/lib/server/protocol.ts';
import { apiUrl, request } from '../app/api.ts';

/** A page's name, address, hash and source text. */
export function usePageSource(page: string | undefined) {
  return useQuery({
    queryKey: ['page', page],
    queryFn: ({ signal }) => request<PageSource>(apiUrl('pages', page ?? ''), { signal }),
    enabled: page !== undefined,
  });
}
