import { Wrench } from 'lucide-react';
import { useState } from 'react';
import { toast } from 'sonner';
import { messageOf } from '@/lib/support/errors.ts';
import { counted } from '@/lib/support/strings.ts';
import type { Wrapper } from '@/lib/wrappers/wrapper.ts';
import { Button, Callout, formatShare } from '../../ui/index.ts';
import { askQuery, type ExtractProps } from './hooks.ts';
import { RepairPanel } from './repair-panel.tsx';

/** The notebook lists the alarms; this says what they come to, and what can be done. */
export function Verdict({ wrapper, result, fresh, setParams }: ExtractProps & { wrapper: Wrapper }) {
  const [repairing, setRepairing] = useState<string>();
  const { verdict } = result.summary;
  if (!verdict) return null;
  const takeAsNormal = () =>
    askQuery(result.key, 'reprofile', {}).then(
      (profiled) => setParams({ wrapper: profiled }, 'Take these pages as normal'),
      (error) => toast.error(messageOf(error)),
    );
  const normal = (
    <Button disabled={!fresh} onClick={takeAsNormal}>
      Take as normal
    </Button>
  );
  if (verdict.status === 'unchecked') {
    return (
      <Callout title="This wrapper has no profile" action={normal}>
        It cannot tell when the site changes. If the table is right, have it remember these pages.
      </Callout>
    );
  }
  if (verdict.status !== 'broken') {
    return (
      <Callout tone="good" title="The wrapper holds">
        {verdict.status === 'redesigned' && `${formatShare(verdict.newLayout)} of the pages use a new layout. `}
        On the {counted(verdict.pages, 'page')} checked, every field is as full as it was, and looks as it did.
      </Callout>
    );
  }
  if (repairing === result.key) {
    const apply = (mended: Wrapper) => {
      setParams({ wrapper: mended }, 'Repair the wrapper');
      setRepairing(undefined);
    };
    return <RepairPanel wrapper={wrapper} onApply={apply} onClose={() => setRepairing(undefined)} />;
  }
  return (
    <div className="flex flex-wrap items-center gap-2">
      <Button variant="primary" icon={Wrench} disabled={!fresh} onClick={() => setRepairing(result.key)}>
        Repair
      </Button>
      {normal}
      <span className="text-muted">Find the fields again or, if the table is right after all, end the alarm.</span>
    </div>
  );
}
