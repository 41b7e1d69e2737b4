import clsx from 'clsx';
import { path, scalePoint, scaleSqrt } from 'd3';
import { useId, useRef, useState } from 'react';
import { truncate } from '@/lib/support/strings.ts';
import type { StateGraph } from '@/lib/wrappers/method.ts';
import { ChartExportMenu } from './chart-export.tsx';
import { ChartTooltip } from './chart-tooltip.tsx';
import { seriesColor } from './palette.ts';
import { useSize } from './use-size.ts';

const ROW = 48;
const STATE = { width: 124, height: 22, letters: 18 };
/** Room on the left for the edges that skip ahead or lead back. */
const ARCS = 84;
const CENTRE = ARCS + STATE.width / 2;
const GUARD_LETTER_WIDTH = 6.7;

/** The states in a column, each edge to the next state with its guard beside it, and the other edges as arcs. */
function layOut({ states, edges }: StateGraph) {
  const ids = states.map(({ id }) => id);
  const height = states.length * ROW - STATE.height;
  const scale = scalePoint(ids, [ROW / 2 - STATE.height / 2, height - ROW / 2 + STATE.height / 2]);
  const yOf = (id: string) => scale(id) ?? 0;
  const bulge = scaleSqrt([0, states.length], [0, ARCS * 1.25]);
  const links = edges.map((edge) => {
    const steps = ids.indexOf(edge.to) - ids.indexOf(edge.from);
    const [from, to] = [yOf(edge.from), yOf(edge.to)];
    const line = path();
    if (steps === 1) {
      line.moveTo(CENTRE, from + STATE.height / 2);
      line.lineTo(CENTRE, to - STATE.height / 2 - 1);
    } else {
      const reach = ARCS - bulge(Math.abs(steps));
      line.moveTo(ARCS, from);
      line.bezierCurveTo(reach, from, reach, to, ARCS - 1, to);
    }
    return { ...edge, d: line.toString(), isStraight: steps === 1, y: (from + to) / 2 };
  });
  return { height, yOf, links };
}

/** A transducer. A state that reads one of `fields` has that field's colour. */
export function StateDiagram({
  graph,
  fields = graph.states.flatMap(({ field }) => field ?? []),
}: {
  graph: StateGraph;
  fields?: readonly string[];
}) {
  const [box, { width }] = useSize();
  const svg = useRef<SVGSVGElement>(null);
  const arrow = useId();
  const [activeIndex, setActiveIndex] = useState(-1);
  const { height, yOf, links } = layOut(graph);
  const labelOf = (id: string) => graph.states.find((state) => state.id === id)?.label;
  const titleOf = ({ from, to }: StateGraph['edges'][number]) => `From “${labelOf(from)}” to “${labelOf(to)}”`;
  const guardLetters = Math.max(8, Math.floor((width - CENTRE - 12) / GUARD_LETTER_WIDTH));
  const active = links[activeIndex];
  return (
    <div ref={box} className="relative">
      <svg ref={svg} width="100%" height={height} role="group" aria-label="State diagram" className="text-xs">
        <marker
          id={arrow}
          viewBox="0 0 8 8"
          refX={7}
          refY={4}
          markerWidth={8}
          markerHeight={8}
          markerUnits="userSpaceOnUse"
          orient="auto"
        >
          <path d="M0 0L8 4L0 8z" className="fill-muted" />
        </marker>
        {links.map((link, index) => (
          <g
            key={index}
            role="img"
            tabIndex={0}
            aria-label={`${titleOf(link)} at ${link.guard}`}
            className="outline-none"
            onPointerEnter={() => setActiveIndex(index)}
            onPointerLeave={() => setActiveIndex(-1)}
            onFocus={() => setActiveIndex(index)}
            onBlur={() => setActiveIndex(-1)}
          >
            <path d={link.d} fill="none" stroke="transparent" strokeWidth={14} />
            <path
              d={link.d}
              fill="none"
              markerEnd={`url(#${arrow})`}
              strokeWidth={link === active ? 2.5 : 1.25}
              className={link === active ? 'stroke-accent' : 'stroke-muted'}
            />
            {link.isStraight && (
              <text x={CENTRE + 12} y={link.y} dominantBaseline="central" className="fill-muted font-mono text-[11px]">
                {truncate(link.guard.replaceAll('\n', ' '), guardLetters)}
              </text>
            )}
          </g>
        ))}
        {graph.states.map(({ id, label, field }) => {
          const color = field === undefined ? undefined : seriesColor(Math.max(0, fields.indexOf(field)));
          return (
            <g key={id} transform={`translate(${CENTRE} ${yOf(id)})`}>
              <rect
                x={-STATE.width / 2}
                y={-STATE.height / 2}
                width={STATE.width}
                height={STATE.height}
                rx={STATE.height / 2}
                fill={color ?? 'var(--color-sunken)'}
                fillOpacity={color ? 0.18 : 1}
                stroke={color ?? 'var(--color-line-strong)'}
              />
              <text
                textAnchor="middle"
                dominantBaseline="central"
                className={clsx(color ? 'fill-ink font-medium' : 'fill-muted')}
              >
                {truncate(label, STATE.letters)}
              </text>
            </g>
          );
        })}
      </svg>
      <div className="absolute top-0 right-0">
        <ChartExportMenu svg={svg} name="transducer" />
      </div>
      {active && (
        <ChartTooltip x={Math.min(ARCS + STATE.width, width / 2)} y={active.y} width={width}>
          <p className="font-medium">{titleOf(active)}</p>
          <p className="font-mono whitespace-pre-wrap">{active.guard}</p>
        </ChartTooltip>
      )}
    </div>
  );
}
