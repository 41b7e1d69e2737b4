import { format as numberFormat } from 'd3';

interface Scale {
  (value: number): number;
  range(): number[];
  ticks(count?: number): number[];
}

interface AxisProps {
  scale: Scale;
  side: 'bottom' | 'left';
  /** The y of a bottom axis, or the x of a left one. Leave 40 px below the one and 52 px beside the other. */
  at: number;
  label?: string;
  /** In place of the scale's own. Ticks that would crowd an earlier one are left out. */
  ticks?: number[];
  format?: (value: number) => string;
  /** The length of grid lines across the plot. */
  grid?: number;
}

const TICK_SPACING = { bottom: 80, left: 48 };
const MIN_TICK_GAP = { bottom: 36, left: 18 };

const compact = (value: number) => numberFormat(Math.abs(value) >= 10_000 ? '~s' : ',~f')(value);

/** On a log scale 1, 10 and 100 claim their places first, then the fives and twos. */
function roundness(value: number): number {
  return ['0', '1', '5', '2'].indexOf(value.toExponential().split('e')[0]) >>> 0;
}

function spaced(ticks: number[], scale: Scale, gap: number): number[] {
  const kept: number[] = [];
  for (const tick of ticks.toSorted((a, b) => roundness(a) - roundness(b))) {
    if (kept.every((other) => Math.abs(scale(other) - scale(tick)) >= gap)) kept.push(tick);
  }
  return kept;
}

export function Axis({ scale, side, at, label, ticks, format = compact, grid = 0 }: AxisProps) {
  const [from, to] = scale.range();
  const wanted = ticks ?? scale.ticks(Math.max(2, Math.abs(to - from) / TICK_SPACING[side]));
  const bottom = side === 'bottom';
  const middle = (from + to) / 2;
  return (
    <g
      aria-hidden
      transform={bottom ? `translate(0,${at})` : `translate(${at},0)`}
      className="fill-muted text-2xs tabular-nums"
    >
      {spaced(wanted, scale, MIN_TICK_GAP[side]).map((tick) => (
        <g key={tick} transform={bottom ? `translate(${scale(tick)},0)` : `translate(0,${scale(tick)})`}>
          <line className="stroke-line" {...(bottom ? { y1: -grid, y2: 4 } : { x1: -4, x2: grid })} />
          <text {...(bottom ? { y: 17, textAnchor: 'middle' } : { x: -8, dy: '0.32em', textAnchor: 'end' })}>
            {format(tick)}
          </text>
        </g>
      ))}
      {bottom && <line x1={from} x2={to} className="stroke-line-strong" />}
      {label && (
        <text
          textAnchor="middle"
          className="font-medium"
          transform={bottom ? `translate(${middle},35)` : `translate(-42,${middle}) rotate(-90)`}
        >
          {label}
        </text>
      )}
    </g>
  );
}
