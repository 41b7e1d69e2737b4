import { expect, it } from 'vitest';
import {
  dotsPath,
  FLOOR,
  frameOf,
  fullDomain,
  groundLine,
  peakNear,
} from '../../components/cells/spectrum/geometry.ts';

const WIDTH = 900;
const points = Array.from({ length: 100_000 }, (_, index): [number, number] => [index + 1, 1 + ((index * 7919) % 50)]);
const peak = (f: number, V: number) => ({ f, V, clarity: 10, parts: [] });

it('draws 100,000 points with no more marks than the plot has room for', () => {
  expect(groundLine(frameOf(points, [], 'F', fullDomain(points), WIDTH)).length).toBeLessThan(WIDTH);
  expect(dotsPath(frameOf(points, [], 'V', fullDomain(points), WIDTH)).split('M').length).toBeLessThan(20 * WIDTH);
});

it('hits a thin peak from beside its stem, and the nearer head of two in one pixel', () => {
  const [tall, short] = [peak(50_000, 900), peak(50_001, 200)];
  const frame = frameOf(points, [tall, short], 'F', fullDomain(points), WIDTH);
  const left = frame.x(tall.f);
  expect(peakNear(frame, left + 10, frame.yOf(tall.f, 600))).toBe(tall);
  expect(peakNear(frame, left - 10, frame.yOf(short.f, short.V))).toBe(short);
  expect(peakNear(frame, left - 40, FLOOR)).toBeUndefined();
});
