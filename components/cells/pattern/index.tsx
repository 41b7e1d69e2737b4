import { Network, Trash2 } from 'lucide-react';
import { useMemo, useState } from 'react';
import type { Span } from '@/lib/page/span.ts';
import { maxBy } from '@/lib/support/collections.ts';
import { counted } from '@/lib/support/strings.ts';
import { DataTable } from '../../data-table/index.ts';
import { defineCell, PAGES_ARGUMENT, useCellPages, type BodyProps, type ControlsProps } from '../../notebook/index.ts';
import { PagePicker, PageView, usePageChoice } from '../../page-view/index.ts';
import { Callout, Disclosure, Empty, Select, Spinner } from '../../ui/index.ts';
import { Explorer } from './explorer.tsx';
import { InlineGlyph } from './glyph.tsx';
import { useStepQuery, type PatternStep } from './hooks.ts';
import { DESCRIPTIONS, type Look } from './items.ts';
import { Options } from './options.tsx';
import { SubtreeChoices } from './subtree-choices.tsx';
import { useColumns } from './use-columns.ts';

function Body({ result }: BodyProps<PatternStep>) {
  const { groups } = result.summary;
  const pages = useCellPages();
  const largest = maxBy(groups, ({ matched }) => matched);
  const [page, setPage] = usePageChoice(pages, largest?.page);
  const groupName = pages.find(({ id }) => id === page)?.group;
  const group = groups.find(({ name }) => name === groupName) ?? largest;
  const ownPages = useMemo(() => pages.filter((other) => other.group === groupName), [pages, groupName]);
  const { data: pattern, error, isPlaceholderData } = useStepQuery('pattern', group && { group: group.name });
  const [clicked, setClicked] = useState<Span & { page: string }>();
  if (!group) return <Empty icon={Network} title="There are no pages to find a pattern in" />;

  const pagePicker = <PagePicker pages={ownPages} value={page} onChange={setPage} />;
  const onClickPage = ({ start, end }: Span) => page !== undefined && setClicked({ page, start, end });
  const showGroup = (name: string) =>
    setPage(groups.find((other) => other.name === name)?.page ?? pages.find((other) => other.group === name)!.id);
  return (
    <>
      {groups.length > 1 && (
        <Select
          label="Group of pages"
          value={group.name}
          options={groups.map(({ name, size }) => ({ value: name, label: `${name} (${counted(size, 'node')})` }))}
          onChange={showGroup}
          className="self-start"
        />
      )}
      {error && <Callout tone="danger">{error.message}</Callout>}
      {!pattern && !error && <Spinner label="Loading the pattern" />}
      {pattern?.length === 0 && (
        <PageView page={page} toolbar={pagePicker} outlineOnHover onPick={({ element }) => onClickPage(element)} />
      )}
      {pattern && pattern.length > 0 && (
        <div aria-busy={isPlaceholderData} className="flex flex-col gap-3">
          {/* What is open and selected goes by node number, so another pattern starts afresh. */}
          <Explorer
            key={JSON.stringify(pattern)}
            {...{ pattern, group, page, pagePicker, onClickPage }}
            onOpenPage={setPage}
          />
        </div>
      )}
      <SubtreeChoices clicked={clicked?.page === page ? clicked : undefined} />
      {result.tables.departures.rows > 0 && (
        <Disclosure title={`${result.tables.departures.rows.toLocaleString('en-US')} set aside`}>
          <DataTable table="departures" maxRows={6} onCursor={(row) => row.page && setPage(row.page)} />
        </Disclosure>
      )}
      {result.tables.columns && <ColumnsTable />}
    </>
  );
}

function ColumnsTable() {
  const { rename, remove } = useColumns();
  return (
    <DataTable
      table="columns"
      primary
      onRenameColumn={({ id, label }, name) => id !== 'page' && name && rename(label, name)}
      columnActions={({ id, label }) =>
        id === 'page' ? [] : [{ label: 'Remove column', icon: Trash2, run: () => remove(label) }]
      }
    />
  );
}

function command({ params, result }: ControlsProps<PatternStep>): string[] {
  const groups = result?.groups ?? [];
  return [
    ['pattern', PAGES_ARGUMENT],
    groups.length > 1 && ['--by', groups.some(({ kind }) => kind === 'template') ? 'template' : 'site'],
    params.select && ['--select', params.select],
    params.text === 'ignore' && ['--ignore-text'],
    ...params.equalTags.map((tags) => ['--equal', tags.join()]),
    params.support < 1 && ['--support', String(params.support)],
    !params.lists && ['--no-lists'],
    ...params.columns.map(({ name, path }) => ['--column', `${name}=${path}`]),
  ].flatMap((words) => words || []);
}

const NOTATION: [Look, string][] = [
  ['tag', 'div'],
  ['keyword', '“Price”'],
  ['wildcard', '? x1'],
  ['variable', 'x2'],
  ['contractible', 'x3'],
  ['list', 'list +'],
];

export default defineCell<PatternStep>({
  title: 'Pattern',
  description: 'The tag tree that the pages share, with a variable wherever they differ.',
  icon: Network,
  theory: (
    <>
      <p>
        A tag tree pattern is a page’s tree with parts left open. This one is least generalised: it matches the pages,
        and any pattern that matches fewer trees misses one of them. What a variable stands for on a page is a field.
        The method is from Miyahara, Suzuki, Shoudai, Uchida, Takahashi and Ueda, “Extraction of Tag Tree Patterns with
        Contractible Variables from Semistructured Data”. Folded lists are an addition; turn them off for the paper’s
        own patterns.
      </p>
      <ul className="grid gap-1.5 @2xl:grid-cols-2">
        {NOTATION.map(([look, text]) => (
          <li key={look} className="flex items-center">
            <span className="w-20">
              <InlineGlyph look={look} text={text} />
            </span>
            {DESCRIPTIONS[look]}
          </li>
        ))}
      </ul>
    </>
  ),
  command,
  Controls: Options,
  Body,
});
