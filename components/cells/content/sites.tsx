import type { SiteSummary } from '@/lib/steps/content/report.ts';
import { DataTable, type TableRow } from '../../data-table/index.ts';
import { formatShare, Meter } from '../../ui/index.ts';
import { useCell } from './hooks.ts';

export function Sites({ onChoose }: { onChoose: (site: SiteSummary) => void }) {
  const { result } = useCell();
  const siteOf = (row: TableRow) => result?.summary.sites.at(row.index);
  const choose = (row: TableRow) => {
    const site = siteOf(row);
    if (site) onChoose(site);
  };
  const keptShare = (site: SiteSummary | undefined) => {
    const share = site?.total ? site.kept / site.total : 0;
    return (
      <span className="flex w-full items-center gap-2 tabular-nums">
        <Meter value={share} label="Share of the text kept" className="flex-1" />
        <span className="w-9 text-right">{formatShare(share)}</span>
      </span>
    );
  };
  return (
    <div className="flex flex-col gap-1.5">
      <h3 className="eyebrow">Sites, worst first</h3>
      <DataTable
        table="sites"
        plain
        maxRows={6}
        widths={{ kept: 130 }}
        onCursor={choose}
        onOpen={choose}
        renderCell={(row, column) => (column.id === 'kept' ? keptShare(siteOf(row)) : undefined)}
      />
    </div>
  );
}
