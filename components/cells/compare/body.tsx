import { FileText, Tags } from 'lucide-react';
import { useState } from 'react';
import { comparisonReport } from '@/lib/evaluation/report.ts';
import { formatScore } from '@/lib/evaluation/wording.ts';
import type { Column } from '@/lib/export/table.ts';
import { counted } from '@/lib/support/strings.ts';
import { METHOD_NAMES } from '@/lib/wrappers/method-names.ts';
import { DataTable, ExportMenu, type TableRow } from '../../data-table/index.ts';
import { useCommands, useNotebook } from '../../notebook/index.ts';
import { Button, Callout, Disclosure, download, Empty, formatShare, Segmented } from '../../ui/index.ts';
import { AdoptButton } from './adopt.tsx';
import { Capabilities } from './capabilities.tsx';
import { CoverageView } from './coverage.tsx';
import { Curves } from './curves.tsx';
import { HeatMap } from './heat-map.tsx';
import type { CompareBodyProps } from './types.ts';

const VIEWS = [
  { value: 'map', label: 'Heat map' },
  { value: 'ranking', label: 'Ranking' },
  { value: 'fields', label: 'Fields' },
  { value: 'coverage', label: 'Coverage' },
  { value: 'curves', label: 'Learning curves' },
  { value: 'capabilities', label: 'Capabilities' },
] as const;

type View = (typeof VIEWS)[number]['value'];

/** What Export saves. The Fields table has a menu of its own, which keeps its filters. */
const TABLES: Partial<Record<View, string>> = {
  map: 'sites',
  ranking: 'methods',
  coverage: 'coverage',
  curves: 'curves',
  capabilities: 'capabilities',
};

const SCORE_COLUMNS = ['Precision', 'Recall', 'F1', 'Agreement'];

function renderFigure({ cells }: TableRow, { id }: Column) {
  const value = cells[id];
  if (typeof value !== 'number') return undefined;
  if (id === 'Coverage') return formatShare(value);
  return SCORE_COLUMNS.includes(id) ? formatScore(value) : id.startsWith('Extract') ? value.toFixed(1) : undefined;
}

export function Body(props: CompareBodyProps) {
  const { result, fresh } = props;
  const { comparison, sources, problems, capabilities } = result.summary;
  const [view, setView] = useState<View>('map');
  const { title } = useNotebook();
  const table = TABLES[view];
  const canReport = fresh && comparison.sites.length > 0;
  const saveReport = () =>
    download(
      new Blob([comparisonReport(comparison, result.params.pac, capabilities)], { type: 'text/html' }),
      `${title} - Comparison.html`,
    );
  useCommands(canReport ? [{ label: 'Save the comparison as an HTML report', icon: FileText, run: saveReport }] : []);
  const scopeOf = (sites: string[]) => (sites.length > 1 ? `${sites[0]} and ${sites.length - 1} more` : sites[0]);
  return (
    <>
      {problems.length > 0 && (
        <Callout tone="warn">
          <Disclosure title={`${counted(problems.length, 'label')} could not be used`}>
            {problems.map((problem, index) => (
              <p key={index}>{problem}</p>
            ))}
          </Disclosure>
        </Callout>
      )}
      <div className="flex flex-wrap items-center gap-2">
        <Segmented label="View" value={view} options={VIEWS} onChange={setView} className="mr-auto" />
        {sources.map(
          ({ source, winner, sites }) =>
            winner && (
              <AdoptButton
                key={source}
                isWinner
                source={source}
                method={winner}
                scope={sources.length > 1 ? scopeOf(sites) : ''}
              />
            ),
        )}
        <Button size="sm" icon={FileText} disabled={!canReport} onClick={saveReport}>
          Report
        </Button>
        {table && result.tables[table] && <ExportMenu table={table} />}
      </div>
      <ViewOf view={view} {...props} />
    </>
  );
}

function ViewOf({ view, ...props }: CompareBodyProps & { view: View }) {
  const { summary } = props.result;
  const { focusCell } = useNotebook();
  if (view === 'capabilities') return <Capabilities {...props} />;
  if (!summary.comparison.sites.length) {
    return (
      <Empty
        icon={Tags}
        title="No labels yet"
        action={<Button onClick={() => focusCell(props.cell.inputs[0])}>Go to the Label cell</Button>}
      >
        With one labelled page you see how far the methods agree. With two or more, each is tested on pages that it did
        not learn from.
      </Empty>
    );
  }
  switch (view) {
    case 'map':
      return <HeatMap summary={summary} />;
    case 'ranking':
      return (
        <>
          <DataTable plain table="methods" maxRows={METHOD_NAMES.length} renderCell={renderFigure} />
          <p className="text-xs text-muted">
            Precision, recall and F1 are means over the sites, on held-out pages; a site where a method has no wrapper
            counts as nothing found. Times are medians. It is too close to call where chance could give the first method
            its lead.
          </p>
        </>
      );
    case 'fields':
      return (
        <DataTable
          table="fields"
          renderCell={renderFigure}
          empty={<Empty title="Nothing was held out">Label a second page of a site to score each field.</Empty>}
        />
      );
    case 'coverage':
      return <CoverageView comparison={summary.comparison} />;
    case 'curves':
      return <Curves {...props} />;
  }
}
