import { useMemo } from 'react';
import type { Peak, PeakPart } from '@/lib/frequency/types.ts';
import { activePicks } from '@/lib/steps/spectrum/picks.ts';
import type step from '@/lib/steps/spectrum/step.ts';
import { appliesTo, locatePick, pickOf, principalParts, type PeakPick } from '@/lib/templates/pick.ts';
import type { BodyProps } from '../../notebook/index.ts';

export interface Picks {
  /** The picked parts of the peaks in view, and their frequencies. */
  parts: ReadonlySet<PeakPart>;
  frequencies: ReadonlySet<number>;
  /** The user's picks that match none of the peaks in view. */
  strays: PeakPick[];
  togglePeak: (peak: Peak) => void;
  togglePart: (part: PeakPart) => void;
  dropStrays: () => void;
}

/** The cell's picks as they fall on the peaks of all pages, or of one site. */
export function usePicks({ params, result, setParams }: BodyProps<typeof step>, peaks: Peak[], site?: string): Picks {
  const { summary } = result;
  const placed = useMemo(
    () =>
      activePicks(params, summary)
        .filter((pick) => site === undefined || appliesTo(pick, site, summary.sites))
        .map((pick) => ({ pick, part: locatePick(pick, peaks, summary.sites) })),
    [params, summary, site, peaks],
  );
  const parts = new Set(placed.flatMap(({ part }) => part ?? []));
  const strays = params.picks ? placed.flatMap(({ pick, part }) => (part ? [] : pick)) : [];

  const edit = (removed: PeakPick[], added: PeakPart[], label: string) => {
    const keyOf = ({ site, fragments }: PeakPick) => JSON.stringify([site, fragments]);
    const gone = new Set(removed.map(keyOf));
    const kept = (picks: PeakPick[]) => picks.filter((pick) => !gone.has(keyOf(pick)));
    setParams((latest) => ({ picks: [...kept(activePicks(latest, summary)), ...added.map(pickOf)] }), label);
  };
  const toggle = (f: number, among: PeakPart[], adding: PeakPart[]) => {
    const standing = placed.flatMap(({ pick, part }) => (part && among.includes(part) ? pick : []));
    if (standing.length) edit(standing, [], `Unpick peak ${f}`);
    else edit([], adding, `Pick peak ${f}`);
  };

  return {
    parts,
    frequencies: new Set([...parts].map((part) => part.f)),
    strays,
    togglePeak: (peak) => toggle(peak.f, peak.parts, principalParts(peak)),
    togglePart: (part) => toggle(part.f, [part], [part]),
    dropStrays: () => edit(strays, [], 'Remove picks'),
  };
}
