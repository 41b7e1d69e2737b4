import { Merge, Plus, X } from 'lucide-react';
import { useState } from 'react';
import { counted, foldText } from '@/lib/support/strings.ts';
import type { AttributeCount } from '@/lib/tables/attribute-census.ts';
import { attributeKey } from '@/lib/tables/attribute-names.ts';
import { DataTable } from '../../data-table/index.ts';
import { Button, Callout, Empty, IconButton, Popover, TextInput, Tooltip } from '../../ui/index.ts';
import type { TablesProps } from './hooks.ts';

type Wanted = TablesProps['params']['attributes'][number];

const OFFERED_SYNONYMS = 3;

export function ComparisonView({ params, setParams, result }: TablesProps) {
  const { attributes, compared, conflicts } = result.summary;
  const shown = (asked: Wanted[]) =>
    asked.length ? asked : compared.map(({ name, synonyms = [] }) => ({ name, synonyms }));
  const wanted = shown(params.attributes);
  const used = new Set(wanted.flatMap(({ name, synonyms }) => [name, ...synonyms].map(attributeKey)));
  const byKey = new Map(attributes.map((attribute) => [attribute.key, attribute]));
  const edit = (change: (list: Wanted[]) => Wanted[], label: string) =>
    setParams((now) => ({ attributes: change(shown(now.attributes)) }), label);
  const setSynonyms = (name: string, change: (synonyms: string[]) => string[], label: string) =>
    edit((list) => list.map((item) => (item.name === name ? { name, synonyms: change(item.synonyms) } : item)), label);

  const suggestionsFor = ({ name, synonyms }: Wanted) => {
    const all = [name, ...synonyms].flatMap((known) => byKey.get(attributeKey(known))?.synonyms ?? []);
    const fresh = all.filter(
      ({ key }, index) => !used.has(key) && all.findIndex((other) => other.key === key) === index,
    );
    return fresh.slice(0, OFFERED_SYNONYMS).map(({ key, reason }) => ({ ...byKey.get(key)!, reason }));
  };

  return (
    <>
      <ul aria-label="Attributes" className="divide-y rounded-lg border empty:hidden">
        {wanted.map((item) => (
          <li key={item.name} className="flex flex-wrap items-center gap-1.5 py-1 pr-1 pl-3">
            <span className="w-36 truncate font-medium">{item.name}</span>
            {item.synonyms.map((synonym) => (
              <Button
                key={synonym}
                size="sm"
                icon={X}
                aria-label={`Split ${synonym} from ${item.name}`}
                onClick={() =>
                  setSynonyms(
                    item.name,
                    (list) => list.filter((other) => other !== synonym),
                    `Split ${synonym} from ${item.name}`,
                  )
                }
              >
                {synonym}
              </Button>
            ))}
            {suggestionsFor(item).map(({ key, name, reason, samples }) => (
              <Tooltip key={key} content={`${reason}. For example: ${samples[0]}`}>
                <Button
                  size="sm"
                  variant="ghost"
                  icon={Merge}
                  onClick={() => setSynonyms(item.name, (list) => [...list, name], `Merge ${name} into ${item.name}`)}
                >
                  Merge “{name}”
                </Button>
              </Tooltip>
            ))}
            <span className="grow" />
            <AttributeMenu
              trigger={<IconButton size="sm" icon={Merge} label={`Merge another attribute into ${item.name}`} />}
              attributes={attributes.filter(({ key }) => !used.has(key))}
              onPick={(name) => setSynonyms(item.name, (list) => [...list, name], `Merge ${name} into ${item.name}`)}
            />
            <IconButton
              size="sm"
              icon={X}
              label={`Remove ${item.name}`}
              disabled={wanted.length === 1}
              onClick={() => edit((list) => list.filter(({ name }) => name !== item.name), `Remove ${item.name}`)}
            />
          </li>
        ))}
      </ul>
      {conflicts > 0 && (
        <Callout tone="warn">
          The tables disagree in {counted(conflicts, 'cell')}. Each keeps all its values, and opens the pages that gave
          them.
        </Callout>
      )}
      <DataTable
        table="comparison"
        primary
        empty={<Empty title="Nothing to compare yet">Add the attributes that you want as columns.</Empty>}
        toolbar={
          <AttributeMenu
            trigger={<Button icon={Plus}>Add attribute</Button>}
            attributes={attributes.filter(({ key }) => !used.has(key))}
            onPick={(name) => edit((list) => [...list, { name, synonyms: [] }], `Add ${name}`)}
          />
        }
      />
    </>
  );
}

function AttributeMenu({
  trigger,
  attributes,
  onPick,
}: {
  trigger: React.ReactElement;
  attributes: AttributeCount[];
  onPick: (name: string) => void;
}) {
  const [open, setOpen] = useState(false);
  const [text, setText] = useState('');
  const matching = attributes.filter(({ spellings }) =>
    spellings.some((spelling) => foldText(spelling).includes(foldText(text.trim()))),
  );
  const pick = (name: string) => {
    onPick(name);
    setOpen(false);
    setText('');
  };
  return (
    <Popover trigger={trigger} label="Attributes" open={open} onOpenChange={setOpen} className="w-96 p-2">
      <form
        onSubmit={(event) => {
          event.preventDefault();
          // Only the commonest attributes are listed; any other can be typed.
          if (text.trim()) pick(matching[0]?.name ?? text.trim());
        }}
      >
        <TextInput
          label="Find an attribute"
          placeholder="Find an attribute"
          className="w-full"
          value={text}
          onChange={setText}
        />
      </form>
      <ul className="mt-1 max-h-72 overflow-y-auto">
        {matching.map(({ key, name, tables, sites, samples }) => (
          <li key={key}>
            <button
              type="button"
              className="block w-full rounded px-2 py-1 text-left hover:bg-hover"
              onClick={() => pick(name)}
            >
              <span className="flex justify-between gap-3">
                <span className="truncate font-medium">{name}</span>
                <span className="shrink-0 text-xs text-muted">
                  {counted(tables, 'table')}, {counted(sites, 'site')}
                </span>
              </span>
              <span className="block truncate text-xs text-muted">{samples.join(' · ')}</span>
            </button>
          </li>
        ))}
      </ul>
    </Popover>
  );
}
