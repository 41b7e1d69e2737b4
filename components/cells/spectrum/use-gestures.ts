/** What the pointer, the wheel and the keys do on the plot. */
import { useEffect, useEffectEvent, useState, type KeyboardEvent, type PointerEvent, type RefObject } from 'react';
import type { Peak } from '@/lib/frequency/types.ts';
import { peakNear, pointNear, zoomed, type Domain, type Frame } from './geometry.ts';
import type { Zoom } from './use-zoom.ts';

export interface PlotActions {
  onToggle: (peak: Peak) => void;
  /** Any frequency can be looked at, a peak or not. */
  onFocus: (f: number) => void;
}

/** A press that moves less than this many pixels is a click. */
const DRAG = 6;
const KEY_ZOOM = 0.5;
const WHEEL_ZOOM = 0.004;

function placeOf({ clientX, clientY }: { clientX: number; clientY: number }, plot: Element) {
  const { left, top } = plot.getBoundingClientRect();
  return { left: clientX - left, top: clientY - top };
}

export function usePointer(frame: Frame, zoom: Zoom, { onToggle, onFocus }: PlotActions) {
  const [place, setPlace] = useState<{ left: number; top: number }>();
  const [pressed, setPressed] = useState<number>();
  const dragged = (left: number) => pressed !== undefined && Math.abs(left - pressed) > DRAG;
  const brush = place && dragged(place.left) ? [pressed!, place.left].sort((a, b) => a - b) : undefined;
  const peak = place && !brush ? peakNear(frame, place.left, place.top) : undefined;
  const point = place && !brush && !peak ? pointNear(frame, place.left) : undefined;

  const release = (event: PointerEvent) => {
    if (pressed === undefined) return;
    setPressed(undefined);
    const { left, top } = placeOf(event, event.currentTarget);
    if (dragged(left)) return zoom.glideTo([pressed, left].sort((a, b) => a - b).map(frame.x.invert) as Domain);
    const hit = peakNear(frame, left, top);
    if (hit && !event.shiftKey) onToggle(hit);
    const f = hit?.f ?? (event.shiftKey ? pointNear(frame, left)?.[0] : undefined);
    if (f !== undefined && f > 1) onFocus(f);
  };

  const handlers = {
    onPointerDown(event: PointerEvent) {
      if (event.button !== 0) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      setPressed(placeOf(event, event.currentTarget).left);
    },
    onPointerMove: (event: PointerEvent) => setPlace(placeOf(event, event.currentTarget)),
    onPointerUp: release,
    onPointerCancel: () => setPressed(undefined),
    onPointerLeave: () => setPlace(undefined),
    onDoubleClick: () => peak || zoom.glideTo(),
  };
  return { handlers, brush, peak, point };
}

/** Pinching or Ctrl with the wheel zooms, and scrolling sideways pans. Plain scrolling is left to the notebook. */
export function useWheel(plot: RefObject<SVGSVGElement | null>, frame: Frame, zoom: Zoom): void {
  const turn = useEffectEvent((event: WheelEvent) => {
    const { x } = frame;
    if (event.ctrlKey || event.metaKey) {
      const around = x.invert(placeOf(event, plot.current!).left);
      zoom.jumpTo(zoomed(zoom.domain, around, Math.exp(event.deltaY * WHEEL_ZOOM)));
    } else if (zoom.isZoomed && Math.abs(event.deltaX) > Math.abs(event.deltaY)) {
      zoom.jumpTo(x.range().map((edge) => x.invert(edge + event.deltaX)) as Domain);
    } else {
      return;
    }
    event.preventDefault();
  });
  useEffect(() => {
    // React's own wheel listeners are passive, and could not keep the browser from zooming.
    const element = plot.current;
    const listener = (event: WheelEvent) => turn(event);
    element?.addEventListener('wheel', listener, { passive: false });
    return () => element?.removeEventListener('wheel', listener);
  }, [plot]);
}

export function keyHandler(peaks: Peak[], focused: number | undefined, zoom: Zoom, { onToggle, onFocus }: PlotActions) {
  const rising = peaks.toSorted((a, b) => a.f - b.f);
  const [low, high] = zoom.domain;
  const middle = Math.sqrt(low * high);
  const visit = (peak: Peak | undefined) => {
    if (!peak) return;
    onFocus(peak.f);
    if (peak.f < low || peak.f > high) zoom.glideTo([(low * peak.f) / middle, (high * peak.f) / middle]);
  };
  const toggle = () => rising.filter(({ f }) => f === focused).forEach(onToggle);
  const around = focused !== undefined && focused >= low && focused <= high ? focused : middle;
  const zoomIn = () => zoom.glideTo(zoomed(zoom.domain, around, KEY_ZOOM));
  const actions = new Map([
    ['ArrowRight', () => visit(rising.find(({ f }) => f > (focused ?? 0)))],
    ['ArrowLeft', () => visit(rising.findLast(({ f }) => f < (focused ?? Infinity)))],
    ['Home', () => visit(rising.at(0))],
    ['End', () => visit(rising.at(-1))],
    [' ', toggle],
    ['Enter', toggle],
    ['+', zoomIn],
    ['=', zoomIn],
    ['-', () => zoom.glideTo(zoomed(zoom.domain, around, 1 / KEY_ZOOM))],
    ['0', () => zoom.glideTo()],
  ]);
  return (event: KeyboardEvent) => {
    const action = event.ctrlKey || event.metaKey || event.altKey ? undefined : actions.get(event.key);
    if (!action) return;
    event.preventDefault();
    event.stopPropagation();
    action();
  };
}
