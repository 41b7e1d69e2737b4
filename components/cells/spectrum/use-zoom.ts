import { easeCubicOut, timer, type Timer } from 'd3';
import { useEffect, useMemo, useRef, useState } from 'react';
import type { Spectrum } from '@/lib/frequency/types.ts';
import { fullDomain, homeDomain, within, type Domain, type Measure } from './geometry.ts';

const GLIDE_MS = 220;

export interface Zoom {
  domain: Domain;
  isZoomed: boolean;
  /** At once, for a gesture that is still going on. */
  jumpTo: (domain?: Domain) => void;
  /** Without a domain, back to where the plot opened. */
  glideTo: (domain?: Domain) => void;
}

export function useZoom(spectrum: Spectrum, measure: Measure): Zoom {
  const bounds = useMemo(() => fullDomain(spectrum.points), [spectrum]);
  const home = useMemo(() => homeDomain(spectrum, measure), [spectrum, measure]);
  const [chosen, setChosen] = useState<Domain>();
  const glide = useRef<Timer>(undefined);
  useEffect(() => () => glide.current?.stop(), []);
  const domain = useMemo(() => (chosen ? within(chosen, bounds) : home), [chosen, bounds, home]);

  const jumpTo = (next: Domain | undefined) => {
    glide.current?.stop();
    setChosen(next);
  };
  const glideTo = (next?: Domain) => {
    if (matchMedia('(prefers-reduced-motion: reduce)').matches) return jumpTo(next);
    const target = next ? within(next, bounds) : home;
    glide.current?.stop();
    glide.current = timer((elapsed) => {
      if (elapsed >= GLIDE_MS) return jumpTo(next);
      const share = easeCubicOut(elapsed / GLIDE_MS);
      setChosen(domain.map((from, end) => from * (target[end] / from) ** share) as Domain);
    });
  };
  return { domain, isZoomed: chosen !== undefined, jumpTo, glideTo };
}
