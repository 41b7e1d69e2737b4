import { isNumeric, textAt, type ExportTable } from './cells.ts';
import type { Column } from './table.ts';

/** Text of several lines and more characters than this does not read well in a table's cell. */
const LONG_TEXT = 200;

const INLINE_MARKUP = /[\\`*[\]<>|~]|&(?=#?\w+;)|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])/gu;

/** One line of text that Markdown will show as it is, wherever it stands. */
export function escapeLine(line: string): string {
  const escaped = line
    .trim()
    .replace(INLINE_MARKUP, '\\$&')
    .replace(/^(?=[#=:]|[+-](?![\d.]))|(?<=^\d+)(?=[.)](\s|$))|(?<=\s)(?=#+$)/g, '\\');
  // A pair of dollar signs is mathematics on GitHub.
  return escaped.indexOf('$') === escaped.lastIndexOf('$') ? escaped : escaped.replaceAll('$', '\\$');
}

const linesOf = (text: string) => text.split(/\r\n?|\n/).map(escapeLine);
const inline = (text: string) => linesOf(text).join('<br>');

export function* markdownText(table: ExportTable): Generator<string> {
  const prose = proseColumns(table);
  yield* prose.length ? sections(table, prose) : grid(table);
}

function proseColumns({ columns, rows, document }: ExportTable): Column[] {
  if (document) return columns.filter(({ id }) => id === document.body);
  const prose = new Set<Column>();
  for (const row of rows()) {
    for (const column of columns) {
      const text = textAt(row, column);
      if (text.length > LONG_TEXT && text.includes('\n')) prose.add(column);
    }
  }
  return columns.filter((column) => prose.has(column));
}

function* grid({ columns, rows }: ExportTable): Generator<string> {
  const line = (cells: string[]) => `| ${cells.join(' | ')} |\n`;
  yield line(columns.map(({ label }) => inline(label)));
  yield line(columns.map((column) => (isNumeric(column) ? '--:' : '---')));
  for (const row of rows()) yield line(columns.map((column) => inline(textAt(row, column))));
}

/** A section a row: its title, its short cells as a list, then its long ones as paragraphs. */
function* sections({ columns, rows, document }: ExportTable, prose: Column[]): Generator<string> {
  const facts = columns.filter((column) => !prose.includes(column));
  const isTitle = ({ id, label }: Column) => (document ? id === document.title : /^title$/i.test(label));
  const titles = [...facts.filter(isTitle), ...facts];
  let number = 0;
  for (const row of rows()) {
    const isFilled = (column: Column) => textAt(row, column) !== '';
    const title = titles.find(isFilled);
    const list = facts
      .filter((column) => column !== title && isFilled(column))
      .map((column) => `- ${inline(column.label)}: ${inline(textAt(row, column))}`);
    const blocks = [
      number++ ? '\n---' : '',
      `# ${title ? inline(textAt(row, title)) : `Row ${number}`}`,
      list.join('\n'),
      ...prose.filter(isFilled).flatMap((column) => {
        const text = textAt(row, column);
        const body = document?.markdown ? [text.trim()] : linesOf(text);
        return prose.length > 1 ? [`## ${inline(column.label)}`, ...body] : body;
      }),
    ];
    yield `${blocks.filter(Boolean).join('\n\n')}\n`;
  }
}
