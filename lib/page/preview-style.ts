import { MARK_ATTRIBUTE, TAG_ATTRIBUTE } from './preview-marks.ts';

/**
 * Stands in for style sheets and images that were not saved. In a layer, its plain rules lose to any of the page's own
 * and its important ones win, which undoes the hiding that only a script would have lifted.
 */
export const PAGE_STYLE = `@layer unmold {
  html { background: #fff; color: #1c1c21; font: 100%/1.5 system-ui, sans-serif; overflow: auto !important }
  html, body { visibility: visible !important; opacity: 1 !important }
  body { display: block !important; margin: 16px 20px; overflow-wrap: break-word }
  html:not(:has(style[${MARK_ATTRIBUTE}])) body { font-size: 15px }
  @media (max-width: 670px) { body { zoom: 0.8 } }
  h1, h2, h3 { line-height: 1.2 }
  h1 { font-size: 1.6em }
  h2 { font-size: 1.3em }
  a { color: #2453b8 }
  pre { white-space: pre-wrap }
  img, video, canvas { max-width: 100% }
  img:not([src]) { max-height: 160px; background: #8882; color: #5c5c66; font-size: 12px }
}`;

/** For a page whose linked style sheets are gone, without which each icon would fill the frame. */
export const ICON_STYLE = '@layer unmold { svg:not([width]) { width: 1.2em } svg:not([height]) { height: 1.2em } }';

export const DOCUMENT_STYLE = `
  body { margin: 16px 20px; background: #fff; color: #1c1c21; font: 13px/1.55 system-ui, sans-serif; overflow-wrap: anywhere }
  pre { margin: 0; font: 12px/1.6 ui-monospace, monospace; white-space: pre-wrap }
  div div { padding-left: 14px; border-left: 1px solid #e2e2e6 }
  div::before { content: attr(${TAG_ATTRIBUTE}); margin-right: 10px; color: #6b6b76; font: 11px ui-monospace, monospace }`;
