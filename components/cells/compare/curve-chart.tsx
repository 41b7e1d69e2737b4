import { format, line, range, scaleLinear, scaleLog } from 'd3';
import { useState } from 'react';
import type { CurvePoint, SiteComparison, Trial } from '@/lib/evaluation/comparison.ts';
import { pacPages, pacPromise, type PacGoal } from '@/lib/evaluation/pac.ts';
import { formatScore, METHOD_TITLES } from '@/lib/evaluation/wording.ts';
import { counted } from '@/lib/support/strings.ts';
import { isClassName } from '@/lib/wrappers/delimiters/classes.ts';
import { Axis, ChartTooltip, seriesColor, useSize } from '../../charts/index.ts';
import { formatCount, formatShare } from '../../ui/index.ts';

const HEIGHT = 280;
const MARGIN = { top: 22, right: 20, bottom: 42, left: 56 };
const BOUND_POINTS = 120;
/** How far the axis goes past the last thing on it. */
const HEADROOM = 2;

export const [MEASURED, BOUND] = [seriesColor(0), seriesColor(2)];

/** One method's learning curve over the others', with the PAC bound if it is a wrapper class. */
export function CurveChart({ site, trial, goal }: { site: SiteComparison; trial: Trial; goal: PacGoal }) {
  const [box, { width }] = useSize();
  const [hovered, setHovered] = useState<CurvePoint>();
  const { method } = trial;
  const bound = isClassName(method) ? { method, pages: pacPages(method, site, goal) } : undefined;
  const most = Math.max(bound?.pages ?? 0, site.labelledPages) * HEADROOM;
  const x = scaleLog([1, most], [MARGIN.left, width - MARGIN.right]);
  const y = scaleLinear([0, 1], [HEIGHT - MARGIN.bottom, MARGIN.top]);
  const path = line<Pick<CurvePoint, 'pages' | 'exact'>>(
    ({ pages }) => x(pages),
    ({ exact }) => y(exact),
  );
  const promised = bound
    ? range(BOUND_POINTS + 1)
        .map((step) => most ** (step / BOUND_POINTS))
        .map((pages) => ({ pages, exact: pacPromise(bound.method, site, pages, goal.risk) }))
    : [];
  const describe = ({ pages, exact, f1 }: CurvePoint) =>
    `From ${counted(pages, 'page')}: ${formatShare(exact)} of held-out pages right, F1 ${formatScore(f1)}`;
  return (
    <div ref={box} className="relative" style={{ height: HEIGHT }}>
      {width > 0 && (
        <svg
          width={width}
          height={HEIGHT}
          role="img"
          aria-label={`Learning curve of ${METHOD_TITLES[method]}. ${trial.curve.map(describe).join('. ')}`}
        >
          <Axis scale={x} side="bottom" at={y(0)} label="Labelled pages" ticks={x.ticks().filter(Number.isInteger)} />
          <Axis
            scale={y}
            side="left"
            at={MARGIN.left}
            label="Held-out pages exactly right"
            format={format('.0%')}
            grid={width - MARGIN.left - MARGIN.right}
          />
          <g fill="none" strokeLinejoin="round">
            {site.trials.map(({ method: other, curve }) => (
              <path key={other} d={path(curve) ?? ''} className="stroke-line-strong" strokeWidth={1.5} />
            ))}
            <path d={path(promised) ?? ''} stroke={BOUND} strokeWidth={2} strokeDasharray="5 4" />
            <path d={path(trial.curve) ?? ''} stroke={MEASURED} strokeWidth={2.5} />
          </g>
          {bound && (
            <g transform={`translate(${x(bound.pages)},${y(1 - goal.error)})`}>
              <circle r={4} fill={BOUND} />
              <text x={-9} y={-5} textAnchor="end" className="fill-ink text-xs">
                {formatCount(bound.pages)} pages
              </text>
            </g>
          )}
          {trial.curve.map((point) => (
            <circle
              key={point.pages}
              cx={x(point.pages)}
              cy={y(point.exact)}
              r={4}
              fill={MEASURED}
              stroke="transparent"
              strokeWidth={14}
              onPointerEnter={() => setHovered(point)}
              onPointerLeave={() => setHovered(undefined)}
            />
          ))}
        </svg>
      )}
      {hovered && (
        <ChartTooltip x={x(hovered.pages)} y={y(hovered.exact)} width={width}>
          {describe(hovered)}
        </ChartTooltip>
      )}
    </div>
  );
}
