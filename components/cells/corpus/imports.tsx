import { useQueries } from '@tanstack/react-query';
import { ArrowLeftRight, FileWarning, FolderClosed, Plus, X } from 'lucide-react';
import { useMemo, useState } from 'react';
import type { ImportListing } from '@/lib/server/protocol.ts';
import type step from '@/lib/steps/corpus/step.ts';
import { counted } from '@/lib/support/strings.ts';
import { apiUrl, request } from '../../app/api.ts';
import { LocalTable } from '../../data-table/index.ts';
import { Importer } from '../../importer/importer.tsx';
import type { PickedFile } from '../../importer/picked-files.ts';
import { useFileDrop } from '../../importer/use-file-drop.ts';
import { useNoteSwap } from '../../notebook/before-swap.ts';
import { useCommands, type ControlsProps } from '../../notebook/index.ts';
import { Button, Dialog, formatBytes, formatCount, IconButton } from '../../ui/index.ts';

const WAYS = {
  add: { label: 'Add pages', icon: Plus, description: 'They join the pages that are here.' },
  swap: {
    label: 'Swap the corpus',
    icon: ArrowLeftRight,
    description:
      'They take the place of the pages that are here, and the cells below run on them with their picks and labels.',
  },
};

type Way = keyof typeof WAYS;

const SKIPPED_COLUMNS = [
  { id: 'name', label: 'File' },
  { id: 'reason', label: 'Why' },
  { id: 'source', label: 'Source' },
];

/** What was dropped, what was skipped in it, and the ways to bring more. */
export function Imports({ params: { imports }, setParams }: ControlsProps<typeof step>) {
  const [dialog, setDialog] = useState<Way | 'skipped'>();
  const [dropped, setDropped] = useState<Promise<PickedFile[]>>();
  useFileDrop(setDropped, { fallback: true });
  const close = () => {
    setDialog(undefined);
    setDropped(undefined);
  };
  const { listings, skipped } = useQueries({
    queries: imports.map((id) => ({
      queryKey: ['import', id],
      queryFn: () => request<ImportListing>(apiUrl('imports', id)),
    })),
    combine: (queries) => ({
      listings: queries.map(({ data }) => data),
      skipped: queries.flatMap(({ data }) => data?.skipped ?? []),
    }),
  });
  const ways = (['add', 'swap'] as const).map((way) => ({ ...WAYS[way], run: () => setDialog(way) }));
  useCommands(ways);

  const noteSwap = useNoteSwap();
  const take =
    (way: Way) =>
    ({ id, title }: ImportListing) => {
      if (way === 'swap') noteSwap();
      if (way === 'add') setParams((params) => ({ imports: [...params.imports, id] }), `Add ${title}`);
      else setParams({ imports: [id] }, `Swap the corpus for ${title}`);
      close();
    };
  const remove = (id: string, title: string) =>
    setParams((params) => ({ imports: params.imports.filter((other) => other !== id) }), `Remove ${title}`);
  if (!imports.length) return <Importer onImported={take('add')} />;

  const buttons = (variant: 'ghost' | 'secondary') =>
    ways.map(({ label, icon, run }) => (
      <Button key={label} size={variant === 'ghost' ? 'sm' : 'md'} variant={variant} icon={icon} onClick={run}>
        {label}
      </Button>
    ));
  const unusual = skipped.filter(({ routine }) => !routine).length;
  return (
    <div className="flex flex-wrap items-center gap-1.5">
      {imports.map((id, index) => {
        const { title = 'Pages', pages = 0, bytes = 0 } = listings[index] ?? {};
        return (
          <span key={id} className="flex h-7 max-w-full items-center gap-1.5 rounded-md border pl-2 text-xs">
            <FolderClosed size={14} className="text-muted" />
            <span className="truncate font-medium">{title}</span>
            <span className="text-muted tabular-nums">
              {pages > 0 && `${counted(pages, 'page')} · ${formatBytes(bytes)}`}
            </span>
            <IconButton
              icon={X}
              label={`Remove ${title}`}
              size="sm"
              className="size-6.5!"
              onClick={() => remove(id, title)}
            />
          </span>
        );
      })}
      {skipped.length > 0 && (
        <Button
          size="sm"
          variant="ghost"
          icon={FileWarning}
          className={unusual ? 'text-warn!' : undefined}
          onClick={() => setDialog('skipped')}
        >
          {counted(skipped.length, 'file')} skipped{unusual > 0 && `, ${formatCount(unusual)} with a problem`}
        </Button>
      )}
      <span className="flex-1" />
      {buttons('ghost')}
      {dropped && !dialog && (
        <Dialog
          title="What should become of these pages?"
          description="Add them to the corpus, or run the notebook on them in its place."
          onClose={close}
          footer={buttons('secondary')}
        />
      )}
      {dialog === 'skipped' && <SkippedFiles skipped={skipped} onClose={close} />}
      {dialog && dialog !== 'skipped' && (
        <Dialog title={WAYS[dialog].label} description={WAYS[dialog].description} onClose={close} className="w-2xl">
          <Importer dropped={dropped} onImported={take(dialog)} />
        </Dialog>
      )}
    </div>
  );
}

function SkippedFiles({ skipped, onClose }: { skipped: ImportListing['skipped']; onClose: () => void }) {
  const rows = useMemo(
    () => skipped.toSorted((a, b) => Number(a.routine) - Number(b.routine)).map(({ routine, ...cells }) => ({ cells })),
    [skipped],
  );
  return (
    <Dialog
      title="Skipped files"
      description="Those with a problem come first. Images, styles and system files are passed over as a matter of course."
      onClose={onClose}
      className="w-4xl"
    >
      <LocalTable label="Skipped files" columns={SKIPPED_COLUMNS} rows={rows} />
    </Dialog>
  );
}
