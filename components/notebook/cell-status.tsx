import { Play } from 'lucide-react';
import { useEffect, useState } from 'react';
import type { CellResult, CellState } from '@/lib/server/protocol.ts';
import { counted } from '@/lib/support/strings.ts';
import { ProgressLine } from '../app/progress-line.tsx';
import { useViewer } from '../page-view/viewer-context.ts';
import { Button, Callout, Disclosure } from '../ui/index.ts';
import { useSession } from './context.ts';

/** A rerun that is quicker than this comes and goes without a progress bar. */
const PATIENCE_MS = 600;

/** True once `condition` has held for a while. */
export function useLasting(condition: boolean): boolean {
  const [lasted, setLasted] = useState(false);
  useEffect(() => {
    if (!condition) return;
    const timer = setTimeout(setLasted, PATIENCE_MS, true);
    return () => {
      clearTimeout(timer);
      setLasted(false);
    };
  }, [condition]);
  return condition && lasted;
}

export function CellProgress({ state, className }: { state: CellState; className?: string }) {
  const session = useSession();
  if (state.status !== 'running') return <p className="text-xs text-muted">Waiting for other cells…</p>;
  return (
    <ProgressLine
      progress={state.progress}
      fallback="Running"
      className={className}
      action={
        <Button size="sm" onClick={() => session.cancel()}>
          Cancel
        </Button>
      }
    />
  );
}

/** Why a cell is not up to date. */
export function CellStoppage({ id, state: { status, reason, result } }: { id: string; state: CellState }) {
  const session = useSession();
  if (status !== 'stale' && status !== 'failed') return null;
  const failed = status === 'failed';
  const verdict = failed ? 'Failed' : result ? 'Stale' : 'Not run yet';
  const action = (
    <Button size="sm" variant={failed ? 'secondary' : 'primary'} icon={Play} onClick={() => session.run(id)}>
      {failed ? 'Try again' : 'Run'}
    </Button>
  );
  return (
    <Callout tone={failed ? 'danger' : result ? 'warn' : 'neutral'} action={action}>
      <span className="font-medium">{verdict}</span>
      {reason && reason !== verdict && `: ${reason}`}
    </Callout>
  );
}

export function ResultWarnings({ result: { alarms, failed, failures } }: { result: CellResult }) {
  const { open } = useViewer();
  return (
    <>
      {alarms.length > 0 && (
        <Callout tone="warn">
          {alarms.map((alarm, index) => (
            <p key={index}>{alarm}</p>
          ))}
        </Callout>
      )}
      {failed > 0 && (
        <Callout tone="warn">
          <Disclosure title={<span className="text-ink">{counted(failed, 'page')} failed</span>}>
            <ul className="max-h-48 overflow-y-auto">
              {failures.map(({ page, name, error }) => (
                <li key={page}>
                  <button type="button" className="underline" onClick={() => open({ page })}>
                    {name}
                  </button>
                  : {error}
                </li>
              ))}
              {failed > failures.length && <li>…and {counted(failed - failures.length, 'other')}.</li>}
            </ul>
          </Disclosure>
        </Callout>
      )}
    </>
  );
}
