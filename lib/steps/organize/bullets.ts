/** The paper's second form of output: a nested bulleted list. */
import { escapeLine } from '../../export/markdown.ts';
import { cellTexts, type Column, type Row } from '../../export/table.ts';

/** Rows as a Markdown list: the first column's values, and under each a line for every other column that has any. */
export function bulletedList(columns: Column[], rows: Iterable<Row>): string {
  const [first, ...others] = columns.filter(({ hidden }) => !hidden);
  const lines = [...rows].flatMap(({ cells }) => [
    `- ${cellTexts(cells[first.id]).map(escapeLine).join()}`,
    ...others.flatMap(({ id, label }) => {
      const texts = cellTexts(cells[id]).map(escapeLine);
      if (texts.length < 2) return texts.map((text) => `  - ${escapeLine(label)}: ${text}`);
      return [`  - ${escapeLine(label)}:`, ...texts.map((text) => `    - ${text}`)];
    }),
  ]);
  return lines.map((line) => `${line}\n`).join('');
}
