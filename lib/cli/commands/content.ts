import type { Command } from 'commander';
import type { PageContent } from '../../content/content.ts';
import { wholeText } from '../../content/whole-text.ts';
import { InputError } from '../../support/errors.ts';
import { repeated, withInputs, withOutput, withQueue, type InputOptions, type OutputOptions } from '../options.ts';
import { formatOf } from '../output.ts';
import { printStep } from '../print-step.ts';
import { withWorkspace } from '../with-workspace.ts';

interface Options extends InputOptions, OutputOptions {
  markdown?: boolean;
  keep?: string[];
  drop?: string[];
  readability?: string[];
  sites?: boolean;
}

export default function define(command: Command): void {
  withQueue(withOutput(withInputs(command)))
    .description("print each page's title and body, without its site's template")
    .option('--markdown', 'keep headings, lists, tables, code and links, as Markdown')
    .option('--keep <css>', 'keep what this selector matches (may be repeated)', repeated)
    .option('--drop <css>', 'drop what this selector matches (may be repeated)', repeated)
    .option('--readability <site>', 'read this site with Readability, page by page (may be repeated)', repeated)
    .option('--sites', 'print a row for each site, worst first, in place of the pages')
    .action((inputs: string[], options: Options) =>
      withWorkspace(inputs, options, async (workspace) => {
        const { keep = [], drop = [], readability = [] } = options;
        const format = options.markdown || formatOf(options) === 'markdown' ? 'markdown' : 'text';
        const choices = [
          ...keep.map((selector) => ({ selector, keep: true })),
          ...drop.map((selector) => ({ selector, keep: false })),
        ];
        await workspace.runStep('sites');
        const unknown = readability.find((name) => !workspace.flow.groups.some(({ site }) => site === name));
        if (unknown !== undefined) throw new InputError(`no site is named "${unknown}"; --sites lists them`);
        await printStep<PageContent>(workspace, options, {
          step: 'content',
          params: { format, choices, readability },
          ...(options.sites
            ? { table: 'sites' }
            : {
                pageLine: (content, _page, { site }) => ({
                  title: content?.title.text ?? '',
                  text: content ? wholeText(content) : '',
                  site,
                  method: content?.method ?? null,
                  fallback: content?.fallback,
                }),
              }),
        });
      }),
    );
}
