import { openPage } from '../corpus/page-ref.ts';
import type { Workspace } from '../jobs/workspace.ts';
import { draftWrapper } from '../records/draft-wrapper.ts';
import { fitDraft, type Draft } from '../records/draft.ts';
import { fieldValues } from '../records/read-records.ts';
import { layoutOf, type PageRecords } from '../steps/records/report.ts';
import { plainRecords } from '../wrappers/field-values.ts';
import type { ExtractOptions } from './commands/extract.ts';
import { formatOf } from './output.ts';
import { printStep } from './print-step.ts';
import { withWorkspace } from './with-workspace.ts';

function pageLine(result: PageRecords | undefined, draft: Draft, spans?: boolean): object {
  if (!result) return { records: [] };
  const { columns } = layoutOf(result, draft);
  return {
    records: plainRecords(
      columns.map(({ name }) => name),
      fieldValues(columns, result.records),
      spans,
    ),
  };
}

async function saveDraft({ flow }: Workspace, file: string, rows: string | undefined): Promise<void> {
  const { writeWrapper } = await import('../wrappers/wrapper-file.ts');
  const sites = flow.groups.filter(({ kind }) => kind !== 'loose');
  const { withProfile } = await import('../wrappers/drift/make-profile.ts');
  const wrapper = draftWrapper(sites.flatMap(({ pages }) => fitDraft(pages.map(openPage), { rows }).layouts));
  await writeWrapper(file, await withProfile(wrapper, flow.pages.map(openPage)));
}

/** `unmold extract` without a wrapper. */
export function extractDraft(inputs: string[], options: ExtractOptions): Promise<void> {
  const { list: rows, join, spans, saveWrapper } = options;
  return withWorkspace(inputs, options, async (workspace) => {
    if (workspace.flow.pages.length > 1) await workspace.runStep('sites');
    if (saveWrapper !== undefined) await saveDraft(workspace, saveWrapper, rows);
    await printStep<PageRecords, Draft>(workspace, options, {
      step: 'records',
      params: { rows, join, oneTable: true, allColumns: formatOf(options) !== 'table' },
      // A joined row is known only once every page has been read, and belongs to two of them.
      pageLine: join ? undefined : (result, _page, { model }) => pageLine(result, model, spans),
    });
  });
}
