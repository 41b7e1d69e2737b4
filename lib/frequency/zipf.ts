import { sumBy } from '../support/collections.ts';
import type { Point, Zipf } from './types.ts';

const LEAST_POINTS = 3;
const LEAST_UNBROKEN = 10;

/**
 * Least squares on log-log axes, with each decade counting alike. It stops at the first f that no substring has:
 * from there on V is mostly 0 or 1, which a logarithm cannot average.
 */
export function fitZipf(points: readonly Point[]): Zipf | null {
  const unbroken = points.filter(([f], index) => f === index + 1);
  const used = unbroken.length < LEAST_UNBROKEN ? points : unbroken;
  if (used.length < LEAST_POINTS) return null;
  const logs = used.map(([f, V]) => ({ x: Math.log10(f), y: Math.log10(V), weight: 1 / f }));
  const total = sumBy(logs, (log) => log.weight);
  const mean = (valueOf: (log: (typeof logs)[number]) => number) =>
    sumBy(logs, (log) => log.weight * valueOf(log)) / total;
  const [meanX, meanY] = [mean(({ x }) => x), mean(({ y }) => y)];
  const [varianceX, varianceY] = [mean(({ x }) => (x - meanX) ** 2), mean(({ y }) => (y - meanY) ** 2)];
  const covariance = mean(({ x, y }) => (x - meanX) * (y - meanY));
  const slope = covariance / varianceX;
  return { a: -slope, b: meanY - slope * meanX, r2: varianceY ? covariance ** 2 / (varianceX * varianceY) : 1 };
}
