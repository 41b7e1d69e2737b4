import type { FramePainter } from './frame-painter.ts';
import { scrolledFraction, type PointerHandlers } from './highlight.ts';

/** Listens to a preview from outside, since no script runs within it. Returns the function that stops it. */
export function listenToFrame(painter: FramePainter, handlers: PointerHandlers): () => void {
  const { map } = painter;
  const { document } = map;
  const frame = document.defaultView?.frameElement;
  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };

  const onClick = (event: MouseEvent) => {
    // No link is followed and no form is sent.
    event.preventDefault();
    if (event.type !== 'click' || document.getSelection()?.isCollapsed === false) return;
    const place = map.placeOfPointer(event);
    if (place) handlers.onPick(place, event);
  };
  const onMouseDown = (event: MouseEvent) => {
    // Otherwise Shift would stretch a selection, and a click on the last one would report it again.
    document.getSelection()?.removeAllRanges();
    // Open menus close on a press anywhere else.
    frame?.dispatchEvent(new PointerEvent('pointerdown', { bubbles: true, button: event.button }));
  };
  const onMouseUp = () => {
    const span = map.selectedSpan();
    if (span) handlers.onSelect(span);
  };
  const onKeyDown = (event: KeyboardEvent) => {
    if (frame?.dispatchEvent(new KeyboardEvent('keydown', event)) === false) event.preventDefault();
  };
  const onScroll = ({ target }: Event) => {
    if (target !== document) painter.layOut();
    else if (document.scrollingElement) handlers.onScroll(scrolledFraction(document.scrollingElement));
  };

  document.addEventListener('click', onClick, options);
  document.addEventListener('auxclick', onClick, options);
  document.addEventListener('mousedown', onMouseDown, options);
  document.addEventListener('mouseup', onMouseUp, options);
  document.addEventListener('mousemove', (event) => handlers.onHover(map.placeOfPointer(event), event), options);
  document.addEventListener('mouseout', (event) => event.relatedTarget || handlers.onHover(undefined, event), options);
  document.addEventListener('keydown', onKeyDown, options);
  document.addEventListener('scroll', onScroll, options);
  document.defaultView?.addEventListener('resize', () => painter.layOut(), options);
  return () => listening.abort();
}
