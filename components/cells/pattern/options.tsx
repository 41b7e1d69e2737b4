import { X } from 'lucide-react';
import type { ControlsProps } from '../../notebook/index.ts';
import { Field, IconButton, NumberInput, Switch, TextInput } from '../../ui/index.ts';
import type { PatternStep } from './hooks.ts';

/** "b strong, h1 h2" */
function parseTagSets(text: string): string[][] {
  const sets = text.split(/[,;]/).map((set) => set.match(/[\p{L}_][\p{L}\p{N}_:.-]*/gu) ?? []);
  // "b, strong" can only mean one set.
  return (sets.every(({ length }) => length < 2) ? [sets.flat()] : sets).filter(({ length }) => length > 1);
}

export function Options({ params, setParams }: ControlsProps<PatternStep>) {
  return (
    <div className="flex flex-wrap items-end gap-x-4 gap-y-2">
      <Field label="Learn from">
        <div className="flex items-center gap-1">
          <TextInput
            label="CSS selector of the elements to learn from"
            placeholder="Whole pages, or a CSS selector"
            value={params.select}
            onCommit={(select) => setParams({ select }, 'Change the selector')}
            className="w-56"
          />
          {params.select && (
            <IconButton icon={X} label="Use whole pages" onClick={() => setParams({ select: '' }, 'Use whole pages')} />
          )}
        </div>
      </Field>
      <Field label="Equal tags">
        <TextInput
          label="Tags to treat as equal"
          placeholder="b strong, h1 h2"
          value={params.equalTags.map((tags) => tags.join(' ')).join(', ')}
          onCommit={(text) => setParams({ equalTags: parseTagSets(text) }, 'Change the equal tags')}
          className="w-36"
        />
      </Field>
      <Field label="Support, %">
        <NumberInput
          label="Support, in percent"
          value={Math.round(params.support * 100)}
          min={1}
          max={100}
          onCommit={(percent) => setParams({ support: percent / 100 }, `Set the support to ${percent}%`)}
          className="w-20"
        />
      </Field>
      <div className="flex h-8 items-center gap-4">
        <Switch
          label="Ignore text"
          checked={params.text === 'ignore'}
          onChange={(ignore) => setParams({ text: ignore ? 'ignore' : 'keep' }, ignore ? 'Ignore text' : 'Keep text')}
        />
        <Switch
          label="Fold lists"
          checked={params.lists}
          onChange={(lists) => setParams({ lists }, lists ? 'Fold lists' : 'Unfold lists')}
        />
      </div>
    </div>
  );
}
