/** Splits each peak by the pages that its fragments are on. */
import { groupBy, sumBy } from '../support/collections.ts';
import { stepBack } from './corpus-text.ts';
import type { Count } from './count.ts';
import { fragmentsAt, type Fragment } from './fragments.ts';
import { locate, sieveFor, type Occurrences } from './locate.ts';
import type { PeakKind } from './types.ts';

export interface Part {
  f: number;
  occurrences: Occurrences;
  /** Longest first. */
  fragments: Fragment[];
  /** Pieces of the fragments that are known to occur just as `occurrences` says. */
  probes: Uint8Array[];
  size: number;
  kind: PeakKind;
  site?: string;
  /** What it is an echo, a record, an optional part or one layout of. */
  parent?: Part;
}

const PROBE_LENGTH = 40;
/** Fragments on the same pages share their first page, so a few of each first page are traced. */
const [MOST_FIRST_PAGES, MOST_PROBES, FEWEST_PROBES] = [16, 10, 3];
/** A peak's probes together occur about this often at most. */
const OCCURRENCE_BUDGET = 20_000;
/** A part with less than this share of its peak's largest is there by coincidence. */
const LEAST_SHARE = 0.02;

/** Text that one page has fewer times than this is only repeated, as a title is in a heading. */
const FEWEST_RECORDS = 3;

const sizeOf = (fragments: Fragment[]): number => sumBy(fragments, (fragment) => fragment.newLength);

/** Any stretch as long as the counted strings is as frequent as the whole fragment. */
function probeOf({ bytes, length }: Fragment, maxLength: number): Uint8Array {
  const wanted = Math.max(PROBE_LENGTH, maxLength);
  if (length <= wanted) return bytes;
  const end = stepBack(bytes, bytes.length, (length - wanted) >> 1);
  return bytes.subarray(stepBack(bytes, end, wanted), end);
}

interface Lead {
  f: number;
  traced: { fragment: Fragment; probe: Uint8Array }[];
  untraced: Fragment[];
}

function leadsOf(f: number, fragments: Fragment[], count: Count): Lead[] {
  const { shortest } = sieveFor(count);
  const probes = Math.max(FEWEST_PROBES, Math.min(MOST_PROBES, OCCURRENCE_BUDGET / f));
  return [...groupBy(fragments, (fragment) => fragment.page).values()]
    .map((group) => ({ group, size: sizeOf(group) }))
    .sort((a, b) => b.size - a.size)
    .slice(0, MOST_FIRST_PAGES)
    .filter(({ size }, _, [largest]) => size >= LEAST_SHARE * largest.size)
    .map(({ group }) => {
      const longest = group.sort((a, b) => b.length - a.length).slice(0, probes);
      const traced = longest.filter((fragment) => fragment.bytes.length >= shortest);
      return {
        f,
        traced: traced.map((fragment) => ({ fragment, probe: probeOf(fragment, count.store.maxLength) })),
        untraced: group.filter((fragment) => !traced.includes(fragment)),
      };
    });
}

function partsOf({ f, traced, untraced }: Lead, found: Map<Uint8Array, Occurrences>): Part[] {
  const exact = traced.filter(({ probe }) => sumBy(found.get(probe)!.values(), (times) => times) === f);
  const alike = [...groupBy(exact, ({ probe }) => [...found.get(probe)!.keys()].join()).values()];
  const tracedSize = sizeOf(exact.map(({ fragment }) => fragment));
  return alike.map((members) => {
    const own = members.map(({ fragment }) => fragment);
    const share = sizeOf(own) / tracedSize;
    // The fragments not traced go with the majority of those that were.
    const fragments = share > 0.5 ? [...own, ...untraced] : own;
    const probes = members.map(({ probe }) => probe);
    return { f, occurrences: found.get(probes[0])!, fragments, probes, size: sizeOf(fragments), kind: 'shared' };
  });
}

/** The parts of the peaks at these frequencies, not yet classified. */
export function findParts(count: Count, frequencies: number[]): Part[] {
  const leads = [...fragmentsAt(count, frequencies)].flatMap(([f, fragments]) => leadsOf(f, fragments, count));
  const probes = leads.flatMap((lead) => lead.traced.map(({ probe }) => probe));
  const found = new Map(locate(count, probes).map((occurrences, index) => [probes[index], occurrences]));
  const parts = leads.flatMap((lead) => partsOf(lead, found));
  return parts.filter(({ f, occurrences }) => occurrences.size > 1 || f >= FEWEST_RECORDS);
}
