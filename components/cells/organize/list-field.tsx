import { useState } from 'react';
import { Field, TextInput } from '../../ui/index.ts';

interface ListFieldProps {
  label: string;
  hint: string;
  entries: string[];
  /** One entry a line, for entries that may hold commas. */
  byLine?: boolean;
  faultOf?: (entry: string) => string | undefined;
  onCommit: (entries: string[]) => void;
}

/** A list typed as text. A faulty one stays in the box, unsaved, with the reason. */
export function ListField({ label, hint, entries, byLine, faultOf, onCommit }: ListFieldProps) {
  const [refused, setRefused] = useState<{ text: string; fault: string }>();
  const commit = (text: string) => {
    const typed = text
      .split(byLine ? '\n' : /[\n,，、]/)
      .map((entry) => entry.trim())
      .filter(Boolean);
    const fault = typed.map((entry) => faultOf?.(entry)).find(Boolean);
    setRefused(fault ? { text, fault } : undefined);
    if (!fault) onCommit(typed);
  };
  return (
    <Field
      label={label}
      hint={
        refused ? (
          <span role="alert" className="text-danger">
            {refused.fault}
          </span>
        ) : (
          hint
        )
      }
    >
      <TextInput
        label={label}
        rows={3}
        spellCheck={false}
        className={byLine ? 'w-full font-mono text-xs' : 'w-full'}
        aria-invalid={refused !== undefined}
        value={refused?.text ?? entries.join(byLine ? '\n' : ', ')}
        onCommit={commit}
      />
    </Field>
  );
}
