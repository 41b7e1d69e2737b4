import { Ban, FolderInput, Undo2 } from 'lucide-react';
import { useState } from 'react';
import type { Column } from '@/lib/export/table.ts';
import type { RowView } from '@/lib/server/protocol.ts';
import type step from '@/lib/steps/corpus/step.ts';
import { unique } from '@/lib/support/collections.ts';
import { counted } from '@/lib/support/strings.ts';
import { DataTable, type RowAction, type TableRow } from '../../data-table/index.ts';
import type { BodyProps } from '../../notebook/index.ts';
import { Badge, Button, formatBytes, formatCount, PromptDialog, Stat } from '../../ui/index.ts';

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
  const excluded = new Set(params.excluded);
  const shownFlag = summary.flags.find(({ flag, label }) => flag !== 'failed' && filterOn('flag', label).pressed);
  const excludable = shownFlag?.pages.filter((id) => !excluded.has(id)) ?? [];
  const isIdle = ({ id }: Column) => HIDDEN_AT_FIRST.includes(id) || (id === 'flag' && !summary.flags.length);

  return (
    <>
      <div className="flex flex-wrap gap-2">
        <Stat label="Imported" value={summary.pages} hint={formatBytes(summary.bytes)} onClick={() => setView({})} />
        {summary.excluded > 0 && (
          <Stat
            label="Excluded"
            value={summary.excluded}
            hint={`${counted(summary.included, 'page')} in use`}
            {...filterOn('excluded', 'true')}
          />
        )}
        {summary.flags.map(({ flag, label, pages }) => (
          <Stat
            key={flag}
            label={label}
            value={pages.length}
            tone="warn"
            hint={flag === 'failed' ? 'left out' : 'flagged'}
            {...filterOn('flag', label)}
          />
        ))}
        {summary.sites.length > 1 && <Sites sites={summary.sites} filterOn={(site) => filterOn('site', site)} />}
      </div>
      <DataTable
        table="pages"
        columns={result.tables.pages.columns.map((column) => (isIdle(column) ? { ...column, hidden: true } : column))}
        maxRows={5}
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

interface SitesProps {
  sites: { name: string; pages: number }[];
  filterOn: (site: string) => { pressed: boolean; onClick: () => void };
}

function Sites({ sites, filterOn }: SitesProps) {
  return (
    <div
      role="group"
      aria-label="Sites"
      className="flex max-h-20 min-w-64 flex-1 flex-wrap content-start gap-1 overflow-y-auto p-0.5"
    >
      {sites.map(({ name, pages }) => {
        const { pressed, onClick } = filterOn(name);
        return (
          <button
            key={name}
            type="button"
            aria-pressed={pressed}
            onClick={onClick}
            className="flex h-6 max-w-64 items-center gap-1.5 rounded-full border px-2.5 text-xs hover:bg-hover aria-pressed:border-accent aria-pressed:bg-accent-soft"
          >
            <span className="truncate">{name}</span>{' '}
            <span className="text-muted tabular-nums">{formatCount(pages)}</span>
          </button>
        );
      })}
    </div>
  );
}
