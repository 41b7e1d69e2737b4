import { UnitLink } from './paths.tsx';
import { useStepQuery } from './hooks.ts';

const MOST_ROWS = 200;

export function BulletedList({ items, total }: { items: string[]; total: number }) {
  const { data: rows = [] } = useStepQuery('rows', { most: MOST_ROWS });
  return (
    <ul aria-label={`By ${items[0]}`} className="max-h-128 list-disc overflow-y-auto rounded-md border py-2 pr-3 pl-7">
      {rows.map(({ instance, values }) => (
        <li key={instance.unit} className="py-1">
          <span className="font-semibold">
            <UnitLink instance={instance} />
          </span>
          <ul className="list-[circle] pl-5">
            {values.map(
              (found, index) =>
                found.length > 0 && (
                  <li key={index}>
                    <span className="inline-flex flex-wrap items-baseline gap-x-3">
                      <span className="text-muted">{items[index + 1]}:</span>
                      {found.map((value) => (
                        <UnitLink key={value.unit} instance={value} path={[instance, ...value.path]} />
                      ))}
                    </span>
                  </li>
                ),
            )}
          </ul>
        </li>
      ))}
      {total > MOST_ROWS && (
        <li className="text-muted">The first {MOST_ROWS} rows are shown. The saved list has them all.</li>
      )}
    </ul>
  );
}
