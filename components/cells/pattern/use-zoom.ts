import { select, zoom, zoomIdentity, type D3ZoomEvent, type ZoomTransform } from 'd3';
import { useEffect, useMemo, useRef, useState } from 'react';

const SCALES: [number, number] = [0.002, 3];

/** Dragging pans. The wheel zooms with Ctrl or ⌘, as a pinch does, so that the notebook still scrolls. */
export function useZoom() {
  const svg = useRef<SVGSVGElement>(null);
  const [transform, setTransform] = useState(zoomIdentity);
  const behaviour = useMemo(
    () =>
      zoom<SVGSVGElement, unknown>()
        .scaleExtent(SCALES)
        .filter((event: MouseEvent) => (event.type === 'wheel' ? event.ctrlKey || event.metaKey : !event.button))
        .on('zoom', (event: D3ZoomEvent<SVGSVGElement, unknown>) => setTransform(event.transform)),
    [],
  );
  useEffect(() => {
    const target = select(svg.current!).call(behaviour).on('dblclick.zoom', null);
    return () => void target.on('.zoom', null);
  }, [behaviour]);
  return {
    svg,
    transform,
    moveTo: (next: ZoomTransform) => select(svg.current!).call(behaviour.transform, next),
    zoomBy: (factor: number) => select(svg.current!).call(behaviour.scaleBy, factor),
  };
}
