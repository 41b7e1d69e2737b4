'use client';

import { useMutation, useQuery } from '@tanstack/react-query';
import { ArrowRight, FileUp, NotebookText, Plus } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { useEffect, useState } from 'react';
import type { ExampleListing, NewNotebook, NotebookListing, StoredNotebook } from '@/lib/server/protocol.ts';
import { apiUrl, notebookHref, request } from '../app/api.ts';
import { AppBar } from '../app/app-bar.tsx';
import { useCommands } from '../app/commands.ts';
import { Importer } from '../importer/importer.tsx';
import { Button, Callout, Spinner } from '../ui/index.ts';
import { NotebookList, NOTEBOOKS_KEY } from './notebook-list.tsx';
import { PeaksFigure } from './peaks-figure.tsx';

export function Home() {
  const router = useRouter();
  const [fileInput, setFileInput] = useState<HTMLInputElement | null>(null);
  const { data: notebooks = [], failureReason } = useQuery({
    queryKey: NOTEBOOKS_KEY,
    queryFn: () => request<NotebookListing[]>(apiUrl('notebooks')),
    staleTime: 0,
  });
  const { data: examples = [] } = useQuery({
    queryKey: ['examples'],
    queryFn: () => request<ExampleListing[]>(apiUrl('examples')),
  });
  const create = useMutation({
    mutationFn: (body: NewNotebook | File) =>
      request<StoredNotebook>(body instanceof File ? apiUrl('notebooks', 'import') : apiUrl('notebooks'), { body }),
    onSuccess: ({ id }) => router.push(notebookHref(id)),
  });
  useEffect(() => router.prefetch('/notebook'), [router]);
  const opening = create.isPending || create.isSuccess ? create.variables : undefined;
  const buttons = [
    { label: 'Import a notebook', icon: FileUp, run: () => fileInput?.click() },
    { label: 'New notebook', icon: Plus, run: () => create.mutate({}) },
  ];
  useCommands([
    ...buttons,
    ...notebooks.map(({ id, title }) => ({
      label: `Open ${title}`,
      icon: NotebookText,
      run: () => router.push(notebookHref(id)),
    })),
    ...examples.map(({ id, title }) => ({
      label: `Example: ${title}`,
      icon: ArrowRight,
      run: () => create.mutate({ example: id }),
    })),
  ]);

  return (
    <>
      <AppBar />
      <main className="mx-auto flex max-w-5xl flex-col gap-10 px-6 pt-12 pb-24">
        <div className="flex items-end justify-between gap-10">
          <div className="max-w-lg">
            <h1 className="text-4xl leading-[1.12] font-semibold tracking-tight">
              Sites pour data into templates. <span className="text-accent">Take it back out.</span>
            </h1>
            <p className="mt-3 text-base text-muted">
              Drop in saved pages and leave with a clean table or clean text. No selectors to write, and nothing leaves
              this computer.
            </p>
          </div>
          <PeaksFigure />
        </div>
        {failureReason && <Callout tone="warn">{failureReason.message}</Callout>}
        <Importer onNotebookFile={create.mutate} onImported={({ id }) => create.mutateAsync({ imports: [id] })} />
        <section aria-labelledby="notebooks">
          <div className="mb-3 flex items-center gap-2">
            <h2 id="notebooks" className="mr-auto text-base font-semibold">
              Your notebooks
            </h2>
            {buttons.map(({ label, icon, run }) => (
              <Button key={label} size="sm" icon={icon} onClick={run}>
                {label}
              </Button>
            ))}
            <input
              ref={setFileInput}
              hidden
              type="file"
              accept=".json"
              aria-label="Notebook file"
              onChange={({ target }) => {
                if (target.files?.length) create.mutate(target.files[0]);
                target.value = '';
              }}
            />
          </div>
          {notebooks.length ? (
            <NotebookList notebooks={notebooks} />
          ) : (
            <p className="text-muted">None yet. Drop some pages above, or open an example.</p>
          )}
        </section>
        {examples.length > 0 && (
          <section aria-labelledby="examples">
            <h2 id="examples" className="mb-3 text-base font-semibold">
              Examples
            </h2>
            <div className="grid gap-3 sm:grid-cols-2 lg:grid-cols-3">
              {examples.map(({ id, title, description }) => (
                <button
                  key={id}
                  type="button"
                  disabled={opening !== undefined}
                  onClick={() => create.mutate({ example: id })}
                  className="group flex flex-col gap-1 rounded-xl border bg-surface p-4 text-left shadow-card transition-colors enabled:hover:border-accent"
                >
                  <span className="flex items-center justify-between gap-2 font-semibold">
                    {title}
                    {opening && 'example' in opening && opening.example === id ? (
                      <Spinner />
                    ) : (
                      <ArrowRight size={14} className="text-faint group-hover:text-accent" />
                    )}
                  </span>
                  <span className="text-muted">{description}</span>
                </button>
              ))}
            </div>
          </section>
        )}
      </main>
    </>
  );
}
