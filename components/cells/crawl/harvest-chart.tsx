import { format, line, max, scaleLinear } from 'd3';
import { useRef, useState } from 'react';
import { Axis, ChartExportMenu, Legend, seriesColor, useSize } from '../../charts/index.ts';
import { Segmented } from '../../ui/index.ts';

interface Series {
  label: string;
  /** After each fetch, how many pages were on the topic so far. */
  found: number[];
}

const [HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [260, 56, 16, 10, 42];
const WINDOW = 25;

const MEASURES = [
  { value: 'rate', label: 'Harvest rate' },
  { value: 'found', label: 'Pages found' },
] as const;

/** The share of the last fetches that were on the topic. */
const movingRate = (found: number[]) =>
  found.map((count, index) => (count - (found[index - WINDOW] ?? 0)) / Math.min(WINDOW, index + 1));

export function HarvestChart({ series }: { series: Series[] }) {
  const [measure, setMeasure] = useState<'rate' | 'found'>(series.length > 1 ? 'found' : 'rate');
  const [ref, { width }] = useSize();
  const svg = useRef<SVGSVGElement>(null);
  const curves = series.map(({ found }) => (measure === 'rate' ? movingRate(found) : found));
  const x = scaleLinear([0, Math.max(10, max(curves, ({ length }) => length) ?? 0)], [LEFT, width - RIGHT]);
  const y = scaleLinear(
    [0, measure === 'rate' ? 1 : Math.max(5, max(curves.flat()) ?? 0)],
    [HEIGHT - BOTTOM, TOP],
  ).nice();
  const draw = line<number>((_, index) => x(index + 1), y);
  const outcome = series.map(({ label, found }) => `${label}: ${found.at(-1) ?? 0} of ${found.length}`).join('; ');

  return (
    <figure ref={ref} className="flex flex-col gap-2">
      <div className="flex flex-wrap items-center gap-x-4 gap-y-2">
        <Segmented label="Measure" value={measure} options={MEASURES} onChange={setMeasure} />
        <Legend items={series.map(({ label }, index) => ({ label, color: seriesColor(index) }))} />
        <span className="grow" />
        <ChartExportMenu svg={svg} name="harvest" />
      </div>
      <svg ref={svg} role="img" aria-label={`Pages on the topic. ${outcome}`} width="100%" height={HEIGHT}>
        <Axis scale={x} side="bottom" at={HEIGHT - BOTTOM} label="Pages fetched" />
        <Axis
          scale={y}
          side="left"
          at={LEFT}
          grid={Math.max(0, width - LEFT - RIGHT)}
          format={measure === 'rate' ? format('.0%') : undefined}
          label={measure === 'rate' ? `On topic, of the last ${WINDOW}` : 'Pages on the topic'}
        />
        {curves
          .map((curve, index) => (
            <path
              key={index}
              d={draw(curve) ?? ''}
              fill="none"
              stroke={seriesColor(index)}
              strokeWidth={index ? 1.5 : 2.5}
              strokeLinejoin="round"
            >
              <title>{series[index].label}</title>
            </path>
          ))
          .reverse()}
      </svg>
    </figure>
  );
}
