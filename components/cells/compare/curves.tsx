import { useState } from 'react';
import type { SiteComparison, Trial } from '@/lib/evaluation/comparison.ts';
import { pacPages, type PacGoal } from '@/lib/evaluation/pac.ts';
import { METHOD_TITLES } from '@/lib/evaluation/wording.ts';
import { counted } from '@/lib/support/strings.ts';
import { isClassName } from '@/lib/wrappers/delimiters/classes.ts';
import { Legend } from '../../charts/index.ts';
import { Empty, Field, formatCount, formatShare, NumberInput, Select } from '../../ui/index.ts';
import { BOUND, CurveChart, MEASURED } from './curve-chart.tsx';
import type { CompareBodyProps } from './types.ts';

const PERCENT = 100;

function sentenceOf(site: SiteComparison, { method, status, curve }: Trial, goal: PacGoal): string {
  const title = METHOD_TITLES[method];
  const perfect = curve.at(curve.findLastIndex(({ exact }) => exact < 1) + 1);
  const last = curve[curve.length - 1];
  const seen = perfect
    ? `${title} got every held-out page right from ${counted(perfect.pages, 'labelled page')} on.`
    : `${title} got ${formatShare(last.exact)} of held-out pages right from ${counted(last.pages, 'labelled page')}.`;
  if (!isClassName(method)) return `${seen} The PAC bound is known for the six wrapper classes only.`;
  if (status !== 'covered')
    return `${seen} The PAC bound promises nothing here, since no ${title} wrapper fits all the labels.`;
  const needed = pacPages(method, site, goal);
  const more =
    needed > site.labelledPages
      ? `${formatCount(needed - site.labelledPages)} more than you have labelled`
      : 'which you have';
  const promise = `To be ${formatShare(1 - goal.risk)} sure of ${formatShare(1 - goal.error)} of pages`;
  return `${seen} ${promise}, the PAC bound asks for ${counted(needed, 'page')}, ${more}. It allows for the worst case, so it asks for far more than most sites need.`;
}

export function Curves({ result, params: { pac }, setParams }: CompareBodyProps) {
  const sites = result.summary.comparison.sites.filter(({ trials }) => trials.some(({ curve }) => curve.length));
  const [siteName, setSiteName] = useState('');
  const [method, setMethod] = useState('');
  const site = sites.find(({ name }) => name === siteName) ?? sites.at(0);
  if (!site) return <Empty title="No curve yet">Label a second page of a site, so that one can be held out.</Empty>;
  const trials = site.trials.filter(({ curve }) => curve.length);
  const trial =
    trials.find((one) => one.method === method) ??
    trials.find((one) => isClassName(one.method) && one.status === 'covered') ??
    trials[0];
  const percentage = (key: keyof PacGoal, label: string) => (
    <Field label={label}>
      <NumberInput
        label={label}
        value={Math.round(pac[key] * PERCENT)}
        min={1}
        max={50}
        className="w-20"
        onCommit={(value) =>
          setParams((now) => ({ pac: { ...now.pac, [key]: value / PERCENT } }), 'Change the PAC goal')
        }
      />
    </Field>
  );
  return (
    <>
      <div className="flex flex-wrap items-end gap-3">
        <Field label="Site">
          <Select
            label="Site"
            value={site.name}
            options={sites.map(({ name }) => ({ value: name, label: name }))}
            onChange={setSiteName}
          />
        </Field>
        <Field label="Method">
          <Select<string>
            label="Method"
            value={trial.method}
            options={trials.map((one) => ({ value: one.method, label: METHOD_TITLES[one.method] }))}
            onChange={setMethod}
          />
        </Field>
        {percentage('error', 'Error ε, %')}
        {percentage('risk', 'Risk δ, %')}
      </div>
      <CurveChart site={site} trial={trial} goal={pac} />
      <Legend
        items={[
          { label: `${METHOD_TITLES[trial.method]}, measured`, color: MEASURED },
          ...(isClassName(trial.method) ? [{ label: 'What the PAC bound promises', color: BOUND }] : []),
          { label: 'Other methods', color: 'var(--color-line-strong)' },
        ]}
      />
      <p>{sentenceOf(site, trial, pac)}</p>
    </>
  );
}
