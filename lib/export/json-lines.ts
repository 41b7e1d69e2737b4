import { valuesAt, type ExportTable } from './cells.ts';

/** Lines are joined by hand, because an object would move keys such as "2024" to the front. */
export function* jsonLinesText({ columns, rows }: ExportTable): Generator<string> {
  const keys = distinctLabels(columns.map(({ label }) => label)).map((key) => JSON.stringify(key));
  for (const row of rows()) {
    const members = columns.map((column, index) => {
      const values = valuesAt(row, column);
      return `${keys[index]}:${JSON.stringify(values.length > 1 ? values : (values[0] ?? null))}`;
    });
    yield `{${members.join(',')}}\n`;
  }
}

/** A repeated label becomes "price (2)", or the next number that no other column has. */
function distinctLabels(labels: string[]): string[] {
  const taken = new Set(labels);
  const lastNumbers = new Map<string, number>();
  return labels.map((label) => {
    let number = lastNumbers.get(label);
    if (number) while (taken.has(`${label} (${++number})`));
    lastNumbers.set(label, number ?? 1);
    const distinct = number ? `${label} (${number})` : label;
    taken.add(distinct);
    return distinct;
  });
}
