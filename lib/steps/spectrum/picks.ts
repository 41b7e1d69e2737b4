/** Which peaks are picked, given the spectrum step's parameters and model. The cell and the templates step share it. */
import * as z from 'zod';
import { DEFAULT_MAX_LENGTH, MOST_MAX_LENGTH, type Spectrum } from '../../frequency/types.ts';
import { pickOf, pickSchema, principalParts, type PeakPick } from '../../templates/pick.ts';

export const spectrumParams = z.object({
  maxLength: z.number().int().min(1).max(MOST_MAX_LENGTH).default(DEFAULT_MAX_LENGTH),
  /** Null for the automatic picks. A bare number picks whatever peak is at that frequency. */
  picks: z
    .array(z.union([pickSchema, z.number().int().min(2)]))
    .nullable()
    .default(null),
});

export type SpectrumParams = z.infer<typeof spectrumParams>;

export interface SpectrumModel {
  spectrum: Spectrum;
  /** Largest first. */
  sites: { name: string; pages: number; pagesCounted: number }[];
  suggested: PeakPick[];
}

export function activePicks({ picks }: SpectrumParams, { spectrum, suggested }: SpectrumModel): PeakPick[] {
  const picksAt = (f: number) =>
    spectrum.peaks
      .filter((peak) => peak.f === f)
      .flatMap(principalParts)
      .map(pickOf);
  return picks?.flatMap((pick) => (typeof pick === 'number' ? picksAt(pick) : pick)) ?? suggested;
}
