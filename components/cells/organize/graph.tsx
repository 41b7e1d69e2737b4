import { linkHorizontal, scalePoint } from 'd3';
import { ArrowLeft, FileSearch } from 'lucide-react';
import { useRef, useState } from 'react';
import { ChartExportMenu, Legend, seriesColor, useSize } from '../../charts/index.ts';
import { IconButton } from '../../ui/index.ts';
import { useClassSeries, useShowOnPage, useStepQuery } from './hooks.ts';

const MOST_NEIGHBOURS = 20;
const [ROW, LEAST_HEIGHT, RADIUS, LABEL_GAP] = [26, 150, 5, 10];
/** Of a Latin letter, in pixels. Others are taken as twice as wide. */
const LETTER_WIDTH = 6.4;
const curve = linkHorizontal();

function fitted(text: string, room: number): string {
  let used = 0;
  const shown = [...text].filter((letter) => (used += letter > '\u2e7f' ? 2 * LETTER_WIDTH : LETTER_WIDTH) <= room);
  return used <= room ? text : `${shown.slice(0, -1).join('')}…`;
}

/** The associations around a unit: its keys on the left and its values on the right. Choosing one walks to it. */
export function Graph({ start }: { start: number }) {
  const [trail, setTrail] = useState([start]);
  const [frame, { width }] = useSize();
  const svg = useRef<SVGSVGElement>(null);
  const seriesOf = useClassSeries();
  const show = useShowOnPage();
  const { data } = useStepQuery(
    'around',
    { unit: trail[trail.length - 1], most: MOST_NEIGHBOURS },
    { keepPrevious: true },
  );
  if (!data) return null;

  const { centre, spellings, total } = data;
  const neighbours = data.neighbours.toSorted((a, b) => seriesOf(a.class) - seriesOf(b.class));
  const [keys, values] = [true, false].map((isKey) => neighbours.filter((neighbour) => neighbour.isKey === isKey));
  const height = Math.max(LEAST_HEIGHT, ROW * Math.max(keys.length, values.length));
  const [left, middle, right] = (keys.length ? (values.length ? [0.3, 0.5, 0.7] : [0.45, 0.8, 1]) : [0, 0.2, 0.5]).map(
    (share) => share * width,
  );
  const nodes = [keys, values].flatMap((side) => {
    const y = scalePoint(
      side.map(({ unit }) => unit),
      [0, height],
    ).padding(0.5);
    return side.map((neighbour) => ({ ...neighbour, x: neighbour.isKey ? left : right, y: y(neighbour.unit) ?? 0 }));
  });
  const walkTo = (unit: number) => {
    setTrail([...trail, unit]);
    // The node that had the focus is about to go.
    svg.current?.focus();
  };

  return (
    <section aria-label="Associations" className="flex min-w-0 flex-col gap-2">
      <div className="flex items-center gap-1">
        <span className="eyebrow mr-auto truncate">Around {centre.text}</span>
        <IconButton
          icon={ArrowLeft}
          label="Walk back"
          disabled={trail.length < 2}
          onClick={() => setTrail(trail.slice(0, -1))}
        />
        <IconButton icon={FileSearch} label={`Show ${centre.text} on its page`} onClick={() => show(centre)} />
        <ChartExportMenu svg={svg} name="associations" />
      </div>
      <div ref={frame}>
        <svg
          ref={svg}
          width={width}
          height={height}
          role="group"
          tabIndex={-1}
          aria-label={`Units associated with ${centre.text}`}
          className="text-xs outline-none"
        >
          {nodes.map(({ unit, x, y }) => (
            <path
              key={unit}
              d={curve({ source: [middle, height / 2], target: [x, y] }) ?? ''}
              fill="none"
              className="stroke-line-strong"
            />
          ))}
          {nodes.map(({ unit, name, class: className, how, isKey, x, y }) => (
            <g
              key={unit}
              role="button"
              tabIndex={0}
              aria-label={`${name}, ${className}, ${how}`}
              transform={`translate(${x},${y})`}
              className="cursor-pointer hover:font-semibold"
              onClick={() => walkTo(unit)}
              onKeyDown={(event) => {
                if (event.key !== 'Enter' && event.key !== ' ') return;
                event.preventDefault();
                walkTo(unit);
              }}
            >
              <title>{`${name}: ${how}`}</title>
              <circle r={ROW / 2} fill="transparent" />
              <circle r={RADIUS} fill={seriesColor(seriesOf(className))} />
              <text
                x={isKey ? -LABEL_GAP : LABEL_GAP}
                dy="0.35em"
                textAnchor={isKey ? 'end' : 'start'}
                className="fill-ink"
              >
                {fitted(name, (isKey ? x : width - x) - LABEL_GAP)}
              </text>
            </g>
          ))}
          <g transform={`translate(${middle},${height / 2})`}>
            <circle r={2 * RADIUS} fill={seriesColor(seriesOf(centre.class))} />
            <text
              y={ROW}
              textAnchor="middle"
              strokeWidth={4}
              paintOrder="stroke"
              className="fill-ink stroke-surface font-semibold"
            >
              {fitted(centre.text, width / 3)}
            </text>
          </g>
        </svg>
      </div>
      <Legend
        items={[...new Set([centre, ...neighbours].map((unit) => unit.class))].map((label) => ({
          label,
          color: seriesColor(seriesOf(label)),
        }))}
      />
      <p className="text-xs text-muted">
        {total ? 'Choose a unit to walk to it.' : 'Nothing is associated with this unit.'}
        {total > neighbours.length && ` ${neighbours.length} of ${total} are shown.`}
        {spellings.length > 1 && ` Also written ${spellings.slice(1, MOST_NEIGHBOURS).join('; ')}.`}
      </p>
    </section>
  );
}
