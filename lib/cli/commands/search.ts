import type { Command } from 'commander';
import { parseQuery } from '../../search/query.ts';
import type search from '../../steps/search/step.ts';
import type { SummaryOf } from '../../steps/step-types.ts';
import { repeated, withInputs, withOutput, type InputOptions, type OutputOptions } from '../options.ts';
import { printStep } from '../print-step.ts';
import { withWorkspace } from '../with-workspace.ts';

export default function define(command: Command): void {
  withOutput(withInputs(command))
    .description("search the cells of tables and lists by example: \"'Oak':'Quercus', 'Elm':?\"")
    .requiredOption('--query <query>', 'a query; may be given several times', repeated)
    .option('--substring', 'let a word match part of a cell')
    .action((inputs: string[], options: InputOptions & OutputOptions & { query: string[]; substring?: boolean }) => {
      // A slip in a query should not cost the time of indexing.
      options.query.forEach(parseQuery);
      return withWorkspace(inputs, options, (workspace) =>
        printStep(workspace, options, {
          step: 'search',
          params: { queries: options.query, matching: options.substring ? 'substring' : 'exact' },
          lines: ({ summary }) => (summary as SummaryOf<typeof search>).results,
        }),
      );
    });
}
