import clsx from 'clsx';
import { useState } from 'react';
import { DataTable } from '../../data-table/index.ts';
import { Segmented } from '../../ui/index.ts';
import { Audit } from './audit.tsx';
import type { LabelProps } from './hooks.ts';
import { Failures, Problems } from './problems.tsx';
import { RecordsTable } from './records-table.tsx';
import { Rules } from './rules.tsx';
import type { Visit } from './use-visit.ts';

export type ResultsProps = LabelProps & { visit: Visit };

type Tab = 'table' | 'rules' | 'audit' | 'unmatched';

export function Results(props: ResultsProps) {
  const { result, state, visit } = props;
  const { counts, groups } = result.summary;
  const [tab, setTab] = useState<Tab>('table');
  const tabs = [
    { value: 'table' as const, label: 'Table', count: counts.records },
    { value: 'rules' as const, label: 'Rules' },
    { value: 'audit' as const, label: 'Audit' },
    { value: 'unmatched' as const, label: 'Pages without rows', count: counts.unmatched + counts.failed },
  ];
  const teach = {
    label: 'Label this page',
    keys: 'L',
    run: ([{ page }]: { page?: string }[]) => visit.open({ page }),
  };
  return (
    <div
      className={clsx(
        'flex min-w-0 flex-col gap-3 empty:hidden',
        (state.status === 'stale' || state.status === 'failed') && 'opacity-60',
      )}
    >
      <Failures {...props} />
      <Problems {...props} />
      {groups.some(({ fields }) => fields.length) && (
        <>
          <Segmented label="Result" value={tab} options={tabs} onChange={setTab} />
          {tab === 'table' && <RecordsTable {...props} />}
          {tab === 'rules' && <Rules {...props} />}
          {tab === 'audit' && <Audit {...props} />}
          {tab === 'unmatched' && (
            <DataTable table="unmatched" rowActions={[teach]} empty="Every page gave at least one row." />
          )}
        </>
      )}
    </div>
  );
}
