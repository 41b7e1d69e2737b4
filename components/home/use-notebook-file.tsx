import { useMutation } from '@tanstack/react-query';
import { CopyPlus, FileDown, Pencil, Trash2 } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { useState } from 'react';
import type { StoredNotebook } from '@/lib/server/protocol.ts';
import { apiUrl, notebookHref, request } from '../app/api.ts';
import { Button, Dialog, download, PromptDialog } from '../ui/index.ts';
import type { MenuAction } from '../ui/menu.tsx';

interface NotebookFile {
  id: string;
  title: string;
  rename: (title: string) => void;
  /** Settles when the server has all edits, so that a copy has them too. */
  whenSaved?: () => Promise<void>;
  onDeleted: () => void;
}

/** What can be done to a notebook as a whole. Render `dialog` beside the menu of `actions`. */
export function useNotebookFile({ id, title, rename, whenSaved, onDeleted }: NotebookFile) {
  const router = useRouter();
  const [asking, setAsking] = useState<'rename' | 'delete'>();
  const onClose = () => setAsking(undefined);
  const duplicate = useMutation({
    mutationFn: async () => {
      await whenSaved?.();
      return request<StoredNotebook>(apiUrl('notebooks', id, 'duplicate'), { method: 'POST' });
    },
    onSuccess: (copy) => router.push(notebookHref(copy.id)),
  });
  const remove = useMutation({
    mutationFn: () => request(apiUrl('notebooks', id), { method: 'DELETE' }),
    onSuccess: onDeleted,
  });
  const save = async () => {
    await whenSaved?.();
    download(apiUrl('notebooks', id, 'export'));
  };
  const actions: MenuAction[] = [
    { label: 'Rename…', icon: Pencil, run: () => setAsking('rename') },
    { label: 'Duplicate', icon: CopyPlus, run: () => duplicate.mutate() },
    { label: 'Export as a file', icon: FileDown, run: save },
    { label: 'Delete…', icon: Trash2, danger: true, run: () => setAsking('delete') },
  ];
  const confirmation = (
    <>
      <Button onClick={onClose}>Keep it</Button>
      <Button variant="danger" busy={remove.isPending} onClick={() => remove.mutate()}>
        Delete
      </Button>
    </>
  );
  const dialogs = {
    rename: (
      <PromptDialog
        title="Rename the notebook"
        label="Title"
        initial={title}
        action="Rename"
        onSubmit={rename}
        onClose={onClose}
      />
    ),
    delete: (
      <Dialog
        title={`Delete “${title}”?`}
        description="Its cells, picks and labels go for good. The files that you dropped stay where they are."
        footer={confirmation}
        onClose={onClose}
      />
    ),
  };
  return { actions, dialog: asking && dialogs[asking] };
}
