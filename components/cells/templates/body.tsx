import { LayoutTemplate } from 'lucide-react';
import { useState } from 'react';
import type { SummaryOf } from '@/lib/steps/step-types.ts';
import type step from '@/lib/steps/templates/step.ts';
import { sumBy } from '@/lib/support/collections.ts';
import { counted } from '@/lib/support/strings.ts';
import { Swatch } from '../../charts/index.ts';
import { DataTable } from '../../data-table/index.ts';
import type { BodyProps } from '../../notebook/index.ts';
import { Disclosure, Empty, formatCount, Meter } from '../../ui/index.ts';
import { kindColor, KINDS } from '../spectrum/kinds.ts';
import { TemplateView } from './template-view.tsx';

type Listed = SummaryOf<typeof step>['templates'][number];

const SHOWN_PICKS = 4;

export function TemplatesBody({ result: { summary } }: BodyProps<typeof step>) {
  const { templates, unassigned, automatic } = summary;
  const [chosen, setChosen] = useState<string>();
  const template = templates.find(({ name }) => name === chosen) ?? templates.at(0);
  if (!template) {
    return (
      <Empty icon={LayoutTemplate} title="No template">
        {automatic
          ? 'These pages share no layout. Add several pages of one site, or go on: the cells below read each page by itself.'
          : 'No page has the text of a picked peak. Pick a peak on the plot above, or choose Pick automatically.'}
      </Empty>
    );
  }
  const total = unassigned + sumBy(templates, ({ pages }) => pages);
  return (
    <>
      <ul
        aria-label="Templates"
        className="-m-0.5 grid max-h-64 grid-cols-[repeat(auto-fill,minmax(13rem,1fr))] gap-2 overflow-y-auto p-0.5"
      >
        {templates.map((one) => (
          <li key={one.name}>
            <TemplateCard template={one} total={total} chosen={one === template} onChoose={() => setChosen(one.name)} />
          </li>
        ))}
      </ul>
      <TemplateView
        key={template.name}
        template={template.name}
        hasRecords={template.picks.some(({ kind }) => kind === 'record')}
      />
      <Disclosure title={`Each page’s template${unassigned ? ` (${counted(unassigned, 'page')} in none)` : ''}`}>
        <DataTable table="pages" />
      </Disclosure>
    </>
  );
}

function TemplateCard({
  template,
  total,
  chosen,
  onChoose,
}: {
  template: Listed;
  total: number;
  chosen: boolean;
  onChoose: () => void;
}) {
  return (
    <button
      type="button"
      aria-pressed={chosen}
      onClick={onChoose}
      className="block w-full space-y-1.5 rounded-lg bg-sunken px-3 py-2 text-left ring-line-strong hover:ring-1 aria-pressed:bg-accent-soft aria-pressed:ring-1 aria-pressed:ring-accent"
    >
      <span className="block truncate font-medium" title={template.name}>
        {template.name}
      </span>
      <Meter value={template.pages / total} label="Share of the pages" />
      <span className="flex items-center gap-2.5 overflow-hidden text-xs whitespace-nowrap text-muted tabular-nums">
        <span className="mr-auto">{counted(template.pages, 'page')}</span>
        {template.picks.slice(0, SHOWN_PICKS).map(({ f, kind }, index) => (
          <span key={index} title={`${KINDS[kind].label} at f = ${f}`} className="flex items-center gap-1">
            <Swatch color={kindColor(kind)} />
            {formatCount(f)}
          </span>
        ))}
      </span>
    </button>
  );
}
