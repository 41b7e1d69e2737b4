import { ArrowDown, ArrowUp, Plus, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { toast } from 'sonner';
import { unitClassSchema, type UnitClass } from '@/lib/associations/classes.ts';
import { classesOf, findClass, type Settings } from '@/lib/associations/settings.ts';
import type { ControlsProps } from '../../notebook/index.ts';
import { Button, formatCount, IconButton, PromptDialog } from '../../ui/index.ts';
import { ClassForm } from './class-form.tsx';
import type { Step } from './hooks.ts';

/** New classes, with the items that still name one. */
export function withClasses(params: Settings, classes: UnitClass[] | null): Partial<Settings> {
  const items = params.items.filter((item) => findClass(item, { ...params, classes }));
  return { classes, items: items.length ? items : [classesOf({ classes })[0].name] };
}

export function ClassEditor({ params, setParams, result }: ControlsProps<Step>) {
  const classes = classesOf(params);
  const [chosen, setChosen] = useState(params.items[0]);
  const [adding, setAdding] = useState(false);
  const index = Math.max(
    0,
    classes.findIndex(({ name }) => name === chosen),
  );
  const current = classes[index];
  const { name } = current;

  const edit = (change: (now: UnitClass[]) => UnitClass[], label: string) =>
    setParams((now) => withClasses(now, change(classesOf(now))), label);
  const move = (by: number) =>
    edit((now) => now.toSpliced(index, 1).toSpliced(index + by, 0, now[index]), `Move the class ${name}`);
  const add = (typed: string) => {
    const added = typed.trim();
    if (!added) return;
    if (findClass(added, params)) return void toast(`There is a class called “${added}” already.`);
    // First, so that no supplied class takes its instances.
    setParams(
      (now) => ({ classes: [unitClassSchema.parse({ name: added }), ...classesOf(now)], items: [...now.items, added] }),
      `Add the class ${added}`,
    );
    setChosen(added);
  };

  return (
    <div className="flex flex-col gap-4 @xl:flex-row">
      <div className="flex shrink-0 flex-col gap-2 @xl:w-44">
        <ol aria-label="Classes, in the order in which they are tried">
          {classes.map((unitClass) => (
            <li key={unitClass.name}>
              <button
                type="button"
                aria-pressed={unitClass === current}
                className="flex w-full justify-between gap-2 rounded-md px-2 py-1 hover:bg-hover aria-pressed:bg-accent-soft"
                onClick={() => setChosen(unitClass.name)}
              >
                <span className="truncate">{unitClass.name}</span>
                <span className="text-muted tabular-nums">
                  {formatCount(result?.summary.classes.find((found) => found.name === unitClass.name)?.instances ?? 0)}
                </span>
              </button>
            </li>
          ))}
        </ol>
        <div className="flex">
          <IconButton icon={ArrowUp} label={`Try ${name} earlier`} disabled={index === 0} onClick={() => move(-1)} />
          <IconButton
            icon={ArrowDown}
            label={`Try ${name} later`}
            disabled={index === classes.length - 1}
            onClick={() => move(1)}
          />
          <IconButton
            icon={Trash2}
            label={`Delete the class ${name}`}
            disabled={classes.length === 1}
            onClick={() => edit((now) => now.filter((other) => other.name !== name), `Delete the class ${name}`)}
          />
        </div>
        <Button icon={Plus} onClick={() => setAdding(true)}>
          Add a class
        </Button>
      </div>
      <div className="flex min-w-0 flex-1 flex-col gap-3">
        <ClassForm
          key={name}
          unitClass={current}
          onChange={(patch) =>
            edit(
              (now) => now.map((other) => (other.name === name ? { ...other, ...patch } : other)),
              `Edit the class ${name}`,
            )
          }
        />
      </div>
      {adding && (
        <PromptDialog title="Add a class" label="Name" action="Add" onSubmit={add} onClose={() => setAdding(false)} />
      )}
    </div>
  );
}
