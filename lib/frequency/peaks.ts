import { median } from '../support/collections.ts';
import type { Peak } from './types.ts';

export type Spike = Omit<Peak, 'parts'>;

const LEAST_CLARITY = 2;
/** A string of ten characters has 55 substrings. A spike with fewer to spare is a word, not a template. */
const LEAST_EXCESS = 50;
const MOST_PEAKS = 40;
const [LEAST_REACH, MOST_REACH] = [3, 10];
/** Without a template, V falls about as this power of f. */
const ZIPF_EXPONENT = 2;

/** What V(f) would be with no peak there: the median of its neighbours, which other peaks among them cannot move. */
function groundAt(distinct: ReadonlyMap<number, number>, f: number): number {
  const reach = Math.max(LEAST_REACH, Math.min(MOST_REACH, f >> 2));
  const levels: number[] = [];
  for (let near = Math.max(2, f - reach); near <= f + reach; near++)
    if (near !== f) levels.push((distinct.get(near) ?? 0) * (near / f) ** ZIPF_EXPONENT);
  return Math.max(1, median(levels));
}

export function spikeAt(distinct: ReadonlyMap<number, number>, f: number): Spike {
  const V = distinct.get(f) ?? 0;
  return { f, V, clarity: V / groundAt(distinct, f) };
}

const excessOf = ({ V, clarity }: Spike): number => V - V / clarity;

/** By how much of F(f) stands above the ground. */
export const strongestFirst = (a: Spike, b: Spike): number => b.f * excessOf(b) - a.f * excessOf(a) || a.f - b.f;

export const standsOut = (spike: Spike): boolean => spike.clarity >= LEAST_CLARITY && excessOf(spike) >= LEAST_EXCESS;

/**
 * The frequencies that stand out, strongest first. Half the places go to those with the most text, or the records of
 * one large site would crowd out a small site's template.
 */
export function findSpikes(distinct: ReadonlyMap<number, number>): Spike[] {
  const spikes = [...distinct]
    .filter(([f, V]) => f > 1 && V >= LEAST_EXCESS)
    .map(([f]) => spikeAt(distinct, f))
    .filter(standsOut)
    .sort((a, b) => excessOf(b) - excessOf(a) || a.f - b.f);
  const longest = spikes.splice(0, MOST_PEAKS / 2);
  return [...longest, ...spikes.sort(strongestFirst).slice(0, MOST_PEAKS / 2)].sort(strongestFirst);
}
