import { Check, Globe, Sparkles, X } from 'lucide-react';
import { useMemo } from 'react';
import { counted } from '@/lib/support/strings.ts';
import { useCommands } from '../../notebook/index.ts';
import { PagePicker, PageView } from '../../page-view/index.ts';
import { Badge, Button, Empty, IconButton, Menu } from '../../ui/index.ts';
import { EffectLine } from './effect-line.tsx';
import { FieldList } from './field-list.tsx';
import { focusMarks, rejectionMarks, rowMarks } from './highlights.ts';
import type { LabelProps } from './hooks.ts';
import { RowBar } from './row-bar.tsx';
import { SelectionCard } from './selection-card.tsx';
import { Toolbar } from './toolbar.tsx';
import { useLabelling, type Labelling } from './use-labelling.ts';
import { useNextPage } from './use-next-page.ts';
import { useReach } from './use-reach.ts';
import { useSheet, type Sheet } from './use-sheet.ts';
import type { Visit } from './use-visit.ts';

export interface BenchProps extends LabelProps {
  visit: Visit;
  sheet: Sheet;
  labelling: Labelling;
}

export function Workbench({ visit, ...props }: LabelProps & { visit: Visit }) {
  const sheet = useSheet(props, visit);
  const labelling = useLabelling(props, visit, sheet);
  const reach = useReach(props, visit);
  const { columns: fields, doubted, bench: benchRef } = visit;
  const { rows, rowIndex, label, hasNoRows } = sheet;
  const { selected } = labelling;
  const highlights = useMemo(
    () => [
      ...(hasNoRows ? [] : rowMarks(rows, rowIndex, fields)),
      ...rejectionMarks(label),
      ...focusMarks(selected, doubted ?? [], fields),
    ],
    [rows, rowIndex, fields, label, hasNoRows, selected, doubted],
  );
  if (!props.result.pages) return <Empty title="There are no pages to label">Add some to the Corpus cell.</Empty>;
  const bench = { ...props, visit, sheet, labelling };
  return (
    // First, so that the headline and the progress bar never move the page under the pointer.
    <div ref={benchRef} tabIndex={-1} className="order-first flex scroll-my-4 flex-col gap-3 outline-none">
      <div className="flex flex-wrap items-center gap-2">
        <EffectLine {...bench} reach={reach} />
        <Toolbar {...bench} />
      </div>
      <div className="grid overflow-hidden rounded-lg border @2xl:grid-cols-[minmax(0,1fr)_19rem] @5xl:grid-cols-[minmax(0,1fr)_21rem]">
        <PageView
          page={visit.page}
          highlights={highlights}
          scrollTo={visit.scrollTo === null ? undefined : (visit.scrollTo ?? sheet.first)}
          outlineOnHover={sheet.kind !== 'text'}
          onPick={labelling.pick}
          onSelect={labelling.drag}
          toolbar={<PageBar {...bench} />}
          className="h-140"
        />
        <div className="flex max-h-140 min-w-0 flex-col border-t bg-sunken @2xl:border-t-0 @2xl:border-l">
          <RowBar {...bench} />
          <SelectionCard {...bench} />
          <FieldList {...bench} reach={reach} />
          <Footer {...bench} />
        </div>
      </div>
    </div>
  );
}

function PageBar({ visit, result }: BenchProps) {
  const { groups } = result.summary;
  const sites = groups.map(({ name, pages, taught }) => ({
    label: name,
    hint: `${counted(pages, 'page')}, ${taught.length || 'none'} labelled`,
    checked: name === visit.group?.name,
    run: () => visit.open({ page: taught.at(0)?.id ?? visit.pages.find(({ group }) => group === name)?.id }),
  }));
  return (
    <>
      {groups.length > 1 && (
        <Menu align="start" entries={sites} trigger={<IconButton icon={Globe} label="Go to a site" size="sm" />} />
      )}
      <PagePicker pages={visit.listed} value={visit.page} onChange={(page) => visit.turnTo({ page })} />
      {visit.subset && (
        <Badge tone="accent">
          {visit.subset.title}
          <button type="button" aria-label="Show all pages" onClick={() => visit.browse(undefined)}>
            <X size={12} />
          </button>
        </Badge>
      )}
    </>
  );
}

function Footer(props: BenchProps) {
  const { sheet, labelling, visit } = props;
  const { goNext, searching } = useNextPage(props, visit);
  const accept = { keys: 'A', icon: Check, disabled: !visit.group?.fields.length || sheet.hasNoRows };
  const next = { keys: 'N', icon: Sparkles };
  useCommands([
    { ...accept, label: 'Accept this page as it is shown', run: labelling.accept },
    { ...next, label: 'Open the page most worth labelling', run: goNext },
  ]);
  return (
    <div className="flex gap-2 border-t p-2">
      <Button {...accept} size="sm" className="flex-1" onClick={labelling.accept}>
        Accept page
      </Button>
      <Button {...next} size="sm" className="flex-1" busy={searching} onClick={goNext}>
        Next to label
      </Button>
    </div>
  );
}
