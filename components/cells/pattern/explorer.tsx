import { ChevronsUpDown, ListTree, Network, SkipForward, Type } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { contains, type Span } from '@/lib/page/span.ts';
import type { Pattern } from '@/lib/patterns/pattern.ts';
import { formatPattern } from '@/lib/patterns/text-form.ts';
import type { GroupSummary } from '@/lib/steps/pattern/report.ts';
import { maxBy } from '@/lib/support/collections.ts';
import { counted } from '@/lib/support/strings.ts';
import { useCommands } from '../../notebook/index.ts';
import { PageView, type Highlight, type PageHit } from '../../page-view/index.ts';
import { Button, Callout, CodeBlock, IconButton, Segmented } from '../../ui/index.ts';
import { useStepQuery } from './hooks.ts';
import { Inspector } from './inspector.tsx';
import { itemsOf, type Item } from './items.ts';
import { OutlineView } from './outline-view.tsx';
import { TreeView } from './tree-view.tsx';
import { useColumns } from './use-columns.ts';
import { useTree, type Marks } from './use-tree.ts';

const VIEWS = [
  { value: 'tree', label: 'Tree', icon: Network },
  { value: 'outline', label: 'Outline', icon: ListTree },
  { value: 'text', label: 'Text', icon: Type },
] as const;

const TEXT_WIDTH = 64;
/** More tinted spans than this slow the page down and tell no more. */
const MOST_TINTS = 1500;

interface ExplorerProps {
  pattern: Pattern;
  group: GroupSummary;
  page: string | undefined;
  pagePicker: ReactNode;
  onOpenPage: (page: string) => void;
  onClickPage: (span: Span) => void;
}

/** The pattern beside a page, each pointing at the other. */
export function Explorer({ pattern, group, page, pagePicker, onOpenPage, onClickPage }: ExplorerProps) {
  const items = useMemo(() => itemsOf(pattern), [pattern]);
  const tree = useTree(items, mostVaried(items, group));
  const columns = useColumns();
  const [view, setView] = useState<(typeof VIEWS)[number]['value']>('tree');
  const [pointer, setPointer] = useState<{ item?: Item; on: 'pattern' | 'page' }>({ on: 'pattern' });
  const { data } = useStepQuery('places', page === undefined ? undefined : { group: group.name, page });
  const current = pointer.item ?? tree.selected;
  const departure = data?.departures[0];

  const highlights = useMemo(() => {
    const spans = (data?.places ?? []).flatMap(([number, start, end]): Highlight | [] => {
      if (number === current.number) return { start, end, active: true };
      return items[number]?.node.name && !items[number].below ? { start, end } : [];
    });
    const faults = (data?.departures ?? []).map(({ start, end, message }): Highlight => ({
      start,
      end,
      title: message,
      color: 'red',
      box: 'solid',
    }));
    return [...faults, ...spans].slice(0, MOST_TINTS);
  }, [data, items, current]);
  const departing = items[departure?.node ?? -1] as Item | undefined;
  const shownSpan = (current === departing ? undefined : highlights.find(({ active }) => active)) ?? departure;

  const itemAt = (hit: PageHit | undefined) => {
    const spot = hit && { start: hit.offset, end: hit.offset + 1 };
    const around = spot ? data?.places.filter(([, start, end]) => contains({ start, end }, spot)) : [];
    return items[around?.at(-1)?.[0] ?? -1] as Item | undefined;
  };
  const choose = (item: Item | undefined) => {
    setPointer({ on: 'pattern' });
    tree.select(item);
  };
  const stepToVariable = (by: 1 | -1) => () => {
    const named = items.filter(({ node }) => node.name);
    const inOrder = by > 0 ? named : named.reverse();
    choose(inOrder.find(({ number }) => (number - tree.selected.number) * by > 0) ?? inOrder[0]);
  };
  const nextVariable = { label: 'Next variable', keys: 'N', icon: SkipForward };
  const openAll = { label: 'Open every branch', icon: ChevronsUpDown };
  useCommands([
    { label: 'Make the variable a column, or remove it', keys: 'F', run: () => columns.toggle(current) },
    { ...nextVariable, run: stepToVariable(1) },
    { label: 'Previous variable', keys: 'Shift+N', run: stepToVariable(-1) },
    { ...openAll, run: tree.openAll },
  ]);

  const marks: Marks = {
    hovered: pointer.item,
    departure: departing,
    columnOf: columns.columnOf,
    sampleOf: ({ number }) => group.nodes[number]?.samples[0]?.text,
    onHover: (item) => setPointer({ item, on: 'pattern' }),
  };

  return (
    <>
      {departure && (
        <Callout
          tone="warn"
          action={
            departing && (
              <Button size="sm" onClick={() => choose(departing)}>
                Show where
              </Button>
            )
          }
        >
          {data.places.length || data.departures.length > 1
            ? `${counted(data.departures.length, 'element')} on this page ${data.departures.length > 1 ? 'depart' : 'departs'} from the pattern. `
            : 'This page departs from the pattern. '}
          {departure.message}
        </Callout>
      )}
      <div className="grid gap-3 @3xl:grid-cols-[6fr_5fr]">
        <div
          className="flex h-120 min-w-0 flex-col overflow-hidden rounded-lg border"
          onKeyDownCapture={({ key }) => /^(Arrow|Home|End)/.test(key) && setPointer({ on: 'pattern' })}
        >
          <div className="flex min-h-10 items-center border-b px-1.5">
            <Segmented label="Pattern view" value={view} options={VIEWS} onChange={setView} className="mr-auto" />
            <IconButton {...openAll} size="sm" onClick={tree.openAll} />
            <IconButton {...nextVariable} size="sm" onClick={stepToVariable(1)} />
          </div>
          {view === 'tree' && <TreeView tree={tree} marks={marks} />}
          {view === 'outline' && <OutlineView tree={tree} marks={marks} />}
          {view === 'text' && <PatternText pattern={pattern} />}
        </div>
        <PageView
          page={page}
          highlights={highlights}
          scrollTo={pointer.on === 'pattern' ? shownSpan : undefined}
          toolbar={pagePicker}
          outlineOnHover
          onHover={(hit) => setPointer({ item: itemAt(hit), on: 'page' })}
          onPick={(hit) => {
            tree.select(itemAt(hit));
            onClickPage(hit.element);
          }}
        />
      </div>
      <Inspector
        item={current}
        facts={group.nodes[current.number]}
        column={columns.columnOf(current)}
        onToggleColumn={() => columns.toggle(current)}
        onOpenPage={(id) => {
          setPointer({ on: 'pattern' });
          onOpenPage(id);
        }}
      />
    </>
  );
}

function PatternText({ pattern }: { pattern: Pattern }) {
  const text = useMemo(() => formatPattern(pattern, TEXT_WIDTH), [pattern]);
  return (
    <div className="min-h-0 flex-1 p-2 [&_pre]:max-h-105 [&_pre]:whitespace-pre">
      <CodeBlock code={text} label="The pattern as text" />
    </div>
  );
}

/** Where to start: the first variable that a reader sees, of those bound most often to different values. */
function mostVaried(items: Item[], { nodes }: GroupSummary): number {
  const scoreOf = ({ number, below, path }: Item) => {
    const { samples = [], bound = 0, empty = 0 } = nodes[number] ?? {};
    return below || path.startsWith('html/head')
      ? 0
      : samples.length * (bound - empty) * (/\/h[1-3]\b/.test(path) ? 2 : 1);
  };
  return maxBy(items, scoreOf)?.number ?? 0;
}
