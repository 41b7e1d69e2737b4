import { useMemo, useState } from 'react';
import { hasWrapper, type Score, type SiteComparison, type Status, type Trial } from '@/lib/evaluation/comparison.ts';
import type { Basis } from '@/lib/evaluation/differences.ts';
import { exactPages, f1Of } from '@/lib/evaluation/metrics.ts';
import { formatScore, METHOD_TITLES, STATUS_WORDS } from '@/lib/evaluation/wording.ts';
import { PageView } from '../../page-view/index.ts';
import { Badge, Disclosure, formatDuration, Select, Stat, type Tone } from '../../ui/index.ts';
import { AdoptButton } from './adopt.tsx';
import { Differences } from './differences.tsx';
import { RuleList } from './rule-list.tsx';
import { useStepQuery, type Summary } from './types.ts';

const TONES: Partial<Record<Status, Tone>> = { covered: 'good', partial: 'warn', failed: 'danger' };

interface Props {
  site: SiteComparison;
  trial: Trial;
  basis: Basis;
  summary: Summary;
}

export function SquareDetail({ site, trial, basis, summary }: Props) {
  const { method, status, reason, evidence } = trial;
  const source = summary.sources.find(({ sites }) => sites.includes(site.name))!.source;
  const differences = (
    <Differences
      site={site}
      method={method}
      basis={hasWrapper(trial) ? basis : 'fit'}
      standings={summary.verdict.standings}
    />
  );
  return (
    <section aria-label="The open square" className="space-y-3 rounded-lg border p-3">
      <div className="flex flex-wrap items-center gap-2">
        <h3 className="min-w-0 font-medium wrap-anywhere">
          {METHOD_TITLES[method]} on {site.name}
        </h3>
        <Badge tone={TONES[status]}>{STATUS_WORDS[status]}</Badge>
        <span className="flex-1" />
        {hasWrapper(trial) && <AdoptButton source={source} method={method} />}
      </div>
      {reason && <p className="text-muted wrap-anywhere">{reason}</p>}
      {evidence?.length ? <Evidence evidence={evidence} /> : null}
      {hasWrapper(trial) ? (
        <>
          <div className="flex flex-wrap gap-2">
            <ScoreStat label="Fits the labels" score={trial.fit} />
            <ScoreStat label="Right on held-out pages" score={trial.heldOut} />
            <Stat label="Learning" value={formatDuration(trial.learnMs)} hint="from all labels" />
            <Stat label="Extraction" value={`${trial.extractMs?.toFixed(1)} ms`} hint="a page, with parsing" />
          </div>
          {differences}
          <Disclosure title="The wrapper’s rules">
            <Rules site={site} trial={trial} />
          </Disclosure>
        </>
      ) : (
        <Disclosure title="What it misses, beside another method">{differences}</Disclosure>
      )}
    </section>
  );
}

function ScoreStat({ label, score }: { label: string; score: Score | undefined }) {
  if (!score) return <Stat label={label} value="–" hint="not measured" />;
  return (
    <Stat
      label={label}
      value={`${exactPages(score)} of ${score.pages.length}`}
      hint={`pages; F1 ${formatScore(f1Of(score))}`}
    />
  );
}

function Rules({ site, trial }: Pick<Props, 'site' | 'trial'>) {
  const { data: rules = [] } = useStepQuery('rules', { site: site.name, method: trial.method });
  return <RuleList rules={rules} />;
}

function Evidence({ evidence }: { evidence: NonNullable<Trial['evidence']> }) {
  const [index, setIndex] = useState(0);
  const shown = evidence[index] ?? evidence[0];
  const highlights = useMemo(
    () =>
      evidence
        .filter(({ page }) => page === shown.page)
        .map((one) => ({ ...one.span, color: 'red' as const, title: one.note, active: one === shown })),
    [evidence, shown],
  );
  const options = evidence.map(({ note }, value) => ({ value, label: `${value + 1} of ${evidence.length}: ${note}` }));
  return (
    <PageView
      page={shown.page}
      highlights={highlights}
      scrollTo={shown.span}
      defaultMode="source"
      className="h-72 rounded-lg border"
      toolbar={<Select label="Occurrence" value={index} options={options} onChange={setIndex} />}
    />
  );
}
