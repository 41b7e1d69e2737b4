import { Download, RefreshCw } from 'lucide-react';
import { EXPORT_FORMATS, type ExportFormat } from '@/lib/export/formats.ts';
import type { ExportRequest } from '@/lib/server/protocol.ts';
import { counted } from '@/lib/support/strings.ts';
import { useCommands } from '../app/commands.ts';
import { useCell, useSnapshot } from '../notebook/context.ts';
import { Button, download, formatCount, Menu, type MenuEntry } from '../ui/index.ts';
import { own } from './cell-values.ts';
import { tableUrl } from './row-source.ts';

const OFFERED: ExportFormat[] = ['csv', 'xlsx', 'jsonl', 'markdown', 'html', 'tsv'];

interface ExportMenuProps {
  /** One of the enclosing cell's tables. */
  table: string;
  /** Sort, filters and columns. */
  request?: Omit<ExportRequest, 'format'>;
  /** How many rows pass the filters, if there are any. */
  filtered?: number;
  variant?: 'primary' | 'secondary';
}

export function ExportMenu({ table, request, filtered, variant = 'secondary' }: ExportMenuProps) {
  const { result, fresh, state, run } = useCell();
  const notebookTitle = useSnapshot(({ document }) => document.title);
  const { title = table, rows = 0 } = own(result?.tables, table) ?? {};
  const formats = OFFERED.map((format) => ({
    label: EXPORT_FORMATS[format].label,
    disabled: !fresh,
    run() {
      const query = JSON.stringify({ name: `${notebookTitle} - ${title}`, ...request, format } satisfies ExportRequest);
      if (result) download(`${tableUrl(result.key, table, 'export')}?request=${encodeURIComponent(query)}`);
    },
  }));
  useCommands(
    formats.slice(0, 3).map((entry) => ({ ...entry, icon: Download, label: `Export ${title} as ${entry.label}` })),
  );
  const stopped = state.status === 'stale' || state.status === 'failed';
  const scope =
    filtered === undefined
      ? `Export all ${counted(rows, 'row')}`
      : `Export ${formatCount(filtered)} filtered of ${counted(rows, 'row')}`;
  const entries: MenuEntry[] = [
    { heading: fresh ? scope : stopped ? 'These rows are out of date' : 'Waiting for the cell to finish…' },
    stopped && { label: 'Run the cell again', icon: RefreshCw, run },
    ...formats,
  ];
  return (
    <Menu
      entries={entries}
      trigger={
        <Button size="sm" variant={variant} icon={Download}>
          Export
        </Button>
      }
    />
  );
}
