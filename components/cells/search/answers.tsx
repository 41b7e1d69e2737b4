import clsx from 'clsx';
import type { Slot } from '@/lib/search/match.ts';
import type step from '@/lib/steps/search/step.ts';
import type { QueryAnswer } from '@/lib/steps/step-types.ts';
import { counted, truncate } from '@/lib/support/strings.ts';
import { useViewer } from '../../page-view/index.ts';
import { formatCount } from '../../ui/index.ts';

type Found = QueryAnswer<typeof step, 'search'>;

interface AnswersProps {
  found: Found;
  /** The answer whose tables are shown. Without one, all tables are. */
  chosen: number | undefined;
  onChoose: (answer: number | undefined) => void;
}

export function Answers({ found: { answers, answerCount, tables, tableCount }, chosen, onChoose }: AnswersProps) {
  if (!tableCount) return null;
  const supporting = chosen === undefined ? tableCount : (answers[chosen]?.count ?? 0);
  return (
    <div className={clsx('grid gap-4', answers.length && '@2xl:grid-cols-[16rem_minmax(0,1fr)]')}>
      {answers.length > 0 && (
        <section aria-label="Answers">
          <p className="eyebrow mb-2">
            {counted(answerCount, 'answer')}
            {answerCount > answers.length && `, the first ${answers.length} shown`}
          </p>
          <ol className="max-h-96 overflow-y-auto p-0.5">
            {answers.map(({ value, count }, index) => (
              <li key={index}>
                <button
                  type="button"
                  aria-pressed={index === chosen}
                  className="flex w-full items-baseline justify-between gap-3 rounded px-2 py-1 text-left hover:bg-hover aria-pressed:bg-accent-soft"
                  onClick={() => onChoose(index === chosen ? undefined : index)}
                >
                  <span className="line-clamp-2 font-medium">{value}</span>
                  <span className="shrink-0 text-xs text-muted">{counted(count, 'table')}</span>
                </button>
              </li>
            ))}
          </ol>
        </section>
      )}
      <section aria-label="Tables" className="min-w-0">
        <p className="eyebrow mb-2">
          {counted(supporting, 'table')}
          {supporting > tables.length && `, the first ${tables.length} shown`}
        </p>
        <div className="flex max-h-96 flex-col gap-4 overflow-auto">
          {tables.map((table) => (
            <Excerpt key={`${table.page} ${table.start} ${table.end}`} table={table} />
          ))}
        </div>
      </section>
    </div>
  );
}

function Excerpt({ table }: { table: Found['tables'][number] }) {
  const viewer = useViewer();
  const { page, name, title, height, rows, matched, answered, headerRows } = table;
  const [isMatched, isAnswer] = [matched, answered].map((slots: Slot[]) => {
    const marked = new Set(slots.map(String));
    return (row: number, column: number) => marked.has(`${row},${column}`);
  });
  return (
    <table className="w-max max-w-full border-collapse">
      <caption className="pb-1 text-left text-xs whitespace-nowrap text-muted">
        {[truncate(title, 60), name, rows.length < height && `${rows.length} of ${formatCount(height)} rows`]
          .filter(Boolean)
          .join(' · ')}
      </caption>
      <tbody>
        {rows.map(({ row, cells }) => (
          <tr key={row} className={clsx(headerRows.includes(row) && 'bg-sunken font-medium')}>
            {cells.map((cell, column) => (
              <td
                key={column}
                className={clsx(
                  'border',
                  isMatched(row, column) && 'bg-accent-soft',
                  isAnswer(row, column) && 'bg-warn-soft font-medium',
                )}
              >
                {cell && (
                  <button
                    type="button"
                    className="block w-full px-2.5 py-1 text-left hover:bg-hover"
                    onClick={() => viewer.open({ page, highlights: [{ start: cell[1], end: cell[2], active: true }] })}
                  >
                    {truncate(cell[0], 60)}
                  </button>
                )}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
