import { useState } from 'react';
import { counted } from '@/lib/support/strings.ts';
import { acceptRepair, sureFields, type Repair } from '@/lib/wrappers/drift/proposal.ts';
import type { Wrapper } from '@/lib/wrappers/wrapper.ts';
import { Button, Callout, Spinner } from '../../ui/index.ts';
import { FieldCard } from './field-card.tsx';
import { useStepQuery } from './hooks.ts';

interface PanelProps {
  wrapper: Wrapper;
  onApply: (mended: Wrapper) => void;
  onClose: () => void;
}

export function RepairPanel(props: PanelProps) {
  const { data: repair, error } = useStepQuery('repair', {});
  if (repair) return <Proposal {...props} repair={repair} />;
  if (!error && repair === undefined) return <Spinner label="Looking for each field on the new pages…" />;
  return (
    <Callout tone="warn" title="There is no repair to offer" action={<Button onClick={props.onClose}>Close</Button>}>
      {error?.message}
    </Callout>
  );
}

function Proposal({ wrapper, repair, onApply, onClose }: PanelProps & { repair: Repair }) {
  const [accepted, setAccepted] = useState(() => sureFields(repair));
  const decide = (field: string, accepts: boolean) =>
    setAccepted((fields) => [...fields.filter((other) => other !== field), ...(accepts ? [field] : [])]);
  const { pages, changed } = repair.replayed;
  return (
    <section aria-label="Repair" className="flex flex-col gap-3">
      {repair.fields.map((field, index) => (
        <FieldCard
          key={field.field}
          repair={field}
          color={index}
          accepted={accepted.includes(field.field)}
          onDecide={(accepts) => decide(field.field, accepts)}
        />
      ))}
      {changed.length > 0 && (
        <Callout tone="warn" title={`${counted(changed.length, 'page')} of the old layout would read otherwise`}>
          {changed.join(', ')}
        </Callout>
      )}
      <div className="flex flex-wrap items-center gap-2">
        <Button
          variant="primary"
          disabled={!accepted.length}
          onClick={() => onApply(acceptRepair(wrapper, repair, accepted))}
        >
          Apply {counted(accepted.length, 'rule')}
        </Button>
        <Button onClick={onClose}>Cancel</Button>
        <span className="text-muted">
          The old rules stay, for pages of the old layout.
          {pages > 0 && !changed.length && ` On ${counted(pages, 'such page')}, nothing changes.`}
        </span>
      </div>
    </section>
  );
}
