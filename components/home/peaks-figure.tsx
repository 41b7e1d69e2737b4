import { range } from 'd3';
import { seriesColor } from '../charts/palette.ts';

const BARS = 46;
const PITCH = 8;
const HEIGHT = 132;
const PEAKS = [
  { bar: 19, height: 78 },
  { bar: 30, height: 126 },
  { bar: 39, height: 58 },
];

/** An ornament: a spectrum's falling slope, with three templates standing out of it. */
export function PeaksFigure() {
  return (
    <svg aria-hidden width={BARS * PITCH} height={HEIGHT} className="shrink-0 max-lg:hidden">
      {range(BARS).map((bar) => {
        const peak = PEAKS.findIndex((candidate) => candidate.bar === bar);
        const height = PEAKS[peak]?.height ?? Math.round(96 * 0.9 ** bar + 5 + ((bar * 7) % 5));
        return (
          <rect
            key={bar}
            x={bar * PITCH}
            y={HEIGHT - height}
            width={4}
            height={height}
            rx={2}
            style={{ fill: peak < 0 ? 'var(--color-line-strong)' : seriesColor([1, 0, 2][peak]) }}
          />
        );
      })}
    </svg>
  );
}
