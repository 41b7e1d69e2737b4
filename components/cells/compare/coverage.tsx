import type { Comparison } from '@/lib/evaluation/comparison.ts';
import { coverageOf, sitesOutside, type Coverage } from '@/lib/evaluation/coverage.ts';
import type { Square } from '@/lib/evaluation/squares.ts';
import { counted } from '@/lib/support/strings.ts';
import { Legend, seriesColor } from '../../charts/index.ts';
import { Empty, formatShare, Meter } from '../../ui/index.ts';
import { SquareGrid } from './square-grid.tsx';

const [OURS, PUBLISHED] = [seriesColor(0), 'var(--color-faint)'];

function containment(inner: Coverage, outer: Coverage): Square {
  if (inner === outer)
    return { kind: 'unmeasured', text: '', detail: `${inner.title} covers ${counted(inner.covered.length, 'site')}.` };
  if (!inner.covered.length) return { kind: 'unmeasured', text: '–', detail: `${inner.title} covers no site.` };
  const outside = sitesOutside(inner, outer);
  if (!outside.length)
    return {
      kind: 'covered',
      value: 1,
      text: 'all',
      detail: `${outer.title} covers every site that ${inner.title} does.`,
    };
  const text = `${inner.covered.length - outside.length} of ${inner.covered.length}`;
  return {
    kind: 'no-wrapper',
    text,
    detail: `Covered by ${inner.title} and not by ${outer.title}: ${outside.join(', ')}.`,
  };
}

export function CoverageView({ comparison }: { comparison: Comparison }) {
  const all = coverageOf(comparison);
  if (!all.length)
    return <Empty title="No wrapper class was compared">Choose LR or one of its relatives under Methods.</Empty>;
  const classes = all.filter(({ method }) => method);
  const titles = classes.map(({ title }) => title);
  const sites = comparison.sites.length;
  return (
    <div className="grid gap-6 @3xl:grid-cols-2">
      <section className="min-w-0 space-y-3">
        <h3 className="eyebrow">Sites covered</h3>
        <ul className="space-y-2.5">
          {all.map(({ title, method, covered, undecided, published }) => (
            <li key={title} className="grid grid-cols-[4.5rem_1fr_auto] items-center gap-x-3 gap-y-0.5 tabular-nums">
              <span className={method ? 'row-span-2' : 'row-span-2 font-medium'}>{title}</span>
              <Meter label={`${title} here`} value={covered.length / sites} color={OURS} />
              <span className="min-w-24 text-xs">
                {formatShare(covered.length / sites)} · {covered.length} of {sites}
                {undecided.length > 0 && <span className="text-warn">, {undecided.length} undecided</span>}
              </span>
              {published === undefined ? (
                <span />
              ) : (
                <Meter label={`${title} as published`} value={published} color={PUBLISHED} />
              )}
              <span className="text-xs text-muted">
                {published === undefined ? 'no figure' : formatShare(published)}
              </span>
            </li>
          ))}
        </ul>
        <Legend
          items={[
            { label: 'These sites', color: OURS },
            { label: 'Published: 30 search sites, ten labelled pages each', color: PUBLISHED },
          ]}
        />
      </section>
      <section className="min-w-0 space-y-3">
        <h3 className="eyebrow">Which contains which</h3>
        <SquareGrid
          label="Containment of the classes’ sites"
          rows={titles}
          columns={titles}
          squareAt={({ row, column }) => containment(classes[row], classes[column])}
        />
        <p className="text-xs text-muted">
          Of the sites that the row’s class covers, how many the column’s covers too. A class covers a site if one of
          its wrappers gets every labelled page exactly right, so fewer labels make covering easier.
        </p>
      </section>
    </div>
  );
}
