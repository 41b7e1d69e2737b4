import { easeCubicOut, timer, type Timer } from 'd3';
import { useEffect, useMemo, useRef, useState } from 'react';
import type { Point } from '@/lib/frequency/types.ts';
import { fullDomain, within, type Domain } from './geometry.ts';

const GLIDE_MS = 220;

export interface Zoom {
  domain: Domain;
  isZoomed: boolean;
  /** At once, for a gesture that is still going on. */
  jumpTo: (domain: Domain) => void;
  /** Without a domain, to the whole plot. */
  glideTo: (domain?: Domain) => void;
}

export function useZoom(points: Point[]): Zoom {
  const [low, high] = fullDomain(points);
  const [chosen, setChosen] = useState<Domain>();
  const glide = useRef<Timer>(undefined);
  useEffect(() => () => glide.current?.stop(), []);
  const domain = useMemo(() => within(chosen ?? [low, high], [low, high]), [chosen, low, high]);

  const jumpTo = (next: Domain | undefined) => {
    glide.current?.stop();
    setChosen(next && within(next, [low, high]));
  };
  const glideTo = (next?: Domain) => {
    if (matchMedia('(prefers-reduced-motion: reduce)').matches) return jumpTo(next);
    const target = within(next ?? [low, high], [low, high]);
    glide.current?.stop();
    glide.current = timer((elapsed) => {
      if (elapsed >= GLIDE_MS) return jumpTo(next);
      const share = easeCubicOut(elapsed / GLIDE_MS);
      setChosen(domain.map((from, end) => from * (target[end] / from) ** share) as Domain);
    });
  };
  return { domain, isZoomed: domain[1] / domain[0] < (0.999 * high) / low, jumpTo, glideTo };
}
