/** Where the plot's marks go. However many points there are, what is drawn is bounded by its pixels. */
import { bisector, least, max, scaleLinear, scaleLog, type ScaleContinuousNumeric } from 'd3';
import type { Peak, Point, Spectrum } from '@/lib/frequency/types.ts';

export type Measure = 'F' | 'V';
export type Domain = [low: number, high: number];
type Scale = ScaleContinuousNumeric<number, number>;

export interface Frame {
  measure: Measure;
  x: Scale;
  y: Scale;
  /** Those in view. */
  points: Point[];
  peaks: Peak[];
  /** A point's y, held at the top edge if it is off the scale. */
  yOf: (f: number, V: number) => number;
}

export const HEIGHT = 340;
export const MARGIN = { top: 30, right: 20, bottom: 42, left: 58 };
export const FLOOR = HEIGHT - MARGIN.bottom;
/** A peak is hit from this many pixels away. */
export const REACH = 14;
const NARROWEST = 1.02;
const HEADROOM = 1.08;
const LABEL_ROOM = { x: 34, y: 16, head: 30 };
const GAP_WIDTH = 2;
/** The plot opens this many times past its last peak. Beyond lie only single letters and the like. */
const MARGIN_PAST_PEAKS = 6;

const byFrequency = bisector(([f]: Point) => f);

export const fullDomain = (points: Point[]): Domain => [1, Math.max(10, (points.at(-1)?.[0] ?? 1) * 1.2)];

export function homeDomain({ points, peaks }: Spectrum, measure: Measure): Domain {
  const last = measure === 'F' ? max(peaks, (peak) => peak.f) : undefined;
  return within([1, (last ?? Infinity) * MARGIN_PAST_PEAKS], fullDomain(points));
}

/** The same span on a log axis, moved or cut to lie within `bounds`. */
export function within([low, high]: Domain, [least, most]: Domain): Domain {
  const span = Math.min(most / least, Math.max(NARROWEST, high / low));
  const start = Math.max(least, Math.min(low, most / span));
  return [start, start * span];
}

/** A factor below 1 zooms in, keeping `around` where it is. */
export const zoomed = ([low, high]: Domain, around: number, factor: number): Domain => [
  around * (low / around) ** factor,
  around * (high / around) ** factor,
];

export function frameOf(all: Point[], allPeaks: Peak[], measure: Measure, domain: Domain, width: number): Frame {
  const points = all.slice(byFrequency.left(all, domain[0]), byFrequency.right(all, domain[1]));
  const peaks = allPeaks.filter(({ f }) => f >= domain[0] && f <= domain[1]);
  const x = scaleLog(domain, [MARGIN.left + REACH / 2, width - MARGIN.right]);
  const range = [FLOOR, MARGIN.top];
  // F(1) can dwarf everything, so the scale is fitted to the peaks where there are any.
  const tallest = max(peaks, ({ f, V }) => f * V) ?? max(points, ([f, V]) => f * V) ?? 1;
  const y =
    measure === 'F'
      ? scaleLinear([0, tallest * HEADROOM], range)
      : scaleLog([0.7, Math.max(10, 2 * (max(points, ([, V]) => V) ?? 1))], range);
  return { measure, x, y, points, peaks, yOf: (f, V) => Math.max(MARGIN.top, y(measure === 'F' ? f * V : V)) };
}

/** The outline of the ground that the peaks stand on: the highest F(f) of each pixel column, as x and y. */
export function groundLine({ x, y, points, peaks }: Frame): [number, number][] {
  const clarities = new Map(peaks.map((peak) => [peak.f, peak.clarity]));
  const line: [number, number][] = [];
  let columnEnd = 0;
  let previous = 0;
  for (const [f, V] of points) {
    // Far enough off the scale to keep the slope at which it leaves.
    const top = Math.max(-100 * HEIGHT, y((f * V) / (clarities.get(f) ?? 1)));
    const last = line.at(-1);
    if (last && f < columnEnd) {
      last[1] = Math.min(last[1], top);
    } else {
      // A frequency that is not listed has V = 0.
      if (last && f > previous + 1 && x(f) - last[0] > GAP_WIDTH)
        line.push([x(previous + 1), FLOOR], [x(f - 1), FLOOR]);
      line.push([x(f), top]);
      columnEnd = x.invert(x(f) + 1);
    }
    previous = f;
  }
  return line;
}

/** V(f) as a path of dots, one for each pixel that has any. */
export function dotsPath({ x, y, points }: Frame): string {
  let path = '';
  let columnEnd = 0;
  let column = 0;
  const rows = new Set<number>();
  for (const [f, V] of points) {
    if (f >= columnEnd) {
      column = Math.round(x(f));
      columnEnd = x.invert(x(f) + 2);
      rows.clear();
    }
    const row = 2 * Math.round(y(V) / 2);
    if (!rows.has(row)) path += `M${column},${row}h0`;
    rows.add(row);
  }
  return path;
}

/** The peak that a pointer means: any part of its stem will do, and its head settles a tie. */
export function peakNear({ x, yOf, peaks }: Frame, left: number, top: number): Peak | undefined {
  const near = peaks.filter((peak) => Math.abs(x(peak.f) - left) <= REACH);
  return least(near, ({ f, V }) => {
    const above = yOf(f, V) - top;
    return Math.hypot(x(f) - left, above > 0 ? above / 2 : above / 40);
  });
}

export function pointNear({ x, points }: Frame, left: number): Point | undefined {
  return points[byFrequency.center(points, x.invert(left))];
}

/** Of peaks in order of importance, those whose labels have room. */
export function withRoom({ x, yOf, measure }: Frame, peaks: Peak[]): Peak[] {
  const kept: Peak[] = [];
  const clash = (a: Peak, b: Peak) => {
    const [apart, below] = [Math.abs(x(a.f) - x(b.f)), yOf(a.f, a.V) - yOf(b.f, b.V)];
    const coversStem = apart < LABEL_ROOM.x / 2 && below > 0 && (measure === 'F' || below < LABEL_ROOM.head);
    return coversStem || (apart < LABEL_ROOM.x && Math.abs(below) < LABEL_ROOM.y);
  };
  for (const peak of peaks) if (!kept.some((other) => clash(peak, other))) kept.push(peak);
  return kept;
}
