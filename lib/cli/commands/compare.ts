import { InvalidArgumentError, Option, type Command } from 'commander';
import { abilityOf } from '../../evaluation/capabilities/capability.ts';
import { measureCapabilities } from '../../evaluation/capabilities/measure.ts';
import { compareMethods } from '../../evaluation/compare-methods.ts';
import { DEFAULT_SECONDS_EACH, trialOf, type Comparison, type Score } from '../../evaluation/comparison.ts';
import { exactPages, f1Of, precisionOf, recallOf } from '../../evaluation/metrics.ts';
import { DEFAULT_PAC_GOAL } from '../../evaluation/pac.ts';
import { comparisonReport } from '../../evaluation/report.ts';
import type { Verdict } from '../../evaluation/standings.ts';
import { capabilityTable, COMPARISON_TABLES, comparisonTables, type ComparisonTable } from '../../evaluation/tables.ts';
import { headlineOf } from '../../evaluation/wording.ts';
import { readLabels } from '../../wrappers/labels/read.ts';
import { METHOD_NAMES, type MethodName } from '../../wrappers/method-names.ts';
import { commaList, wholeNumber, withOutput, type OutputOptions } from '../options.ts';
import { formatOf, printTable, writeLines, writeOutput } from '../output.ts';
import { clearProgress, progressLine, warn } from '../terminal.ts';
import { withWorkspace } from '../with-workspace.ts';

interface Options extends OutputOptions {
  labels?: string;
  methods?: MethodName[];
  seconds: number;
  oneSite?: boolean;
  table?: ComparisonTable;
  capabilities?: boolean;
}

function methodList(text: string): MethodName[] {
  const names = commaList(text.toLowerCase());
  if (names.join() === 'all') return [...METHOD_NAMES];
  const methods = METHOD_NAMES.filter((name) => names.includes(name));
  if (methods.length && methods.length === new Set(names).size) return methods;
  throw new InvalidArgumentError(`Give "all", or some of ${METHOD_NAMES.join(', ')}.`);
}

export default function define(command: Command): void {
  withOutput(command)
    .description('compare extraction methods on labelled pages: coverage, precision, recall, F1 and times')
    .argument('[inputs...]', 'the labelled pages and any others, of one site or many')
    .option('--labels <file>', 'labels as JSON Lines, CSV or XLSX')
    .option('--methods <list>', 'the methods to compare, or "all" (default: those that suit the pages)', methodList)
    .option('--seconds <n>', 'how long a method may take to learn one wrapper', wholeNumber(1), DEFAULT_SECONDS_EACH)
    .option('--one-site', 'take all the pages for one site')
    .addOption(new Option('--table <name>', 'print this table').choices(COMPARISON_TABLES))
    .addOption(
      new Option('--capabilities', 'run the methods on generated corpora, in place of any inputs').conflicts([
        'labels',
        'table',
        'oneSite',
      ]),
    )
    .action((inputs: string[], options: Options) => {
      if (options.capabilities)
        return inputs.length ? command.error('error: --capabilities takes no inputs') : printCapabilities(options);
      if (!inputs.length) command.error("error: missing required argument 'inputs'");
      return options.labels
        ? compare(inputs, options.labels, options)
        : command.error("error: required option '--labels <file>' not specified");
    });
}

async function compare(inputs: string[], file: string, options: Options): Promise<void> {
  const labels = await readLabels(file);
  const { methods, seconds, oneSite, table } = options;
  const result = await withWorkspace(inputs, { threads: 1 }, (workspace) =>
    compareMethods(workspace.pages(), labels, { ...workspace.run, methods, seconds, oneSite }),
  );
  for (const { message } of result.problems) warn(`${file}: ${message}`);
  const format = formatOf(options);
  if (format === 'jsonl' && !table) await printLines(options, methodLines(result));
  else if (format === 'html' && !table)
    await writeOutput(options, async (out) => void out.write(comparisonReport(result)));
  else await printTable(options, comparisonTables(result, result, DEFAULT_PAC_GOAL)[table ?? 'methods']);
  if (format === 'table') warn(headlineOf(result, result));
}

async function printCapabilities(options: Options): Promise<void> {
  const results = await measureCapabilities({
    methods: options.methods,
    seconds: options.seconds,
    progress: progressLine(),
  });
  clearProgress();
  if (formatOf(options) !== 'jsonl') return printTable(options, capabilityTable(results));
  return printLines(
    options,
    results.map((result) => ({ ...result, ability: abilityOf(result).toLowerCase() })),
  );
}

function printLines(options: Options, lines: object[]): Promise<void> {
  return writeLines(options, async (print) => {
    for (const line of lines) await print(line);
  });
}

/** A figure that could not be measured is null, so that every line has the same keys. */
function methodLines({ sites, standings, winner, tooClose }: Comparison & Verdict): object[] {
  const rates = (counts: Omit<Score, 'pages' | 'fields'>) => ({
    precision: precisionOf(counts) ?? null,
    recall: recallOf(counts) ?? null,
    f1: f1Of(counts),
    values: counts.labelled,
  });
  const scored = (score: Score | undefined) =>
    score
      ? {
          ...rates(score),
          pages: score.pages.length,
          exactPages: exactPages(score),
          fields: score.fields.map((counts) => ({ field: counts.field, ...rates(counts) })),
        }
      : null;
  const withNulls = (line: object) =>
    Object.fromEntries(Object.entries(line).map(([key, value]) => [key, value ?? null]));
  return standings.map(({ method, covered, ...figures }) => ({
    method,
    coverage: covered / sites.length,
    ...withNulls(figures),
    winner: method === winner,
    tooClose: tooClose.includes(method),
    sites: sites.map((site) => {
      const { status, reason, fit, heldOut, agreement, curve, learnMs, extractMs } = trialOf(site, method);
      return withNulls({
        site: site.name,
        status,
        reason,
        fit: scored(fit),
        heldOut: scored(heldOut),
        agreement,
        curve,
        learnMs,
        extractMs,
      });
    }),
  }));
}
