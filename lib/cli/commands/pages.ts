import type { Command } from 'commander';
import type corpus from '../../steps/corpus/step.ts';
import type { ResultOf } from '../../steps/step-types.ts';
import { withInputs, withOutput, type InputOptions, type OutputOptions } from '../options.ts';
import { printStep } from '../print-step.ts';
import { withWorkspace } from '../with-workspace.ts';

export default function define(command: Command): void {
  withOutput(withInputs(command))
    .description('list the pages in files, folders and archives')
    .action((inputs: string[], options: InputOptions & OutputOptions) =>
      withWorkspace(inputs, options, (workspace) =>
        printStep<ResultOf<typeof corpus>>(workspace, options, {
          step: 'corpus',
          pageLine: (facts, page) => {
            const { url = page.url, title = null, encoding = null, flag = null } = facts ?? {};
            return { url, title, encoding, flag };
          },
        }),
      ),
    );
}
