'use client';

import { useQuery } from '@tanstack/react-query';
import { FileQuestionMark } from 'lucide-react';
import Link from 'next/link';
import { useSearchParams } from 'next/navigation';
import type { StoredNotebook } from '@/lib/server/protocol.ts';
import { apiUrl, request } from '../app/api.ts';
import { AppBar } from '../app/app-bar.tsx';
import { Empty, Spinner } from '../ui/index.ts';
import { Notebook } from './notebook.tsx';

export function NotebookRoute() {
  const id = useSearchParams().get('id') ?? '';
  const { data, error, failureReason } = useQuery({
    queryKey: ['notebook', id],
    queryFn: () => request<StoredNotebook>(apiUrl('notebooks', id || 'none')),
    gcTime: 0,
  });
  if (data) return <Notebook key={id} stored={data} />;
  return (
    <>
      <AppBar />
      <main className="grid min-h-[60vh] place-items-center">
        {error ? (
          <Empty
            icon={FileQuestionMark}
            title="This notebook could not be opened"
            action={
              <Link href="/" className="link">
                See all notebooks
              </Link>
            }
          >
            {error.message}
          </Empty>
        ) : (
          <Spinner label={failureReason?.message ?? 'Opening the notebook…'} />
        )}
      </main>
    </>
  );
}
