import { Play, RotateCcw } from 'lucide-react';
import { STRATEGY_NAMES, STRATEGY_TITLES } from '@/lib/crawl/strategies/strategy.ts';
import type step from '@/lib/steps/crawl/step.ts';
import type { ControlsProps } from '../../notebook/index.ts';
import { Button, Checkbox, Disclosure, Field, NumberInput, Segmented, Select, TextInput } from '../../ui/index.ts';
import { HarvestChart } from './harvest-chart.tsx';
import { TopicEditor } from './topic-editor.tsx';

const MODES = [
  { value: 'crawl', label: 'Crawl', starts: 'Start addresses, one a line' },
  { value: 'list', label: 'Fetch a list', starts: 'Addresses, one a line' },
  { value: 'form', label: 'Search form', starts: 'The address of a page with a search form' },
  { value: 'replay', label: 'Replay offline', starts: 'Saved pages to start from, one a line' },
] as const;

const STRATEGIES = STRATEGY_NAMES.map((value) => ({ value, label: STRATEGY_TITLES[value] }));

const itemsOf = (text: string, separator: RegExp) =>
  text
    .split(separator)
    .map((item) => item.trim())
    .filter(Boolean);

export function Settings(props: ControlsProps<typeof step>) {
  const { params, setParams, result, state, run } = props;
  const { mode, starts, words, keywords, strategy, limit, delay, anyHost, topics } = params;
  const startsLabel = MODES.find(({ value }) => value === mode)!.starts;
  const [isLive, steers] = [mode !== 'replay', mode === 'crawl' || mode === 'replay'];
  const goesOn =
    result?.summary.file && result.params.archive === params.archive && String(result.params.starts) === String(starts);
  const harvest = state.status === 'running' && isLive ? (state.progress?.detail as number[] | undefined) : undefined;
  const newArchive = () => setParams({ archive: Date.now().toString(36) }, 'Start a new crawl');
  const start = () => {
    if (!params.archive) newArchive();
    run();
  };

  return (
    <>
      <div>
        <Segmented
          label="What to do"
          value={mode}
          options={MODES}
          onChange={(mode) => setParams({ mode }, 'Change what the crawler does')}
        />
      </div>
      <div className="grid gap-4 @2xl:grid-cols-2">
        <Field label={startsLabel}>
          <TextInput
            label={startsLabel}
            rows={2}
            placeholder={isLive ? 'https://example.com/' : 'The page with most links to it'}
            value={starts.join('\n')}
            onCommit={(text) => setParams({ starts: itemsOf(text, /\n/) }, 'Change where the crawl starts')}
          />
        </Field>
        {mode === 'form' && (
          <Field label="Words to search for, one a line">
            <TextInput
              label="Words to search for"
              rows={2}
              value={words.join('\n')}
              onCommit={(text) => setParams({ words: itemsOf(text, /\n/) }, 'Change the words')}
            />
          </Field>
        )}
        {steers && (
          <Field label="Keywords" hint="What wanted pages say. Example pages, below, teach it better.">
            <TextInput
              label="Keywords"
              placeholder="syllabus, lecture notes"
              value={keywords.join(', ')}
              onCommit={(text) => setParams({ keywords: itemsOf(text, /[,，、]/) }, 'Change the keywords')}
            />
          </Field>
        )}
      </div>
      {steers && (
        <Disclosure
          title={`Topic tree and example pages${topics.length ? ` · ${topics.flatMap(({ path, good }) => (good ? path : [])).join(', ') || 'none wanted'}` : ''}`}
        >
          <TopicEditor {...props} />
        </Disclosure>
      )}
      <div className="flex flex-wrap items-end gap-4">
        {mode === 'crawl' && (
          <Field label="Strategy">
            <Select
              label="Strategy"
              value={strategy}
              options={STRATEGIES}
              onChange={(strategy) => setParams({ strategy }, 'Change the strategy')}
            />
          </Field>
        )}
        <Field label="Most pages">
          <NumberInput
            label="Most pages"
            min={1}
            value={limit}
            onCommit={(limit) => setParams({ limit }, 'Change the limit')}
          />
        </Field>
        {isLive && (
          <>
            <Field label="Pause, ms">
              <NumberInput
                label="Pause between requests"
                min={0}
                max={3600_000}
                value={delay}
                onCommit={(delay) => setParams({ delay }, 'Change the pause')}
              />
            </Field>
            <div className="pb-1.5">
              <Checkbox
                label="Other hosts too"
                checked={anyHost}
                onChange={(anyHost) => setParams({ anyHost }, 'Change which hosts are allowed')}
              />
            </div>
            <span className="grow" />
            {goesOn && (
              <Button variant="ghost" icon={RotateCcw} onClick={newArchive}>
                Start afresh
              </Button>
            )}
            <Button variant="primary" icon={Play} busy={state.status === 'running'} onClick={start}>
              {goesOn ? 'Go on' : 'Start'}
            </Button>
          </>
        )}
      </div>
      {harvest && harvest.length > 0 && (
        <HarvestChart series={[{ label: STRATEGY_TITLES[strategy], found: harvest }]} />
      )}
    </>
  );
}
