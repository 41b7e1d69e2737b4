import { Download, List, SearchX, Table2 } from 'lucide-react';
import { useState } from 'react';
import { toast } from 'sonner';
import { messageOf } from '@/lib/support/errors.ts';
import { DataTable } from '../../data-table/index.ts';
import type { BodyProps } from '../../notebook/index.ts';
import { Button, download, Empty, formatCount, Segmented } from '../../ui/index.ts';
import { BulletedList } from './bulleted-list.tsx';
import { Graph } from './graph.tsx';
import { askQuery, type Step } from './hooks.ts';
import { Paths } from './paths.tsx';

const FORMS = [
  { value: 'table', label: 'Table', icon: Table2 },
  { value: 'list', label: 'List', icon: List },
] as const;

export function Body({ result }: BodyProps<Step>) {
  const { key, summary, params, tables } = result;
  const [form, setForm] = useState<'table' | 'list'>('table');
  const [cursor, setCursor] = useState<{ key: string; unit: number; item?: string }>();
  if (summary.firstUnit === null)
    return (
      <Empty icon={SearchX} title={`No ${params.items[0]} was found`}>
        {params.keyword || params.homesOnly
          ? 'Try another keyword, or let all rows show.'
          : 'Choose another viewpoint, or give this class some words, headings or patterns.'}
      </Empty>
    );

  // Units are numbered anew in each result.
  const { unit, item } = cursor?.key === key ? cursor : { unit: summary.firstUnit, item: params.items.at(1) };
  const itemOf = (column: string) =>
    params.items.find((_, index) => index > 0 && tables?.organized.columns[index].id === column);
  const saveList = () =>
    askQuery(key, 'list', {}).then(
      (text) => download(new Blob([text]), 'organized.md'),
      (error: unknown) => toast.error(messageOf(error)),
    );

  return (
    <>
      <div className="flex flex-wrap items-center gap-3">
        <Segmented label="Form" value={form} options={FORMS} onChange={setForm} />
        <span className="mr-auto text-xs text-muted">
          {formatCount(summary.units)} units in {formatCount(summary.associations)} associations
        </span>
        {form === 'list' && (
          <Button icon={Download} onClick={() => void saveList()}>
            Save the list
          </Button>
        )}
      </div>
      {form === 'list' ? (
        <BulletedList items={params.items} total={summary.rows} />
      ) : (
        <DataTable
          key={params.items.join()}
          table="organized"
          primary
          maxRows={13}
          onCursor={(row, column) => setCursor({ key, unit: Number(row.cells.unit), item: itemOf(column.id) })}
        />
      )}
      <div className="grid gap-6 @3xl:grid-cols-[2fr_3fr]">
        <section aria-label="Paths" className="flex min-w-0 flex-col gap-2">
          <span className="eyebrow py-1.5">Why it is there</span>
          {item === undefined ? (
            <p className="text-muted">Choose a value in the table to see the path that leads to it.</p>
          ) : (
            <Paths unit={unit} item={item} />
          )}
        </section>
        <Graph key={`${key} ${unit}`} start={unit} />
      </div>
    </>
  );
}
