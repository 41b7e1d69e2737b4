import { ListChecks } from 'lucide-react';
import { useState } from 'react';
import { METHOD_TITLES } from '@/lib/evaluation/wording.ts';
import { counted } from '@/lib/support/strings.ts';
import { METHOD_NAMES, type MethodName } from '@/lib/wrappers/method-names.ts';
import { Button, Checkbox, NumberInput, Popover } from '../../ui/index.ts';
import type { CompareControlsProps } from './types.ts';

export function Controls({ params, setParams, result }: CompareControlsProps) {
  const compared = params.methods ?? result?.summary.comparison.methods ?? [];
  // Ticks are gathered while the list is open, so that choosing is one run and one undo.
  const [ticked, setTicked] = useState<MethodName[]>();
  const choose = (methods: MethodName[] | undefined) => {
    setParams({ methods }, 'Choose the methods to compare');
    setTicked(undefined);
  };
  const toggle = (method: MethodName, on: boolean) =>
    setTicked(METHOD_NAMES.filter((name) => (name === method ? on : ticked?.includes(name))));
  return (
    <div className="flex flex-wrap items-center gap-x-4 gap-y-2">
      <Popover
        label="Methods to compare"
        open={ticked !== undefined}
        onOpenChange={(open) => setTicked(open ? compared : undefined)}
        trigger={
          <Button size="sm" icon={ListChecks}>
            {compared.length ? counted(compared.length, 'method') : 'Methods'}
          </Button>
        }
      >
        <div className="grid grid-flow-col grid-rows-7 gap-1.5">
          {METHOD_NAMES.map((method) => (
            <Checkbox
              key={method}
              label={METHOD_TITLES[method]}
              checked={ticked?.includes(method) ?? false}
              onChange={(on) => toggle(method, on)}
            />
          ))}
        </div>
        <div className="mt-3 flex justify-end gap-2">
          <Button size="sm" variant="ghost" onClick={() => choose(undefined)}>
            Those that suit the pages
          </Button>
          <Button size="sm" variant="primary" disabled={!ticked?.length} onClick={() => choose(ticked)}>
            Compare
          </Button>
        </div>
      </Popover>
      <span className="flex items-center gap-2 text-muted">
        Give up learning a wrapper after
        <NumberInput
          label="Seconds for each wrapper"
          value={params.seconds}
          min={1}
          max={3600}
          className="w-16"
          onCommit={(seconds) => setParams({ seconds }, 'Change the time limit')}
        />
        seconds
      </span>
    </div>
  );
}
