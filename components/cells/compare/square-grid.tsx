import { max, range, scaleBand, scaleLinear } from 'd3';
import { useRef, useState, type KeyboardEvent, type RefObject } from 'react';
import type { Square } from '@/lib/evaluation/squares.ts';
import { truncate } from '@/lib/support/strings.ts';
import { ChartTooltip, useSize } from '../../charts/index.ts';

export interface Place {
  row: number;
  column: number;
}

interface SquareGridProps {
  label: string;
  rows: string[];
  columns: string[];
  squareAt: (place: Place) => Square;
  selected?: Place;
  onSelect?: (place: Place) => void;
  svg?: RefObject<SVGSVGElement | null>;
}

const [ROW_HEIGHT, HEADER_HEIGHT, GAP, MARGIN] = [32, 24, 3, 2];
const [CHARACTER_WIDTH, LABEL_PADDING, LONGEST_LABEL] = [6.4, 14, 28];
const [LEAST_SQUARE, WIDEST_SQUARE] = [46, 170];
const MOVES: Record<string, [number, number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** Each hue's colour, and the percentage of it in a square: the same for all, or by the square's value. */
const TINTS: Record<Square['kind'], [color: string, least: number, most?: number]> = {
  covered: ['series-1', 46],
  partial: ['series-2', 12, 50],
  agreement: ['series-3', 6, 48],
  'out-of-time': ['series-7', 30],
  failed: ['series-4', 30],
  'no-wrapper': ['ink', 9],
  'not-applicable': ['ink', 3],
  unmeasured: ['ink', 3],
};

export function fillOf(kind: Square['kind'], value = 1): string {
  const [color, least, most = least] = TINTS[kind];
  return `color-mix(in srgb, var(--color-${color}) ${scaleLinear([least, most])(value)}%, var(--color-surface))`;
}

const textWidth = (texts: string[]) =>
  (max(texts, ({ length }) => Math.min(length, LONGEST_LABEL)) ?? 0) * CHARACTER_WIDTH;

/** A heat map whose squares are reached with the arrow keys. */
export function SquareGrid({ label, rows, columns, squareAt, selected, onSelect, svg }: SquareGridProps) {
  const [box, { width: available }] = useSize();
  const [hovered, setHovered] = useState<Place>();
  const [focus, setFocus] = useState<Place>({ row: 0, column: 0 });
  const scroller = useRef<HTMLDivElement>(null);
  const [scrolled, setScrolled] = useState(0);

  const left = textWidth(rows) + 2 * LABEL_PADDING;
  const step = Math.max(
    LEAST_SQUARE,
    textWidth(columns) + GAP,
    Math.min(WIDEST_SQUARE, (available - left - MARGIN) / columns.length),
  );
  const [width, height] = [left + step * columns.length, HEADER_HEIGHT + ROW_HEIGHT * rows.length];
  const x = scaleBand(range(columns.length), [left, width]).paddingInner(GAP / step);
  const y = scaleBand(range(rows.length), [HEADER_HEIGHT, height]).paddingInner(GAP / ROW_HEIGHT);
  const within = ({ row, column }: Place) => ({
    row: Math.max(0, Math.min(rows.length - 1, row)),
    column: Math.max(0, Math.min(columns.length - 1, column)),
  });
  const isAt = (place: Place | undefined, row: number, column: number) => place?.row === row && place.column === column;

  const onKeyDown = (event: KeyboardEvent, place: Place) => {
    const move = MOVES[event.key];
    if (!move && event.key !== 'Enter' && event.key !== ' ') return;
    event.preventDefault();
    event.stopPropagation();
    if (!move) return onSelect?.(place);
    const { row, column } = within({ row: place.row + move[0], column: place.column + move[1] });
    scroller.current?.querySelector<SVGElement>(`[data-place="${row} ${column}"]`)?.focus();
  };

  const drawSquare = (row: number, column: number) => {
    const place = { row, column };
    const { kind, value, text, detail } = squareAt(place);
    return (
      <g
        key={column}
        role="gridcell"
        data-place={`${row} ${column}`}
        aria-label={`${rows[row]}, ${columns[column]}: ${detail}`}
        aria-selected={onSelect && isAt(selected, row, column)}
        tabIndex={isAt(within(focus), row, column) ? 0 : -1}
        transform={`translate(${x(column)},${y(row)})`}
        className={onSelect ? 'group cursor-pointer outline-none' : 'group outline-none'}
        onClick={() => onSelect?.(place)}
        onKeyDown={(event) => onKeyDown(event, place)}
        onFocus={() => setFocus(place)}
        onPointerEnter={() => setHovered(place)}
        onPointerLeave={() => setHovered(undefined)}
      >
        <rect
          width={x.bandwidth()}
          height={y.bandwidth()}
          rx={5}
          strokeWidth={2}
          style={{ fill: fillOf(kind, value) }}
          className="group-hover:stroke-line-strong group-aria-selected:stroke-ink! group-focus-visible:stroke-accent!"
        />
        <text
          x={x.bandwidth() / 2}
          y={y.bandwidth() / 2}
          dy="0.34em"
          textAnchor="middle"
          className={value === undefined ? 'fill-muted' : 'fill-ink font-medium'}
        >
          {text}
        </text>
      </g>
    );
  };

  const tip = hovered && !isAt(selected, hovered.row, hovered.column) && within(hovered);
  return (
    <div ref={box} className="relative">
      <div
        ref={scroller}
        className="overflow-x-auto"
        onScroll={({ currentTarget }) => setScrolled(currentTarget.scrollLeft)}
      >
        <svg
          ref={svg}
          role="grid"
          aria-label={label}
          width={width + MARGIN}
          height={height + MARGIN}
          className="max-w-none text-xs"
        >
          <g aria-hidden className="fill-muted text-2xs font-medium" textAnchor="middle">
            {columns.map((name, column) => (
              <text key={name} x={x(column)! + x.bandwidth() / 2} y={HEADER_HEIGHT - 9}>
                {name}
              </text>
            ))}
          </g>
          {rows.map((name, row) => (
            <g key={name} role="row">
              <text
                role="rowheader"
                x={left - LABEL_PADDING}
                y={y(row)! + y.bandwidth() / 2}
                dy="0.34em"
                textAnchor="end"
                className="fill-ink"
              >
                {truncate(name, LONGEST_LABEL)}
              </text>
              {columns.map((_, column) => drawSquare(row, column))}
            </g>
          ))}
        </svg>
      </div>
      {tip && (
        <ChartTooltip
          x={x(tip.column)! + x.bandwidth() / 2 - scrolled}
          y={y(tip.row)! + 2.2 * ROW_HEIGHT}
          width={available}
        >
          <p className="font-medium">
            {rows[tip.row]}, {columns[tip.column]}
          </p>
          <p className="text-muted wrap-anywhere">{squareAt(tip).detail}</p>
        </ChartTooltip>
      )}
    </div>
  );
}
