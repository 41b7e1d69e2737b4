import { useQuery } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import { useMemo, useState } from 'react';
import { delimitedText } from '@/lib/export/delimited.ts';
import type { ChangeKind } from '@/lib/export/row-diff.ts';
import type { Column } from '@/lib/export/table.ts';
import type { ChangesRequest, TableChanges } from '@/lib/server/protocol.ts';
import { maxBy } from '@/lib/support/collections.ts';
import { counted } from '@/lib/support/strings.ts';
import { request } from '../app/api.ts';
import { Button, Callout, download, Field, formatCount, Select, Spinner, Stat, type Tone } from '../ui/index.ts';
import { own } from './cell-values.ts';
import { localRows, tableUrl, type RowSource } from './row-source.ts';
import { Table } from './table.tsx';

const KINDS: { kind: ChangeKind; label: string; tone: Tone }[] = [
  { kind: 'added', label: 'Added', tone: 'good' },
  { kind: 'removed', label: 'Removed', tone: 'danger' },
  { kind: 'changed', label: 'Changed', tone: 'accent' },
  { kind: 'not extracted', label: 'Not extracted', tone: 'warn' },
];
/** The key is suggested from among the first columns. */
const KEY_CANDIDATES = 12;

interface ChangesProps {
  resultKey: string;
  before: string;
  table: string;
  columns: Column[];
  source: RowSource;
}

/** The column that best tells rows apart; the page's name only if no other does as well. */
function useSuggestedKey({ source, columns }: ChangesProps): string | undefined {
  const ids = columns.slice(0, KEY_CANDIDATES).map(({ id }) => id);
  const { data } = useQuery({
    queryKey: ['key', source.key, ids],
    queryFn: ({ signal }) => source.profile(ids, signal),
  });
  const merit = (id: string) => {
    const { distinct = 0, filled = 0 } = own(data, id) ?? {};
    const isUnique = distinct === filled && filled > source.total / 2;
    return id === 'page' ? distinct : isUnique ? source.total + distinct : distinct / 2;
  };
  return data && maxBy(ids, merit);
}

/** The rows added, removed, changed and not extracted since the corpus was swapped. */
export function Changes(props: ChangesProps) {
  const { resultKey, before, table, columns } = props;
  const [picked, setPicked] = useState<string>();
  const suggested = useSuggestedKey(props);
  const column = picked ?? suggested;
  const { data, error } = useQuery({
    queryKey: ['changes', resultKey, before, table, column],
    queryFn: ({ signal }) =>
      request<TableChanges>(tableUrl(resultKey, table, 'changes'), {
        body: { before, column: column ?? '' } satisfies ChangesRequest,
        signal,
      }),
    enabled: column !== undefined,
  });
  return (
    <section aria-label="Changes since the swap" className="flex min-w-0 flex-col gap-3 rounded-lg border p-3">
      <div className="flex flex-wrap items-end justify-between gap-2">
        <h3 className="font-medium">Changes since the swap</h3>
        {column !== undefined && (
          <Field label="Match rows by">
            <Select
              label="Match rows by"
              value={column}
              options={columns.map(({ id, label }) => ({ value: id, label }))}
              onChange={setPicked}
            />
          </Field>
        )}
      </div>
      {error && <Callout tone="warn">{error.message}</Callout>}
      {data ? <ChangeList changes={data} /> : !error && <Spinner label="Comparing…" />}
    </section>
  );
}

function ChangeList({ changes: { counts, duplicates, limit, columns, rows } }: { changes: TableChanges }) {
  const [only, setOnly] = useState<ChangeKind>();
  const shown = useMemo(() => rows.filter(({ cells }) => !only || cells.change === only), [rows, only]);
  const source = useMemo(() => localRows(shown), [shown]);
  const save = () => {
    const text = delimitedText({ title: 'Changes', columns, rows: () => shown }, {});
    download(new Blob([...text], { type: 'text/csv' }), 'changes.csv');
  };
  const isCut = KINDS.some(({ kind }) => counts[kind] > limit);
  return (
    <>
      <div className="flex flex-wrap gap-2">
        {KINDS.map(({ kind, label, tone }) => (
          <Stat
            key={kind}
            label={label}
            value={counts[kind]}
            tone={counts[kind] ? tone : undefined}
            pressed={only === kind}
            onClick={() => setOnly(only === kind ? undefined : kind)}
          />
        ))}
        <Stat label="Unchanged" value={counts.same} />
      </div>
      {duplicates > 0 && (
        <Callout tone="warn">
          {counted(duplicates, 'row repeats', 'rows repeat')} another’s key. Such rows are paired in order, so a column
          that is unique would do better.
        </Callout>
      )}
      {isCut && <Callout>Only the first {formatCount(limit)} of each kind are listed and saved.</Callout>}
      {shown.length > 0 && (
        <Table
          label="Changes"
          source={source}
          columns={columns}
          maxRows={8}
          toolbar={
            <Button size="sm" icon={Download} onClick={save}>
              Save as CSV
            </Button>
          }
        />
      )}
    </>
  );
}
