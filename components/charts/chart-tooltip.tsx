import type { ReactNode } from 'react';

const OFFSET = 12;

/** Goes in a `relative` box of the given width, beside the point (x, y), on whichever side has more room. */
export function ChartTooltip({ x, y, width, children }: { x: number; y: number; width: number; children: ReactNode }) {
  const side = x > width / 2 ? { right: width - x + OFFSET } : { left: x + OFFSET };
  return (
    <div
      role="tooltip"
      className="floating pointer-events-none absolute w-max max-w-72 -translate-y-1/2 px-2.5 py-1.5 text-xs"
      style={{ top: y, ...side }}
    >
      {children}
    </div>
  );
}
