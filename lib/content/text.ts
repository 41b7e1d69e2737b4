/** Kept lines as plain text: a line each, a table's row on one line, and code as it was written. */
import { walkVisible } from '../page/visible-text.ts';
import type { Box, Line } from './outline.ts';

const CELLS = new Set(['td', 'th']);

export function plainText(lines: Line[]): string {
  let text = '';
  let lastCode: Box | undefined;
  for (const [index, line] of lines.entries()) {
    const code = codeBoxOf(line.box);
    if (code && code === lastCode) continue;
    lastCode = code;
    if (index) text += inOneRow(lines[index - 1].box, line.box) ? '\t' : '\n';
    text += code ? codeOf(code) : line.text;
  }
  return text;
}

/** Highlighters put each line of a listing in an element of its own. */
function codeBoxOf(box: Box): Box | undefined {
  return box.tag === 'pre' ? box : box.parent?.tag === 'pre' ? box.parent : undefined;
}

export function codeOf({ node }: Box): string {
  let code = '';
  let breaks = 0;
  walkVisible(node, (run) => {
    if (!run) return void breaks++;
    // A block's edges and a line break are each reported twice.
    code += '\n'.repeat(Math.ceil(breaks / 2)) + run.data;
    breaks = 0;
  });
  return code.replace(/^\s*\n/, '').trimEnd();
}

function inOneRow(before: Box, after: Box): boolean {
  const isOneLineCell = (box: Box) => CELLS.has(box.tag) && box.to - box.from === 1;
  return before.parent === after.parent && isOneLineCell(before) && isOneLineCell(after);
}
