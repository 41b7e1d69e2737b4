import { Save } from 'lucide-react';
import { toast } from 'sonner';
import type { Column } from '@/lib/export/table.ts';
import type { TableSummary } from '@/lib/steps/records/report.ts';
import type step from '@/lib/steps/records/step.ts';
import { messageOf } from '@/lib/support/errors.ts';
import { stepHooks } from '../../notebook/index.ts';
import { Button, download } from '../../ui/index.ts';

const { askQuery } = stepHooks<typeof step>();

const FILE_NAME = 'wrapper.json';

interface SaveWrapperProps {
  table: TableSummary;
  columns: Column[];
  resultKey: string;
  disabled: boolean;
}

export function SaveWrapper({ table, columns, resultKey, disabled }: SaveWrapperProps) {
  const save = async () => {
    const wrapper = await askQuery(resultKey, 'wrapper', { table: table.id, columns });
    download(new Blob([`${JSON.stringify(wrapper, null, 2)}\n`], { type: 'application/json' }), FILE_NAME);
    const scope = table.joined === undefined ? '' : 'It reads the list pages only. ';
    toast.success('Wrapper saved', {
      description: `${scope}Run it on new pages with: unmold extract pages/ --wrapper ${FILE_NAME}`,
    });
  };
  return (
    <Button
      icon={Save}
      className="ml-auto"
      disabled={disabled}
      onClick={() => save().catch((error) => toast.error(messageOf(error)))}
    >
      Save as wrapper
    </Button>
  );
}
