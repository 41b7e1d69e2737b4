import { useRef, useState } from 'react';
import type { Comparison, SiteComparison } from '@/lib/evaluation/comparison.ts';
import type { Basis } from '@/lib/evaluation/differences.ts';
import { BASIS_CAPTIONS, BASIS_TITLES, squareOf, type Square } from '@/lib/evaluation/squares.ts';
import { METHOD_TITLES, STATUS_WORDS } from '@/lib/evaluation/wording.ts';
import type { MethodName } from '@/lib/wrappers/method-names.ts';
import { ChartExportMenu, Legend } from '../../charts/index.ts';
import { Segmented } from '../../ui/index.ts';
import { SquareDetail } from './square-detail.tsx';
import { fillOf, SquareGrid } from './square-grid.tsx';
import type { Summary } from './types.ts';

const BASES = Object.entries(BASIS_TITLES).map(([value, label]) => ({ value: value as Basis, label }));

function legendOf(sites: SiteComparison[], basis: Basis) {
  const words: Record<Square['kind'], string> = {
    ...STATUS_WORDS,
    ...(basis === 'held-out' && { covered: 'Every page right' }),
    agreement: 'Agreement',
    unmeasured: 'Not measured',
  };
  const shown = new Set(sites.flatMap((site) => site.trials.map((trial) => squareOf(site, trial, basis).kind)));
  return (Object.keys(words) as Square['kind'][])
    .filter((kind) => shown.has(kind))
    .map((kind) => ({ label: words[kind], color: fillOf(kind) }));
}

const firstBasis = ({ sites }: Comparison): Basis =>
  sites.some(({ labelledPages }) => labelledPages > 1) ? 'fit' : 'agreement';

export function HeatMap({ summary }: { summary: Summary }) {
  const { methods, sites } = summary.comparison;
  const [chosenBasis, setBasis] = useState<Basis>();
  const [open, setOpen] = useState<{ site: string; method: MethodName }>();
  const svg = useRef<SVGSVGElement>(null);
  const basis = chosenBasis ?? firstBasis(summary.comparison);
  const selected = {
    row: sites.findIndex(({ name }) => name === open?.site),
    column: open ? methods.indexOf(open.method) : -1,
  };
  const site = sites[selected.row];
  const trial = site?.trials[selected.column];
  return (
    <>
      <div className="flex flex-wrap items-center justify-between gap-2">
        <Segmented label="What the squares show" value={basis} options={BASES} onChange={setBasis} />
        <ChartExportMenu svg={svg} name="comparison" />
      </div>
      <SquareGrid
        label={`Sites and methods: ${BASIS_TITLES[basis]}`}
        rows={sites.map(({ name }) => name)}
        columns={methods.map((method) => METHOD_TITLES[method])}
        squareAt={({ row, column }) => squareOf(sites[row], sites[row].trials[column], basis)}
        selected={selected}
        onSelect={({ row, column }) => setOpen({ site: sites[row].name, method: methods[column] })}
        svg={svg}
      />
      <div className="space-y-1.5">
        <Legend items={legendOf(sites, basis)} />
        <p className="text-xs text-muted">{BASIS_CAPTIONS[basis]} Open a square for its evidence.</p>
      </div>
      {trial && (
        <SquareDetail key={`${site.name} ${trial.method}`} site={site} trial={trial} basis={basis} summary={summary} />
      )}
    </>
  );
}
