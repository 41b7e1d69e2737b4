import { X } from 'lucide-react';
import { useMemo } from 'react';
import { isUnder, OTHER_TOPIC, topicPath } from '@/lib/crawl/topics/topic-paths.ts';
import type step from '@/lib/steps/crawl/step.ts';
import { unique } from '@/lib/support/collections.ts';
import { counted } from '@/lib/support/strings.ts';
import { LocalTable } from '../../data-table/index.ts';
import type { RowAction, TableRow } from '../../data-table/table-options.ts';
import { useCellPages, useUpstream, type ControlsProps } from '../../notebook/index.ts';
import { Checkbox, Empty, IconButton, Kbd, TextInput } from '../../ui/index.ts';

type Placed = { page: string; topic: string }[];

const COLUMNS = [
  { id: 'page', label: 'Page' },
  { id: 'topic', label: 'Topic' },
];

export function placeUnder(placed: Placed, pages: string[], topic: string): Placed {
  return [...placed.filter(({ page }) => !pages.includes(page)), ...pages.map((page) => ({ page, topic }))];
}

/** Number keys choose among the topics, and 0 is none of them. */
export function topicActions(
  topics: { path: string }[],
  place: (rows: TableRow[], topic: string) => void,
): RowAction[] {
  if (!topics.length) return [];
  const actions = topics.map(({ path }, index) => ({ topic: path, keys: index < 9 ? String(index + 1) : undefined }));
  return [...actions, { topic: OTHER_TOPIC, keys: '0' }].map(({ topic, keys }) => ({
    label: topic,
    keys,
    run: (rows) => place(rows, topic),
  }));
}

export function TopicEditor({ params: { topics, examples, corrections }, setParams }: ControlsProps<typeof step>) {
  const pages = useCellPages({ resultKey: useUpstream('corpus')?.result?.key });
  const rows = useMemo(() => {
    const placed = new Map(examples.map(({ page, topic }) => [page, topic]));
    return pages.map(({ id, name }) => ({ page: id, cells: { page: name, topic: placed.get(name) ?? null } }));
  }, [pages, examples]);

  const add = (typed: string) => {
    const steps = topicPath(typed).split('/').filter(Boolean);
    const paths = steps.map((_, depth) => steps.slice(0, depth + 1).join('/'));
    setParams((now) => {
      const all = unique([...now.topics.map(({ path }) => path), ...paths]).sort((a, b) =>
        a.replaceAll('/', '\0').localeCompare(b.replaceAll('/', '\0')),
      );
      const isFirst = (path: string) => !now.topics.length && path === paths.at(-1);
      return {
        topics: all.map((path) => now.topics.find((topic) => topic.path === path) ?? { path, good: isFirst(path) }),
      };
    }, `Add the topic ${typed}`);
  };
  const remove = (node: string) =>
    setParams(
      (now) => ({
        topics: now.topics.filter(({ path }) => !isUnder(path, node)),
        examples: now.examples.filter(({ topic }) => !isUnder(topic, node)),
        corrections: now.corrections.filter(({ topic }) => !isUnder(topic, node)),
      }),
      `Remove the topic ${node}`,
    );
  const setGood = (node: string, good: boolean) =>
    setParams(
      (now) => ({ topics: now.topics.map((topic) => (topic.path === node ? { ...topic, good } : topic)) }),
      `${good ? 'Want' : 'Stop wanting'} ${node}`,
    );
  const place = (chosen: TableRow[], topic: string) =>
    setParams(
      (now) => ({
        examples: placeUnder(
          now.examples,
          chosen.map(({ cells }) => String(cells.page)),
          topic,
        ),
      }),
      `Place pages under ${topic}`,
    );

  return (
    <div className="grid gap-4 @2xl:grid-cols-[17rem_minmax(0,1fr)]">
      <div className="flex flex-col gap-2">
        <p className="text-xs text-muted">
          Tick what is wanted. Then select pages, here or among the crawled ones, and press a topic’s number.
        </p>
        <ul aria-label="Topics">
          {topics.map(({ path, good }, index) => (
            <li
              key={path}
              className="flex items-center gap-2"
              style={{ paddingLeft: `${path.split('/').length - 1}rem` }}
            >
              <Checkbox label={path.split('/').at(-1)} checked={good} onChange={(good) => setGood(path, good)} />
              <span className="ml-auto text-xs whitespace-nowrap text-muted">
                {counted([...examples, ...corrections].filter(({ topic }) => isUnder(topic, path)).length, 'page')}
              </span>
              {index < 9 && <Kbd keys={String(index + 1)} />}
              <IconButton size="sm" icon={X} label={`Remove ${path}`} onClick={() => remove(path)} />
            </li>
          ))}
        </ul>
        <TextInput label="Add a topic" placeholder="Add a topic, as teaching/course" value="" onCommit={add} />
      </div>
      <LocalTable
        label="Example pages"
        columns={COLUMNS}
        rows={rows}
        maxRows={6}
        rowActions={topicActions(topics, place)}
        empty={<Empty title="No example pages">The pages of the corpus above can serve as examples.</Empty>}
      />
    </div>
  );
}
