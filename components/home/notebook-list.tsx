import { useMutation, useQueryClient } from '@tanstack/react-query';
import { Ellipsis, NotebookText } from 'lucide-react';
import Link from 'next/link';
import type { NotebookEdit, NotebookListing, StoredNotebook } from '@/lib/server/protocol.ts';
import { counted } from '@/lib/support/strings.ts';
import { apiUrl, notebookHref, request } from '../app/api.ts';
import { IconButton, Menu } from '../ui/index.ts';
import { useNotebookFile } from './use-notebook-file.tsx';

export const NOTEBOOKS_KEY = ['notebooks'];

async function renameNotebook(id: string, title: string): Promise<void> {
  const url = apiUrl('notebooks', id);
  const { revision, document } = await request<StoredNotebook>(url);
  await request(url, {
    method: 'PUT',
    body: { revision, document: { ...document, title }, label: 'Rename the notebook' } satisfies NotebookEdit,
  });
}

export function NotebookList({ notebooks }: { notebooks: NotebookListing[] }) {
  return (
    <ul aria-label="Notebooks" className="divide-y overflow-hidden rounded-xl border bg-surface shadow-card">
      {notebooks.map((notebook) => (
        <NotebookRow key={notebook.id} {...notebook} />
      ))}
    </ul>
  );
}

function NotebookRow({ id, title, updated, pages, cells }: NotebookListing) {
  const client = useQueryClient();
  const refresh = () => client.invalidateQueries({ queryKey: NOTEBOOKS_KEY });
  const rename = useMutation({ mutationFn: (next: string) => renameNotebook(id, next), onSuccess: refresh });
  const { actions, dialog } = useNotebookFile({ id, title, rename: rename.mutate, onDeleted: refresh });
  return (
    <li className="flex items-center pr-2 hover:bg-hover">
      <Link
        href={notebookHref(id)}
        prefetch={false}
        className="flex h-12 min-w-0 flex-1 items-center gap-3 rounded-xl px-4 -outline-offset-2"
      >
        <NotebookText size={16} className="text-muted" />
        <span className="flex-1 truncate font-medium">{title}</span>
        <span className="text-xs text-muted tabular-nums">
          {counted(pages, 'page')} · {counted(cells, 'cell')}
        </span>
        <time className="w-40 text-right text-xs text-muted tabular-nums max-sm:hidden">
          {new Date(updated).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' })}
        </time>
      </Link>
      <Menu trigger={<IconButton icon={Ellipsis} label={`Menu of ${title}`} />} entries={actions} />
      {dialog}
    </li>
  );
}
