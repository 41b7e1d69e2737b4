import { FileText } from 'lucide-react';
import { useState } from 'react';
import type { RowView } from '@/lib/server/protocol.ts';
import type step from '@/lib/steps/content/step.ts';
import { STATUSES, type Status } from '@/lib/steps/content/wording.ts';
import { maxBy } from '@/lib/support/collections.ts';
import { DataTable } from '../../data-table/index.ts';
import { useCellPages, type BodyProps } from '../../notebook/index.ts';
import { usePageChoice } from '../../page-view/index.ts';
import { Empty, Segmented, Stat, type Tone } from '../../ui/index.ts';
import { Choices } from './choices.tsx';
import { Inspector } from './inspector.tsx';
import { Sites } from './sites.tsx';

const FORMATS = [
  { value: 'text', label: 'Text' },
  { value: 'markdown', label: 'Markdown' },
] as const;

const TONES: Partial<Record<Status, Tone>> = { empty: 'warn', failed: 'danger' };

export function ContentBody({ params, setParams, result }: BodyProps<typeof step>) {
  const { counts, sites } = result.summary;
  const pages = useCellPages();
  const [page, setPage] = usePageChoice(pages, maxBy(sites, (site) => site.template)?.example);
  const [view, setView] = useState<RowView>({});
  const filterOn = (column: string) => view.filters?.find((filter) => filter.column === column)?.value;
  const showOnly = (column: string, value?: string) =>
    setView({ sort: view.sort, filters: value === undefined ? [] : [{ column, test: 'equals', value }] });

  if (!counts.pages) {
    return (
      <Empty icon={FileText} title="No pages came in">
        Add pages to the Corpus cell, or choose another input for this one.
      </Empty>
    );
  }
  return (
    <>
      <div className="flex flex-wrap items-center gap-2">
        <Stat label="Pages" value={counts.pages} onClick={() => showOnly('status')} pressed={!view.filters?.length} />
        {(Object.keys(STATUSES) as Status[]).map((status) => (
          <Stat
            key={status}
            label={STATUSES[status]}
            value={counts[status]}
            tone={counts[status] ? TONES[status] : undefined}
            pressed={filterOn('status') === STATUSES[status]}
            onClick={() => showOnly('status', STATUSES[status])}
          />
        ))}
        <Segmented
          label="Format"
          value={params.format}
          options={FORMATS}
          onChange={(format) => setParams({ format }, `Give the content as ${format}`)}
          className="ml-auto"
        />
      </div>
      {sites.length > 1 && (
        <Sites
          onChoose={({ site, example }) => {
            setPage(example);
            showOnly('site', site);
          }}
        />
      )}
      <Inspector pages={pages} page={page} onPage={setPage} />
      <Choices />
      <DataTable
        table="content"
        primary
        view={view}
        onViewChange={setView}
        maxRows={8}
        widths={{ page: 150, title: 210, body: 260 }}
        onCursor={(row) => row.page !== undefined && setPage(row.page)}
      />
    </>
  );
}
