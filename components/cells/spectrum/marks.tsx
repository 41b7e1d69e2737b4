import { area, line } from 'd3';
import { memo, useId } from 'react';
import type { Peak, Zipf } from '@/lib/frequency/types.ts';
import { Axis } from '../../charts/index.ts';
import { formatCount } from '../../ui/index.ts';
import { dotsPath, FLOOR, groundLine, MARGIN, withRoom, type Frame } from './geometry.ts';
import { kindColor, KINDS } from './kinds.ts';

const LABELLED_STRONGEST = 6;
const MOST_ARCS = 6;

/** Axes and points. It is drawn again only when the view changes, never as the pointer moves. */
export const Backdrop = memo(function Backdrop({ frame, zipf }: { frame: Frame; zipf: Zipf | null }) {
  const { x, y, measure } = frame;
  const id = useId();
  const [, right] = x.range();
  const ground = measure === 'F' ? groundLine(frame) : [];
  const fitted = zipf && x.domain().map((f): [number, number] => [x(f), y(10 ** (zipf.b - zipf.a * Math.log10(f)))]);
  const label = measure === 'F' ? 'F(f), occurrences' : 'V(f), distinct substrings';
  return (
    <>
      <Axis scale={y} side="left" at={MARGIN.left} grid={right - MARGIN.left} label={label} />
      <Axis
        scale={x}
        side="bottom"
        at={FLOOR}
        ticks={x.ticks().filter(Number.isInteger)}
        label="f, how often a substring occurs"
      />
      <clipPath id={id}>
        <rect x={MARGIN.left} y={MARGIN.top} width={right - MARGIN.left + 2} height={FLOOR - MARGIN.top} />
      </clipPath>
      <g clipPath={`url(#${id})`} aria-hidden fill="none" strokeLinejoin="round">
        {measure === 'F' ? (
          <>
            <path
              d={
                area()
                  .y1(([, top]) => top)
                  .y0(FLOOR)(ground) ?? ''
              }
              className="fill-faint"
              fillOpacity={0.16}
            />
            <path d={line()(ground) ?? ''} className="stroke-faint" />
          </>
        ) : (
          <>
            <path d={dotsPath(frame)} className="stroke-faint" strokeWidth={3} strokeLinecap="round" opacity={0.7} />
            {fitted && (
              <path d={line()(fitted) ?? ''} className="stroke-ink" strokeWidth={1.25} strokeDasharray="5 4" />
            )}
          </>
        )}
      </g>
      {measure === 'V' && zipf && (
        <text x={right} y={MARGIN.top - 10} textAnchor="end" className="fill-muted text-xs tabular-nums">
          Zipf fit: slope {(-zipf.a).toFixed(2)}, r² {zipf.r2.toFixed(3)}
        </text>
      )}
    </>
  );
});

interface PeakMarksProps {
  frame: Frame;
  picked: ReadonlySet<number>;
  /** The frequencies of the peak being looked at, and of the one under the pointer. */
  focused: number | undefined;
  hovered: number | undefined;
  idOf: (f: number) => string;
}

export function PeakMarks({ frame, picked, focused, hovered, idOf }: PeakMarksProps) {
  const { x, yOf, peaks } = frame;
  const rank = ({ f }: Peak) => (f === hovered ? 0 : f === focused ? 1 : picked.has(f) ? 2 : 3);
  const ranked = peaks.toSorted((a, b) => rank(a) - rank(b));
  const notable = ranked.filter((peak) => rank(peak) < 3 || peaks.indexOf(peak) < LABELLED_STRONGEST);
  return (
    <>
      <EchoArcs frame={frame} around={peaks.find(({ f }) => f === (hovered ?? focused))} />
      {ranked.toReversed().map(({ f, V, parts: [{ kind }] }) => {
        const [isPicked, top, color] = [picked.has(f), yOf(f, V), kindColor(kind)];
        const stands = isPicked || f === focused || f === hovered;
        return (
          <g
            key={f}
            id={idOf(f)}
            role="option"
            aria-selected={isPicked}
            aria-label={`${f}, ${KINDS[kind].label}`}
            transform={`translate(${x(f)},0)`}
            stroke={color}
          >
            {(f === focused || f === hovered) && <circle cy={top} r={11} fill={color} stroke="none" opacity={0.2} />}
            {frame.measure === 'F' && (
              <line y1={FLOOR} y2={top} strokeWidth={isPicked ? 2.5 : 1.25} opacity={stands ? 1 : 0.6} />
            )}
            <circle
              cy={top}
              r={isPicked ? 6 : 3.25}
              strokeWidth={1.5}
              fill={isPicked ? color : 'var(--color-surface)'}
            />
            {isPicked && (
              <path d={`M-2.8,${top}l2,2.2l3.6,-4.2`} fill="none" strokeWidth={1.6} className="stroke-surface" />
            )}
          </g>
        );
      })}
      <g
        aria-hidden
        textAnchor="middle"
        paintOrder="stroke"
        strokeWidth={3}
        strokeLinejoin="round"
        className="stroke-surface text-xs tabular-nums"
      >
        {withRoom(frame, notable).map((peak) => (
          <text
            key={peak.f}
            x={x(peak.f)}
            y={yOf(peak.f, peak.V) - 13}
            className={rank(peak) < 3 ? 'fill-ink font-semibold' : 'fill-muted'}
          >
            {formatCount(peak.f)}
          </text>
        ))}
      </g>
    </>
  );
}

/** Ties a peak to its echoes, or an echo to its peak and the other echoes. */
function EchoArcs({ frame: { x, yOf, peaks }, around }: { frame: Frame; around: Peak | undefined }) {
  const fundamentalOf = ({ parts: [{ kind, of }] }: Peak) => (kind === 'echo' ? of : undefined);
  const root = around && peaks.find(({ f }) => f === (fundamentalOf(around) ?? around.f));
  if (!root) return null;
  const [left, top] = [x(root.f), yOf(root.f, root.V)];
  const echoes = peaks.filter((peak) => fundamentalOf(peak) === root.f).slice(0, MOST_ARCS);
  const arcs = echoes.map(({ f, V }) => `M${left},${top}Q${x(f)},${Math.min(top, yOf(f, V))} ${x(f)},${yOf(f, V)}`);
  return (
    <path aria-hidden d={arcs.join('')} fill="none" stroke={kindColor('echo')} strokeDasharray="2 3" opacity={0.7} />
  );
}
