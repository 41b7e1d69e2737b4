import { Plus, X } from 'lucide-react';
import { useState, type FormEvent } from 'react';
import { unique } from '@/lib/support/collections.ts';
import { messageOf } from '@/lib/support/errors.ts';
import { parseCheck } from '@/lib/wrappers/drift/checks.ts';
import { Badge, Button, IconButton, TextInput } from '../../ui/index.ts';
import type { ExtractProps } from './hooks.ts';

export function Checks({ params: { checks }, setParams, result, fields }: ExtractProps & { fields: string[] }) {
  const [typed, setTyped] = useState('');
  const [fault, setFault] = useState<string>();
  const example = `${fields[0]} filled on 98% of pages`;
  const add = (event: FormEvent) => {
    event.preventDefault();
    try {
      const { text } = parseCheck(typed.trim() || example, fields);
      setParams((params) => ({ checks: unique([...params.checks, text]) }), 'Add a check');
      setTyped('');
      setFault(undefined);
    } catch (error) {
      setFault(messageOf(error));
    }
  };
  const remove = (check: string) =>
    setParams((params) => ({ checks: params.checks.filter((other) => other !== check) }), 'Remove a check');
  return (
    <section aria-label="Checks" className="flex flex-col gap-2">
      <h3 className="eyebrow">Your checks</h3>
      <ul className="empty:hidden">
        {checks.map((check, index) => {
          const outcome = result.params.checks[index] === check ? result.summary.checks[index] : undefined;
          return (
            <li key={check} className="flex items-center gap-2 wrap-anywhere">
              <Badge tone={outcome && (outcome.passed ? 'good' : 'danger')}>
                {outcome ? (outcome.passed ? 'Passed' : 'Failed') : 'Waiting'}
              </Badge>
              {check}
              <span className="text-muted">{outcome?.found}</span>
              <IconButton icon={X} size="sm" label={`Remove the check: ${check}`} onClick={() => remove(check)} />
            </li>
          );
        })}
      </ul>
      <form className="flex max-w-xl gap-2" onSubmit={add}>
        <TextInput
          label="New check"
          className="min-w-0 flex-1"
          placeholder={example}
          value={typed}
          onChange={setTyped}
        />
        <Button type="submit" icon={Plus}>
          Add check
        </Button>
      </form>
      <p role={fault ? 'alert' : undefined} className={fault ? 'text-xs text-danger' : 'text-xs text-muted'}>
        {fault ?? 'Also: “price between 1 and 500”, “sku unique”, “at least 100 records”. A failed check fails a run.'}
      </p>
    </section>
  );
}
