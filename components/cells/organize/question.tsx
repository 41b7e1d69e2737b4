import { classesOf, findClass } from '@/lib/associations/settings.ts';
import type { ControlsProps } from '../../notebook/index.ts';
import { Checkbox, Segmented, Switch, TextInput } from '../../ui/index.ts';
import type { Step } from './hooks.ts';

/** The viewpoint, the items and the keyword. */
export function Question({ params, setParams }: ControlsProps<Step>) {
  const items = params.items.map((item) => findClass(item, params)?.name ?? item);
  const names = [...new Set([...classesOf(params).map(({ name }) => name), ...items])];
  // A steady order, so that a button stays under the pointer once it is the viewpoint.
  const viewpoints = names.filter((name) => items.includes(name)).map((name) => ({ value: name, label: name }));
  const toggle = (name: string, wanted: boolean) =>
    setParams(
      { items: wanted ? [...items, name] : items.filter((item) => item !== name) },
      `${wanted ? 'Add' : 'Drop'} the item ${name}`,
    );

  return (
    <div className="flex flex-col gap-3">
      <div className="flex flex-wrap items-center gap-x-3 gap-y-2">
        <span className="eyebrow w-14">Rows by</span>
        <Segmented
          label="Viewpoint"
          value={items[0]}
          options={viewpoints}
          onChange={(name) =>
            setParams({ items: [name, ...items.filter((item) => item !== name)] }, `Organize by ${name}`)
          }
        />
        <TextInput
          label="Keyword"
          placeholder="Keyword"
          className="w-44"
          value={params.keyword}
          onCommit={(keyword) => setParams({ keyword }, 'Change the keyword')}
        />
        <Switch
          label="Only with a page of their own"
          checked={params.homesOnly}
          onChange={(homesOnly) => setParams({ homesOnly }, 'Change which rows show')}
        />
      </div>
      <div role="group" aria-label="Items" className="flex flex-wrap items-center gap-x-3 gap-y-2">
        <span className="eyebrow w-14">Items</span>
        {names.map((name) => (
          <Checkbox
            key={name}
            label={name}
            checked={items.includes(name)}
            disabled={items.length === 1 && items[0] === name}
            onChange={(wanted) => toggle(name, wanted)}
          />
        ))}
      </div>
    </div>
  );
}
