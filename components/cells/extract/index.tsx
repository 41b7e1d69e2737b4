import { Download, FileCog } from 'lucide-react';
import type step from '@/lib/steps/extract/step.ts';
import { counted } from '@/lib/support/strings.ts';
import { DataTable } from '../../data-table/index.ts';
import { defineCell, PAGES_ARGUMENT } from '../../notebook/index.ts';
import { Button, Disclosure, download, Empty } from '../../ui/index.ts';
import { RuleList } from '../compare/rule-list.tsx';
import { Checks } from './checks.tsx';
import { WRAPPER_FILE, type ExtractProps } from './hooks.ts';
import { LoadWrapper } from './load-wrapper.tsx';
import { Verdict } from './verdict.tsx';

function Body(props: ExtractProps) {
  const { wrapper } = props.params;
  const { unmatched, failed, rules } = props.result.summary;
  if (!wrapper) {
    return (
      <Empty icon={FileCog} title="No wrapper yet" action={<LoadWrapper {...props} />}>
        Open one that you saved from a Label or Records cell, or that <code>unmold learn</code> wrote.
      </Empty>
    );
  }
  const save = () =>
    download(new Blob([`${JSON.stringify(wrapper, null, 2)}\n`], { type: 'application/json' }), WRAPPER_FILE);
  return (
    <>
      <Verdict {...props} wrapper={wrapper} />
      <DataTable table="records" primary />
      {unmatched + failed > 0 && (
        <Disclosure title={`${counted(unmatched + failed, 'page')} without records`}>
          <DataTable table="unmatched" maxRows={6} />
        </Disclosure>
      )}
      <Checks {...props} fields={wrapper.fields} />
      <Disclosure title={wrapper.ruleSets.length > 1 ? `Rules for ${wrapper.ruleSets.length} layouts` : 'Rules'}>
        <RuleList rules={rules} />
      </Disclosure>
      <div className="flex flex-wrap items-center gap-2">
        <Button icon={Download} onClick={save}>
          Download wrapper
        </Button>
        <LoadWrapper {...props} />
        <span className="text-xs text-muted">The file holds some values from your pages.</span>
      </div>
    </>
  );
}

export default defineCell<typeof step>({
  title: 'Extract',
  description: 'Run a saved wrapper, see whether it still holds, and repair it.',
  icon: FileCog,
  theory: (
    <>
      <p>
        A wrapper remembers the pages that it was learnt on: pieces of their template, and for each field how often it
        was filled, the shape of its values, the label before them and a few of the values. New data keeps to all of
        that. A broken rule does not, even when it fills its column.
      </p>
      <p>
        To repair it, last time’s records are looked for on the new pages, and every slot of the new template is held
        against what each field used to be. The winners serve as labels for a second set of rules, and each page is then
        read by the set that it is most like.
      </p>
    </>
  ),
  command: ({ params }) => [
    'extract',
    PAGES_ARGUMENT,
    '--wrapper',
    WRAPPER_FILE,
    ...params.checks.flatMap((check) => ['--check', check]),
  ],
  Body,
});
