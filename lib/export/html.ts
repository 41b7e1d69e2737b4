/** Self-contained HTML reports. Pure, and safe to use in a browser. */
import { counted } from '../support/strings.ts';
import { isNumeric, textAt, type ExportTable } from './cells.ts';
import type { Column } from './table.ts';

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;', "'": '&#39;' };

/** Safe as an element's text and as a quoted attribute's value. */
export function escapeHtml(text: string): string {
  return text.replace(/[&<>"']/g, (character) => ENTITIES[character]);
}

/** A link for a web address. Anything else, such as `javascript:`, stays text. */
export function htmlLink(url: string, text = url): string {
  return /^https?:\/\/\S+$/i.test(url) ? `<a href="${escapeHtml(url)}">${escapeHtml(text)}</a>` : escapeHtml(text);
}

const STYLE = `
:root { color-scheme: light dark; --paper: #fff; --ink: #1c2024; --muted: #60646c; --line: #e0e1e6; --tint: #f7f7f9; --link: #2f54c7; }
@media (prefers-color-scheme: dark) {
  :root { --paper: #141517; --ink: #edeef0; --muted: #b0b4ba; --line: #33363b; --tint: #1d1f22; --link: #9eb1ff; }
}
body { margin: 2rem; background: var(--paper); color: var(--ink); font: 15px/1.5 system-ui, sans-serif; }
h1 { font-size: 1.4rem; letter-spacing: -.01em; }
a { color: var(--link); }
table { border-collapse: collapse; font-size: 14px; }
th, td { padding: .45rem .8rem; border-bottom: 1px solid var(--line); text-align: start; vertical-align: top; }
th { position: sticky; top: 0; background: var(--tint); font-weight: 600; }
td { max-width: 70ch; white-space: pre-wrap; overflow-wrap: break-word; unicode-bidi: plaintext; }
tbody tr:hover { background: var(--tint); }
.number { text-align: end; font-variant-numeric: tabular-nums; }
.muted { color: var(--muted); }
`;

/**
 * A page around `body`, which is HTML. It runs no script and loads nothing.
 * `style` adds to the base styles, which define --paper, --ink, --muted, --line, --tint and --link.
 */
export function* htmlPage(title: string, body: Iterable<string>, style = ''): Generator<string> {
  yield `<!doctype html>
<html>
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="referrer" content="no-referrer">
<title>${escapeHtml(title)}</title>
<style>${STYLE}${style}</style>
</head>
<body>
<h1>${escapeHtml(title)}</h1>
`;
  yield* body;
  yield '</body>\n</html>\n';
}

export function* htmlTable({ columns, rows }: ExportTable): Generator<string> {
  const align = (column: Column) => (isNumeric(column) ? ' class="number"' : '');
  const headers = columns.map((column) => `<th scope="col"${align(column)}>${escapeHtml(column.label)}</th>`);
  yield `<table>\n<thead><tr>${headers.join('')}</tr></thead>\n<tbody>\n`;
  let count = 0;
  for (const row of rows()) {
    count++;
    const cells = columns.map((column) => {
      const text = textAt(row, column);
      return `<td${align(column)}>${column.type === 'url' ? htmlLink(text) : escapeHtml(text)}</td>`;
    });
    yield `<tr>${cells.join('')}</tr>\n`;
  }
  yield `</tbody>\n</table>\n<p class="muted">${counted(count, 'row')}</p>\n`;
}
