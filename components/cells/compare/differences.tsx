import { Check, X } from 'lucide-react';
import { useMemo, useState } from 'react';
import { hasWrapper, trialOf, type SiteComparison } from '@/lib/evaluation/comparison.ts';
import type { Basis, Difference, Differences as Found, MarkedValue } from '@/lib/evaluation/differences.ts';
import type { Standing } from '@/lib/evaluation/standings.ts';
import { METHOD_TITLES } from '@/lib/evaluation/wording.ts';
import type { Column, Row } from '@/lib/export/table.ts';
import { counted } from '@/lib/support/strings.ts';
import type { MethodName } from '@/lib/wrappers/method-names.ts';
import { LocalTable, type TableRow } from '../../data-table/index.ts';
import { Callout, Select, Spinner } from '../../ui/index.ts';
import { useStepQuery } from './types.ts';

const PAGE_NOUNS: Record<Basis, string> = {
  fit: 'labelled page',
  'held-out': 'held-out page',
  agreement: 'unlabelled page',
};

interface Props {
  site: SiteComparison;
  method: MethodName;
  basis: Basis;
  standings: Standing[];
}

/** One method's values beside another's, and beside the labels where there are any. */
export function Differences({ site, method, basis: wanted, standings }: Props) {
  const canRead = (name: MethodName) => trialOf(site, name).heldOut !== undefined;
  const basis = wanted === 'held-out' && !canRead(method) ? 'agreement' : wanted;
  const rivals = standings
    .map((standing) => standing.method)
    .filter((name) => name !== method && hasWrapper(trialOf(site, name)) && (basis !== 'held-out' || canRead(name)));
  const [chosen, setChosen] = useState<MethodName>();
  const rival = chosen && rivals.includes(chosen) ? chosen : rivals.at(0);
  const methods = rival ? [method, rival] : [method];
  const { data: found, error } = useStepQuery('differences', { site: site.name, methods, basis });
  const rows = useMemo(() => found?.rows.flatMap(rowsOf) ?? [], [found]);
  const columns: Column[] = [
    { id: 'page', label: 'Page' },
    { id: 'field', label: 'Field' },
    ...(basis === 'agreement' ? [] : [{ id: 'labelled', label: 'Labelled' }]),
    ...methods.map((name, side) => ({ id: `side${side}`, label: METHOD_TITLES[name] })),
  ];
  return (
    <div className="space-y-2">
      <div className="flex flex-wrap items-center gap-2">
        {rival && (
          <>
            <span className="text-muted">Side by side with</span>
            <Select
              label="The other method"
              value={rival}
              options={rivals.map((value) => ({ value, label: METHOD_TITLES[value] }))}
              onChange={setChosen}
            />
          </>
        )}
        {found ? (
          <span>{sentenceOf(found, basis, rival !== undefined)}</span>
        ) : (
          !error && <Spinner label="Reading the pages" />
        )}
      </div>
      {error && <Callout tone="danger">{error.message}</Callout>}
      {rows.length > 0 && (
        <LocalTable
          plain
          key={columns.map(({ label }) => label).join()}
          label="Values that differ"
          columns={columns}
          rows={rows}
          maxRows={8}
          renderCell={renderVerdict}
        />
      )}
    </div>
  );
}

function sentenceOf({ pages, differing, misgrouped }: Found, basis: Basis, isPair: boolean): string {
  const all = counted(pages, PAGE_NOUNS[basis]);
  if (basis === 'agreement') {
    if (!isPair || !pages) return 'Agreement needs unlabelled pages and a second method with a wrapper.';
    return differing
      ? `They disagree on ${differing} of ${all}.`
      : `They agree on all ${all}, which does not make them right.`;
  }
  const values = differing
    ? `Some value is wrong or missed on ${differing} of ${all}.`
    : `No value is wrong or missed on ${all}.`;
  return misgrouped.length ? `${values} It puts right values into wrong records on ${misgrouped.join(', ')}.` : values;
}

/** A row for each value. One that is right stands beside its label, and the wrong ones fill the free places. */
function rowsOf({ page, pageName, field, labelled = [], sides }: Difference): Row[] {
  const columns = sides.map((values) => {
    const left = [...values];
    const take = (passes: (value: MarkedValue) => boolean) =>
      left.some(passes) ? left.splice(left.findIndex(passes), 1)[0] : undefined;
    const beside = labelled.map(({ text }) => take((value) => value.verdict === 'right' && value.text === text));
    return [...beside.map((value) => value ?? take(({ verdict }) => verdict !== 'right')), ...left];
  });
  return Array.from({ length: Math.max(...columns.map(({ length }) => length)) }, (_, index) => ({
    page,
    cells: {
      page: pageName,
      field,
      labelled: labelled[index] ?? null,
      ...Object.fromEntries(columns.map((values, side) => [`side${side}`, values[index] ?? null])),
    },
  }));
}

function renderVerdict({ cells }: TableRow, { id }: Column) {
  const { verdict, text } = (cells[id] ?? {}) as Partial<MarkedValue>;
  if (!verdict) return undefined;
  const [Icon, color] = verdict === 'right' ? [Check, 'text-good'] : [X, 'text-danger'];
  return (
    <span className="flex min-w-0 items-center gap-1.5">
      <Icon size={14} role="img" aria-label={verdict} className={`shrink-0 ${color}`} />
      <span className="truncate">{text}</span>
    </span>
  );
}
