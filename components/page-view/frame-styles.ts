import { TAG_ATTRIBUTE } from '@/lib/page/preview-marks.ts';

export const OVERLAY_STYLE = `
  :host { all: initial !important; position: absolute !important; top: 0 !important; left: 0 !important;
    z-index: 2147483647 !important; pointer-events: none !important }
  span { position: absolute; border-radius: 2px; outline-offset: 1px }
  .solid { outline: 1.5px solid var(--color) }
  .dashed { outline: 1.5px dashed var(--color) }
  .active { outline: 2px solid var(--color) }
  [data-label]::before { content: attr(data-label); position: absolute; bottom: 100%; left: -2px; padding: 0 4px;
    border-radius: 3px; background: color-mix(in srgb, var(--color) 85%, #000); color: #fff;
    font: 600 10px/13px system-ui, sans-serif; white-space: pre }
  .topmost::before { top: 100%; bottom: auto }`;

const BLOCKS = `article aside blockquote dd div dl dt figure footer form h1 h2 h3 h4 h5 h6 header li main nav ol p pre
  section table td th tr ul`.split(/\s+/);

/** The page without its own styles, as nested blocks that show their tags and classes. */
export const OUTLINE_STYLE = `
  html, body, body * { all: revert !important }
  html body { margin: 12px !important; background: #fff !important; color: #1d1f1f !important;
    font: 13px/1.5 system-ui, sans-serif !important; overflow-wrap: anywhere !important }
  body :is(${BLOCKS}, tbody, thead, tfoot) { display: block !important; margin: 0 !important; padding: 0 !important;
    font-size: inherit !important; text-align: start !important }
  body :is(${BLOCKS}) { margin-top: 2px !important; padding-left: 8px !important; border-left: 1px solid #dcdad3 !important }
  body pre { white-space: pre-wrap !important }
  body img { max-height: 40px !important }
  body :is(svg, style, video, canvas, div:empty) { display: none !important }
  body :is(${BLOCKS})::before { content: var(--tag) ' ' attr(class); margin-right: 6px; color: #6d706d;
    font: 10.5px ui-monospace, monospace }
  ${BLOCKS.map((tag) => `${tag} { --tag: '${tag}' }`).join('')}
  [${TAG_ATTRIBUTE}] { --tag: attr(${TAG_ATTRIBUTE}) }`;
