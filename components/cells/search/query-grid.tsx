import { useState } from 'react';
import { formatQuery, type TableQuery } from '@/lib/search/query.ts';
import { TextInput } from '../../ui/index.ts';

interface QueryGridProps {
  text: string;
  /** Undefined while the text does not parse. */
  query: TableQuery | undefined;
  onChange: (text: string) => void;
}

const MOST_LINES = 6;
const HINTS = [
  ['Oak', 'Quercus'],
  ['Elm', '?'],
];

/** The query as the table that it describes. There is always a spare row and a spare column to type in. */
export function QueryGrid({ text, query, onChange }: QueryGridProps) {
  // The boxes may hold what the text cannot, such as a gap or a trailing space, so they last while the text is theirs.
  const [typed, setTyped] = useState<{ text: string; boxes: string[][] }>();
  const boxes = typed?.text === text ? typed.boxes : (query?.map((terms) => terms.map((term) => term ?? '?')) ?? []);
  const linesFor = (used: number) => [...Array(Math.max(2, used, Math.min(MOST_LINES, used + 1))).keys()];
  const rows = linesFor(boxes.findLastIndex((row) => row.some(Boolean)) + 1);
  const columns = linesFor(Math.max(0, ...boxes.map((row) => row.findLastIndex(Boolean) + 1)));

  const type = (row: number, column: number, value: string) => {
    const next = rows.map((r) => columns.map((c) => (r === row && c === column ? value : (boxes[r]?.[c] ?? ''))));
    const nextText = formatQuery(queryOf(next));
    setTyped({ text: nextText, boxes: next });
    onChange(nextText);
  };

  return (
    <div role="group" aria-label="The query as a table" className="flex flex-col gap-1 overflow-x-auto p-0.5">
      {rows.map((row) => (
        <div key={row} className="flex gap-1">
          {columns.map((column) => (
            <TextInput
              key={column}
              label={`Row ${row + 1}, column ${column + 1}`}
              placeholder={text ? undefined : HINTS[row]?.[column]}
              className="w-48 shrink-0"
              value={boxes[row]?.[column] ?? ''}
              onChange={(value) => type(row, column, value)}
            />
          ))}
        </div>
      ))}
    </div>
  );
}

/** Empty rows and columns are dropped, and a gap before a word asks what is there. */
function queryOf(boxes: string[][]): TableQuery {
  const words = boxes.map((row) => row.map((box) => box.trim()));
  return words
    .map((row) => row.filter((_, column) => words.some((other) => other[column])))
    .map((row) => row.slice(0, row.findLastIndex(Boolean) + 1).map((word) => (/^[?？]?$/.test(word) ? null : word)))
    .filter((row) => row.length);
}
