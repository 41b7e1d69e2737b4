import { Option, type Command } from 'commander';
import { openPage, type PageRef } from '../../corpus/page-ref.ts';
import { DEFAULT_MAX_LENGTH, MOST_MAX_LENGTH } from '../../frequency/types.ts';
import type { StepRun } from '../../jobs/run-step.ts';
import type { SummaryOf } from '../../steps/step-types.ts';
import type step from '../../steps/templates/step.ts';
import { alternationOf } from '../../templates/alternation-of.ts';
import { peaksOf } from '../../templates/assign.ts';
import { pagePattern, recordPattern } from '../../templates/pattern.ts';
import type { PeakPick } from '../../templates/pick.ts';
import { recordSpans } from '../../templates/record-spans.ts';
import { commaList, wholeNumber, withInputs, withOutput, type InputOptions, type OutputOptions } from '../options.ts';
import { printStep } from '../print-step.ts';
import { withWorkspace } from '../with-workspace.ts';

interface Options extends InputOptions, OutputOptions {
  peaks?: number[];
  maxLength: number;
  pattern?: boolean;
  records?: boolean;
  alternation?: boolean;
  table: string;
}

function detailsOf(refs: PageRef[], picks: PeakPick[], options: Options): object {
  const pages = refs.map(openPage);
  const record = picks.find(({ kind }) => kind === 'record');
  const recordsOn = (ref: PageRef) => ({ page: ref.name, spans: record ? recordSpans(openPage(ref), record) : [] });
  const names = new Map(refs.map((ref) => [ref.id, ref.name]));
  const byName = (pattern: ReturnType<typeof pagePattern>) => ({
    ...pattern,
    slots: pattern.slots.map((slot) => ({
      ...slot,
      values: slot.values.map((value) => ({ ...value, page: names.get(value.page) })),
    })),
  });
  return {
    ...(options.pattern && { pattern: byName(pagePattern(pages, picks)) }),
    ...(options.pattern && record && { recordPattern: byName(recordPattern(pages, record)) }),
    ...(options.records && { records: refs.map(recordsOn) }),
    ...(options.alternation && { alternation: alternationOf(pages).path }),
  };
}

function lineOf({ summary, flow }: StepRun, options: Options): object {
  const refsOf = new Map(flow.groups.map((group) => [group.name, group.pages]));
  const namesOf = (refs: PageRef[]) => refs.map((ref) => ref.name);
  const templates = (summary as SummaryOf<typeof step>).templates.map(({ name, site, picks }) => {
    const refs = refsOf.get(name)!;
    return { name, site, peaks: peaksOf(picks), pages: namesOf(refs), ...detailsOf(refs, picks, options) };
  });
  const loose = flow.groups.filter((group) => group.kind === 'loose');
  return { templates, unassigned: namesOf(loose.flatMap((group) => group.pages)) };
}

export default function define(command: Command): void {
  const frequencies = (text: string) => commaList(text).map(wholeNumber(2));
  const table = new Option('--table <name>', 'what formats other than jsonl print');
  withOutput(withInputs(command))
    .description('sort pages into templates')
    .option('--peaks <f,…>', 'the peaks to pick, as `spectrum` lists them (default: automatic)', frequencies)
    .option(
      '--max-length <n>',
      'the longest substring behind --peaks',
      wholeNumber(1, MOST_MAX_LENGTH),
      DEFAULT_MAX_LENGTH,
    )
    .option('--pattern', 'add each template’s constants and slots (jsonl)')
    .option('--records', 'add the spans of the records that a record peak marks (jsonl)')
    .option('--alternation', 'add the (n, a) path of the alternation count (jsonl)')
    .addOption(table.choices(['templates', 'pages']).default('templates'))
    .action((inputs: string[], options: Options) =>
      withWorkspace(inputs, options, async (workspace) => {
        await workspace.runStep('sites');
        if (options.peaks) await workspace.runStep('spectrum', { picks: options.peaks, maxLength: options.maxLength });
        await printStep(workspace, options, {
          step: 'templates',
          table: options.table,
          lines: (run) => [lineOf(run, options)],
        });
      }),
    );
}
