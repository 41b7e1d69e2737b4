import type { KeyboardEvent, ReactNode } from 'react';
import type { FieldRepair, Quote } from '@/lib/wrappers/drift/proposal.ts';
import { quoted } from '@/lib/wrappers/field-values.ts';
import type { RuleDescription } from '@/lib/wrappers/method.ts';
import { useViewer } from '../../page-view/index.ts';
import { Badge, Segmented, type Tone } from '../../ui/index.ts';

const STATUSES: Record<FieldRepair['status'], { label: string; tone: Tone }> = {
  kept: { label: 'Same values', tone: 'neutral' },
  found: { label: 'Found again', tone: 'good' },
  guess: { label: 'A guess: look before you accept', tone: 'warn' },
  lost: { label: 'No good candidate', tone: 'danger' },
};

const DECISIONS = [
  { value: 'accept', label: 'Accept' },
  { value: 'reject', label: 'Reject' },
];

interface CardProps {
  repair: FieldRepair;
  color: number;
  accepted: boolean;
  onDecide: (accepts: boolean) => void;
}

/** A accepts and R rejects while the focus is in the card. */
export function FieldCard({ repair, color, accepted, onDecide }: CardProps) {
  const { field, status, oldRule, newRule, evidence, examples, runnerUp } = repair;
  const viewer = useViewer();
  const link = ({ page, name, text, start, end }: Quote) => (
    <button
      type="button"
      title={`Show in ${name}`}
      className="link text-left"
      onClick={() => viewer.open({ page, highlights: [{ start, end, color, label: field }] })}
    >
      {quoted(text)}
    </button>
  );
  const onKeyDown = (event: KeyboardEvent) => {
    if (status === 'lost' || event.ctrlKey || event.metaKey || event.altKey || !/^[ar]$/.test(event.key)) return;
    event.preventDefault();
    event.stopPropagation();
    onDecide(event.key === 'a');
  };
  return (
    <div
      role="group"
      aria-label={field}
      onKeyDown={onKeyDown}
      className="flex flex-col gap-2 rounded-lg border p-3 wrap-anywhere"
    >
      <div className="flex flex-wrap items-center gap-2">
        <h3 className="font-medium">{field}</h3>
        <Badge tone={STATUSES[status].tone}>{STATUSES[status].label}</Badge>
        {status !== 'lost' && (
          <Segmented
            label={`New rule for ${field}`}
            className="ml-auto"
            value={accepted ? 'accept' : 'reject'}
            options={DECISIONS}
            onChange={(decision) => onDecide(decision === 'accept')}
          />
        )}
      </div>
      {status === 'lost' ? (
        <p className="text-muted">
          Nothing on the new pages is enough like it. It stays blank there and keeps the alarm on. If you can see it on
          a page, teach it in a Label cell.
        </p>
      ) : (
        <div className="grid gap-x-6 gap-y-3 @2xl:grid-cols-2">
          <Part title="Old rule">{ruleOf(oldRule)}</Part>
          <Part title="New rule">{ruleOf(newRule)}</Part>
          <Part title="Evidence">
            {evidence.map((line) => (
              <p key={line}>{line}</p>
            ))}
          </Part>
          <Part title="It reads">
            {examples.map((example) => (
              <p key={example.page}>
                {link(example)}
                {example.old !== example.text && (
                  <span className="text-muted"> in place of {example.old ? quoted(example.old) : 'a blank'}</span>
                )}
              </p>
            ))}
            {runnerUp && (
              <p className="mt-1 text-muted" title={runnerUp.evidence.join('\n')}>
                Runner-up: {link(runnerUp)}
              </p>
            )}
          </Part>
        </div>
      )}
    </div>
  );
}

function Part({ title, children }: { title: string; children: ReactNode }) {
  return (
    <div>
      <h4 className="eyebrow">{title}</h4>
      {children}
    </div>
  );
}

function ruleOf(rule: RuleDescription | undefined): ReactNode {
  if (!rule) return <p className="text-muted">It is part of the rule for the whole record.</p>;
  const code = rule.css ?? rule.notation;
  return (
    <>
      <p>{rule.text}</p>
      {code && <pre className="font-mono text-xs whitespace-pre-wrap text-muted">{code}</pre>}
    </>
  );
}
