import { ChevronDown } from 'lucide-react';
import type { RowChoice } from '@/lib/records/draft.ts';
import type { TableSummary } from '@/lib/steps/records/report.ts';
import { truncate } from '@/lib/support/strings.ts';
import { Button, Menu } from '../../ui/index.ts';

const HINT_LENGTH = 70;

/** The whole page is always the last choice. */
function nameOf({ rowsPerPage }: RowChoice, index: number, all: RowChoice[]): string {
  if (index === all.length - 1) return 'A whole page';
  return `An item of ${index ? `list ${index + 1}` : 'the main list'} (about ${Math.max(1, Math.round(rowsPerPage))} a page)`;
}

export function RowChoiceMenu({ table, onChoose }: { table: TableSummary; onChoose: (id: string) => void }) {
  const entries = table.choices.map((choice, index, all) => ({
    label: nameOf(choice, index, all),
    hint: truncate(choice.examples.join(' · '), HINT_LENGTH) || undefined,
    checked: choice.id === table.choice,
    run: () => choice.id !== table.choice && onChoose(choice.id),
  }));
  return (
    <Menu
      align="start"
      entries={entries}
      trigger={
        <Button>
          <span className="font-normal text-muted">Each row:</span>
          {entries.find(({ checked }) => checked)?.label}
          <ChevronDown size={14} />
        </Button>
      }
    />
  );
}
