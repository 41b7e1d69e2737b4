import { line, max, scaleLinear, scalePoint } from 'd3';
import type { CutPoint } from '@/lib/frequency/alternation.ts';
import { Axis, useSize } from '../../charts/index.ts';
import { formatCount } from '../../ui/index.ts';

const HEIGHT = 250;
const MARGIN = { top: 20, right: 24, bottom: 44, left: 58 };
const LABEL_WIDTH = 48;

/** The alternation count at each step of the search, labelled with its (n, a). */
export function AlternationPath({ path }: { path: CutPoint[] }) {
  const [box, { width }] = useSize();
  const floor = HEIGHT - MARGIN.bottom;
  const x = scalePoint(path.keys(), [MARGIN.left, width - MARGIN.right]).padding(0.3);
  const y = scaleLinear([0, max(path, (point) => point.alternations) || 1], [floor, MARGIN.top]).nice();
  const places = path.map(({ alternations }, step): [number, number] => [x(step)!, y(alternations)]);
  const labelEvery = Math.ceil(LABEL_WIDTH / x.step());
  const last = path.length - 1;
  const words = path.map(({ n, a, alternations }) => `(${n}, ${a}): ${formatCount(alternations)}`);
  return (
    <div ref={box} style={{ height: HEIGHT }}>
      {width > 0 && (
        <svg
          width={width}
          height={HEIGHT}
          role="img"
          aria-label={`Alternations at each (n, a): ${words.join('; ')}`}
          className="absolute"
        >
          <Axis scale={y} side="left" at={MARGIN.left} grid={width - MARGIN.left - MARGIN.right} label="Alternations" />
          <path d={line()(places) ?? ''} fill="none" strokeWidth={1.5} className="stroke-series-3" />
          {places.map(([left, top], step) => (
            <g key={step} transform={`translate(${left},0)`}>
              <circle cy={top} r={step === last ? 5 : 3} className="fill-series-3">
                <title>{words[step]}</title>
              </circle>
              {(last - step) % labelEvery === 0 && (
                <text y={floor + 17} textAnchor="middle" className="fill-muted text-2xs tabular-nums">
                  ({path[step].n}, {path[step].a})
                </text>
              )}
            </g>
          ))}
          <text
            x={(MARGIN.left + width) / 2}
            y={floor + 36}
            textAnchor="middle"
            className="fill-muted text-2xs font-medium"
          >
            (n, a) at each step
          </text>
        </svg>
      )}
    </div>
  );
}
