import { Check, Undo2, X } from 'lucide-react';
import { useMemo } from 'react';
import type { AuditRow } from '@/lib/steps/label/audit.ts';
import { anchorOf, spansOfProposed } from '@/lib/steps/label/rows.ts';
import { counted } from '@/lib/support/strings.ts';
import { wilsonInterval } from '@/lib/support/wilson.ts';
import { valuesOf } from '@/lib/wrappers/field-values.ts';
import { seriesColor, Swatch } from '../../charts/index.ts';
import { useCommands } from '../../notebook/index.ts';
import { PageView } from '../../page-view/index.ts';
import { Button, Empty, formatShare, IconButton, Meter } from '../../ui/index.ts';
import { rowMarks } from './highlights.ts';
import type { ResultsProps } from './results.tsx';

/** Rows are checked in rounds of this many. */
const ROUND = 30;

/** Random rows beside their pages, to be called right or wrong. */
export function Audit(props: ResultsProps) {
  const { params, setParams, result, visit } = props;
  const drawn = result.summary.audit;
  const verdicts = new Map(params.audit.map(({ row, right }) => [row, right]));
  // Only an unbroken run of verdicts is a random sample.
  const open = drawn.findIndex(({ key }) => !verdicts.has(key));
  const checked = open < 0 ? drawn : drawn.slice(0, open);
  const row = open < 0 ? undefined : drawn[open];
  const wrong = checked.filter(({ key }) => !verdicts.get(key));
  const highlights = useMemo(
    () => row && rowMarks([{ labelled: [], proposed: row.record }], 0, visit.fields),
    [row, visit.fields],
  );

  const judge = (key: string | undefined, right: boolean | undefined, title: string) => {
    const added = key === undefined || right === undefined ? [] : [{ row: key, right }];
    setParams(({ audit }) => ({ audit: [...audit.filter((other) => other.row !== key), ...added] }), title);
  };
  const verdict = (right: boolean) => () => judge(row?.key, right, `Call a row ${right ? 'right' : 'wrong'}`);
  const choices = [
    { label: 'Right', keys: 'Y', icon: Check, run: verdict(true) },
    { label: 'Wrong', keys: 'W', icon: X, run: verdict(false) },
  ];
  useCommands(choices.map((choice) => ({ ...choice, label: `Audit: ${choice.label}`, disabled: !row })));

  if (!drawn.length)
    return <Empty title="There are no rows to audit">Only rows from pages that you have not labelled count.</Empty>;
  const teach = ({ page, record }: AuditRow) =>
    visit.open({ page, at: anchorOf(spansOfProposed(record)), reason: 'You called a row of this page wrong.' });
  return (
    <div className="grid overflow-hidden rounded-lg border @2xl:grid-cols-[minmax(0,1fr)_19rem] @5xl:grid-cols-[minmax(0,1fr)_21rem]">
      {row ? (
        <PageView page={row.page} highlights={highlights} scrollTo={highlights?.at(0)} className="h-120" />
      ) : (
        <Empty icon={Check} title={`All ${counted(drawn.length, 'row')} of the draw are checked`} />
      )}
      <div className="flex max-h-120 flex-col border-t bg-sunken @2xl:border-t-0 @2xl:border-l">
        <Accuracy checked={checked.length} right={checked.length - wrong.length} drawn={drawn.length} />
        <div tabIndex={0} className="min-h-0 flex-1 overflow-y-auto p-3">
          {row && <RowValues row={row} fields={visit.fields} />}
          {wrong.length > 0 && <p className="eyebrow mt-3">Wrong so far</p>}
          {wrong.map((one, index) => (
            <button
              key={index}
              type="button"
              className="link block max-w-full truncate text-xs"
              onClick={() => teach(one)}
            >
              {one.name}
            </button>
          ))}
        </div>
        <div className="flex gap-2 border-t p-2">
          {choices.map(({ label, run, ...choice }) => (
            <Button key={label} {...choice} size="sm" className="flex-1" disabled={!row} onClick={run}>
              {label}
            </Button>
          ))}
          <IconButton
            icon={Undo2}
            label="Back to the last row"
            size="sm"
            disabled={!checked.length}
            onClick={() => judge(checked.at(-1)?.key, undefined, 'Take back a verdict')}
          />
        </div>
      </div>
    </div>
  );
}

function Accuracy({ checked, right, drawn }: { checked: number; right: number; drawn: number }) {
  const { low, high } = wilsonInterval(right, checked);
  const goal = Math.min(drawn, Math.max(1, Math.ceil(checked / ROUND)) * ROUND);
  return (
    <div role="status" aria-label="Accuracy" className="flex flex-col gap-1.5 border-b bg-surface p-3">
      <p className="font-medium tabular-nums">
        {checked
          ? `${right} of ${checked} right: ${formatShare(right / checked)}`
          : 'Is every value of this row right?'}
      </p>
      <p className="min-h-8 text-xs text-muted">
        {checked
          ? `The rules’ accuracy is between ${formatShare(low)} and ${formatShare(high)}, with 95% confidence. ${checked < goal ? `${goal - checked} more to go.` : 'More rows would narrow that.'}`
          : `Check ${goal} random rows to measure the accuracy. Changing the rules draws new ones.`}
      </p>
      <Meter label="Rows checked" value={checked / goal} />
    </div>
  );
}

function RowValues({ row, fields }: { row: AuditRow; fields: string[] }) {
  return (
    <dl className="flex flex-col gap-2">
      {fields.map((field, index) => (
        <div key={field}>
          <dt className="flex items-center gap-1.5 text-xs text-muted">
            <Swatch color={seriesColor(index)} />
            {field}
          </dt>
          <dd className="wrap-anywhere">
            {valuesOf(row.record, field)
              .map(({ text }) => text)
              .join('; ') || <i className="text-muted">blank</i>}
          </dd>
        </div>
      ))}
    </dl>
  );
}
