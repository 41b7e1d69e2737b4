import clsx from 'clsx';
import { useId, useMemo, type RefObject } from 'react';
import type { Peak, Spectrum } from '@/lib/frequency/types.ts';
import { ChartTooltip, Swatch, useSize } from '../../charts/index.ts';
import { formatCount } from '../../ui/index.ts';
import { FLOOR, frameOf, HEIGHT, MARGIN, type Measure } from './geometry.ts';
import { explain, kindColor, KINDS } from './kinds.ts';
import { Backdrop, PeakMarks } from './marks.tsx';
import { keyHandler, usePointer, useWheel, type PlotActions } from './use-gestures.ts';
import type { Zoom } from './use-zoom.ts';

interface PlotProps extends PlotActions {
  spectrum: Spectrum;
  measure: Measure;
  zoom: Zoom;
  picked: ReadonlySet<number>;
  focused: number | undefined;
  svg: RefObject<SVGSVGElement | null>;
}

const TOOLTIP_CLEARANCE = 56;

export function Plot(props: PlotProps) {
  const [box, { width }] = useSize();
  return (
    <div ref={box} className="relative" style={{ height: HEIGHT }}>
      {width > MARGIN.left + MARGIN.right && <SizedPlot {...props} width={width} />}
    </div>
  );
}

function SizedPlot({
  spectrum,
  measure,
  zoom,
  picked,
  focused,
  svg,
  width,
  ...actions
}: PlotProps & { width: number }) {
  const { points, peaks, zipf } = spectrum;
  const frame = useMemo(
    () => frameOf(points, peaks, measure, zoom.domain, width),
    [points, peaks, measure, zoom.domain, width],
  );
  const { handlers, brush, peak, point } = usePointer(frame, zoom, actions);
  useWheel(svg, frame, zoom);
  const id = useId();
  const idOf = (f: number) => `${id}-${f}`;
  const [f, V] = peak ? [peak.f, peak.V] : (point ?? []);
  return (
    <>
      <svg
        ref={svg}
        width={width}
        height={HEIGHT}
        role={frame.peaks.length ? 'listbox' : 'img'}
        aria-label="Frequency plot"
        {...(frame.peaks.length && { 'aria-multiselectable': true, 'aria-orientation': 'horizontal' })}
        aria-activedescendant={frame.peaks.some((one) => one.f === focused) ? idOf(focused!) : undefined}
        tabIndex={0}
        onKeyDown={keyHandler(peaks, focused, zoom, actions)}
        {...handlers}
        className={clsx('absolute touch-pan-y rounded-lg select-none', peak ? 'cursor-pointer' : 'cursor-crosshair')}
      >
        <Backdrop frame={frame} zipf={zipf} />
        {point && <circle aria-hidden cx={frame.x(point[0])} cy={frame.yOf(...point)} r={3} className="fill-ink" />}
        <PeakMarks frame={frame} picked={picked} focused={focused} hovered={peak?.f} idOf={idOf} />
        {brush && (
          <rect
            x={brush[0]}
            y={MARGIN.top}
            width={brush[1] - brush[0]}
            height={FLOOR - MARGIN.top}
            className="fill-accent stroke-accent"
            fillOpacity={0.1}
          />
        )}
      </svg>
      {f !== undefined && V !== undefined && (
        <ChartTooltip x={frame.x(f)} y={Math.max(TOOLTIP_CLEARANCE, frame.yOf(f, V))} width={width}>
          <Reading f={f} V={V} peak={peak} picked={picked.has(f)} />
        </ChartTooltip>
      )}
    </>
  );
}

function Reading({ f, V, peak, picked }: { f: number; V: number; peak: Peak | undefined; picked: boolean }) {
  const part = peak?.parts[0];
  return (
    <div className="space-y-0.5">
      <p className="flex items-center gap-1.5 font-semibold tabular-nums">
        {part && <Swatch color={kindColor(part.kind)} />}f = {formatCount(f)}
        {part && <span className="font-normal text-muted">{KINDS[part.kind].label}</span>}
      </p>
      {part && <p>{explain(part)}</p>}
      <p className="text-muted tabular-nums">
        V = {formatCount(V)} · F = {formatCount(f * V)}
      </p>
      {f > 1 && <p className="text-muted">{peak && `Click to ${picked ? 'unpick' : 'pick'}. `}Shift-click to look.</p>}
    </div>
  );
}
