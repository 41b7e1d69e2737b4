import { Ban, Flag, FolderInput, Globe, Undo2 } from 'lucide-react';
import { useState } from 'react';
import type { Column } from '@/lib/export/table.ts';
import type { RowView } from '@/lib/server/protocol.ts';
import type step from '@/lib/steps/corpus/step.ts';
import { unique } from '@/lib/support/collections.ts';
import { counted } from '@/lib/support/strings.ts';
import { DataTable, type RowAction, type TableRow } from '../../data-table/index.ts';
import type { BodyProps } from '../../notebook/index.ts';
import { Badge, Button, formatBytes, PromptDialog } from '../../ui/index.ts';
import { Facets, type Facet } from './facets.tsx';

const HIDDEN_AT_FIRST = ['source', 'excluded'];

const idsOf = (rows: TableRow[]) => rows.flatMap(({ page }) => page ?? []);
const isExcluded = ({ cells }: TableRow) => cells.excluded === true;

function renderCell({ cells }: TableRow, { id }: Column) {
  if (id === 'size' && typeof cells.size === 'number') return formatBytes(cells.size);
  if (id === 'flag' && typeof cells.flag === 'string') return <Badge tone="warn">{cells.flag}</Badge>;
}

export function CorpusPages({ result, params, setParams }: BodyProps<typeof step>) {
  const { summary } = result;
  const [view, setView] = useState<RowView>({});
  const [moving, setMoving] = useState<string[]>();
  if (!summary.pages) return null;

  const exclude = (ids: string[]) =>
    setParams(
      ({ excluded }) => ({ excluded: unique([...excluded, ...ids]) }),
      `Exclude ${counted(ids.length, 'page')}`,
    );
  const include = (ids: string[]) => {
    const back = new Set(ids);
    setParams(
      ({ excluded }) => ({ excluded: excluded.filter((id) => !back.has(id)) }),
      `Include ${counted(ids.length, 'page')}`,
    );
  };
  const move = (ids: string[], site: string) =>
    setParams(
      ({ sites }) => ({ sites: { ...sites, ...Object.fromEntries(ids.map((id) => [id, site])) } }),
      `Move ${counted(ids.length, 'page')} to ${site}`,
    );
  const actions: RowAction[] = [
    { label: 'Exclude', icon: Ban, keys: 'X', when: (row) => !isExcluded(row), run: (rows) => exclude(idsOf(rows)) },
    { label: 'Include', icon: Undo2, keys: 'X', when: isExcluded, run: (rows) => include(idsOf(rows)) },
    { label: 'Move to site', icon: FolderInput, keys: 'M', run: (rows) => setMoving(idsOf(rows)) },
  ];

  const filterOn = (column: string, value: string) => {
    const pressed = view.filters?.some((filter) => filter.column === column && filter.value === value) ?? false;
    return {
      pressed,
      onClick: () => setView({ sort: view.sort, filters: pressed ? [] : [{ column, test: 'equals', value }] }),
    };
  };
  const facets: Facet[] = [
    ...(summary.excluded
      ? [{ label: 'Excluded', pages: summary.excluded, icon: Ban, ...filterOn('excluded', 'true') }]
      : []),
    ...summary.flags.map(({ label, pages }) => ({
      label,
      pages: pages.length,
      icon: Flag,
      warn: true,
      ...filterOn('flag', label),
    })),
    ...(summary.sites.length > 1 ? summary.sites : []).map(({ name, pages }) => ({
      label: name,
      pages,
      icon: Globe,
      ...filterOn('site', name),
    })),
  ];
  const excluded = new Set(params.excluded);
  const shownFlag = summary.flags.find(({ flag, label }) => flag !== 'failed' && filterOn('flag', label).pressed);
  const excludable = shownFlag?.pages.filter((id) => !excluded.has(id)) ?? [];
  const isIdle = ({ id }: Column) => HIDDEN_AT_FIRST.includes(id) || (id === 'flag' && !summary.flags.length);

  return (
    <>
      {facets.length > 0 && <Facets facets={facets} />}
      <DataTable
        table="pages"
        columns={result.tables.pages.columns.map((column) => (isIdle(column) ? { ...column, hidden: true } : column))}
        maxRows={4}
        view={view}
        onViewChange={setView}
        renderCell={renderCell}
        rowClassName={(row) => (isExcluded(row) ? 'text-muted [&_.truncate]:line-through' : undefined)}
        rowActions={actions}
        toolbar={
          excludable.length > 0 && (
            <Button size="sm" icon={Ban} onClick={() => exclude(excludable)}>
              Exclude {counted(excludable.length, 'page')}
            </Button>
          )
        }
      />
      {moving && (
        <PromptDialog
          title={`Move ${counted(moving.length, 'page')} to a site`}
          description="The pages of a site are analysed together. Choose one, or type a new name."
          label="Site"
          suggestions={summary.sites.map(({ name }) => name)}
          action="Move"
          onSubmit={(site) => move(moving, site)}
          onClose={() => setMoving(undefined)}
        />
      )}
    </>
  );
}
