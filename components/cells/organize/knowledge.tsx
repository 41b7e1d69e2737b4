import { Download, RotateCcw, Upload } from 'lucide-react';
import { useRef } from 'react';
import { toast } from 'sonner';
import { CLASS_FILE, classFileText, HEURISTICS, stopWordsOf, type Heuristic } from '@/lib/associations/settings.ts';
import { messageOf } from '@/lib/support/errors.ts';
import { parseVersioned } from '@/lib/support/versioned-json.ts';
import type { ControlsProps } from '../../notebook/index.ts';
import { Button, Disclosure, download, Switch } from '../../ui/index.ts';
import { ClassEditor, withClasses } from './class-editor.tsx';
import type { Step } from './hooks.ts';
import { ListField } from './list-field.tsx';

export const CLASS_FILE_NAME = 'classes.json';

const HEURISTIC_LABELS: Record<Heuristic, string> = {
  'same-name': 'Merge units of the same name',
  dictionary: 'Merge by the dictionary',
  inclusion: 'Link a name to longer names that contain it',
  'same-keys': 'Merge associations with the same keys',
};

const namesIn = (line: string) =>
  line
    .split(/[=＝]/)
    .map((name) => name.trim())
    .filter(Boolean);

/** All that the user can teach the cell. */
export function KnowledgeEditor(props: ControlsProps<Step>) {
  const { params, setParams } = props;
  const picker = useRef<HTMLInputElement>(null);
  const load = async (file: File) => {
    try {
      const knowledge = parseVersioned(CLASS_FILE, await file.text(), file.name);
      setParams(
        (now) => ({ ...knowledge, ...withClasses({ ...now, ...knowledge }, knowledge.classes) }),
        'Load classes',
      );
    } catch (error) {
      toast.error(messageOf(error));
    }
  };
  const toggle = (heuristic: Heuristic, on: boolean) =>
    setParams(
      (now) => ({ without: HEURISTICS.filter((other) => (other === heuristic ? !on : now.without.includes(other))) }),
      'Switch a heuristic',
    );

  return (
    <Disclosure title="Classes, dictionary and heuristics">
      <div className="flex flex-col gap-4 pt-2">
        <div role="group" aria-label="Heuristics" className="grid gap-2 @2xl:grid-cols-2">
          {HEURISTICS.map((heuristic) => (
            <Switch
              key={heuristic}
              label={HEURISTIC_LABELS[heuristic]}
              checked={!params.without.includes(heuristic)}
              onChange={(on) => toggle(heuristic, on)}
            />
          ))}
        </div>
        <hr />
        <ClassEditor {...props} />
        <hr />
        <div className="grid gap-3 @2xl:grid-cols-2">
          <ListField
            label="Dictionary"
            hint="A line for each thing, the name to show first: Harwick University = HU"
            byLine
            entries={params.dictionary.map((names) => names.join(' = '))}
            faultOf={(line) => (namesIn(line).length < 2 ? `“${line}” needs a second name, after “=”.` : undefined)}
            onCommit={(lines) => setParams({ dictionary: lines.map(namesIn) }, 'Edit the dictionary')}
          />
          <ListField
            label="Stop words"
            hint="A phrase made only of these is no unit."
            entries={stopWordsOf(params)}
            onCommit={(stopWords) => setParams({ stopWords }, 'Edit the stop words')}
          />
        </div>
        <div className="flex flex-wrap gap-2">
          <Button icon={Download} onClick={() => download(new Blob([classFileText(params)]), CLASS_FILE_NAME)}>
            Save classes
          </Button>
          <Button icon={Upload} onClick={() => picker.current?.click()}>
            Load classes
          </Button>
          <Button
            icon={RotateCcw}
            disabled={!params.classes && !params.stopWords}
            onClick={() =>
              setParams((now) => ({ ...withClasses(now, null), stopWords: null }), 'Restore the supplied classes')
            }
          >
            Restore the supplied classes
          </Button>
          <input
            ref={picker}
            hidden
            type="file"
            accept=".json"
            onChange={({ target }) => {
              if (target.files?.[0]) void load(target.files[0]);
              target.value = '';
            }}
          />
        </div>
      </div>
    </Disclosure>
  );
}
