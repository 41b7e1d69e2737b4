import type { Workspace } from '../jobs/workspace.ts';
import { decode } from '../page/decode.ts';
import { pathsOf } from '../patterns/address.ts';
import { nodesOf, type Pattern } from '../patterns/pattern.ts';
import { formatPattern, parsePattern } from '../patterns/text-form.ts';
import type { Departed, Model, Result } from '../steps/pattern/apply.ts';
import { layoutOf, recordsOf, type Layout } from '../steps/pattern/columns.ts';
import type { Params } from '../steps/pattern/params.ts';
import type { GroupSummary, Summary } from '../steps/pattern/report.ts';
import { getOrSet, unique } from '../support/collections.ts';
import { InputError } from '../support/errors.ts';
import { readUserFile, writeAtomically } from '../support/files.ts';
import { plainRecords } from '../wrappers/field-values.ts';
import type { PatternCommandOptions } from './commands/pattern.ts';
import { formatOf, writeLines, writeOutput } from './output.ts';
import { printStep, reportTrouble } from './print-step.ts';
import { printable, warn } from './terminal.ts';
import { withWorkspace } from './with-workspace.ts';

export async function printPatterns(inputs: string[], options: PatternCommandOptions): Promise<void> {
  const params = paramsOf(options);
  const wantsValues = params.columns.length > 0 || params.everyVariable;
  if (wantsValues && options.save)
    throw new InputError('--save writes the pattern, so leave out --column and --bindings');
  await withWorkspace(inputs, options, async (workspace) => {
    if (options.by) await workspace.runStep('sites');
    if (options.by === 'template') await workspace.runStep('templates');
    await (wantsValues ? printValues : printLearned)(workspace, options, params);
  });
}

function paramsOf(options: PatternCommandOptions): Params {
  const { select = '', equal = [], support = 1, lists, match, column = [], bindings = false } = options;
  const text = options.ignoreText ? 'ignore' : 'keep';
  // A table of patterns would be one cell, so the table formats hold the values.
  const isTabular = !['jsonl', 'table'].includes(formatOf(options)) && !options.save;
  const everyVariable = bindings || (isTabular && !column.length);
  const pattern = match === undefined ? undefined : readPattern(match);
  return { select, text, equalTags: equal, support, lists, pattern, columns: column, everyVariable };
}

function readPattern(file: string): string {
  const { text } = decode(readUserFile(file), { markup: false });
  if (!parsePattern(text, file).length) throw new InputError(`${file}: the file holds no pattern`);
  return text;
}

function printValues(workspace: Workspace, options: PatternCommandOptions, params: Params): Promise<void> {
  const layouts = new Map<Model, Layout>();
  return printStep<Result, Model>(workspace, options, {
    step: 'pattern',
    params,
    pageLine({ matches, departures } = { matches: [], departures: [] }, _page, { model }) {
      const layout = getOrSet(layouts, model, () => layoutOf(model.pattern, params));
      const fields = unique([...params.columns, ...layout.columns].map(({ name }) => name));
      const records = matches.flatMap((entries) => recordsOf(layout, entries));
      return { records: plainRecords(fields, records), departures: departures.map(placeOf) };
    },
  });
}

const placeOf = ({ start, end, message }: Departed) => ({ start, end, reason: message });

async function printLearned(workspace: Workspace, options: PatternCommandOptions, params: Params): Promise<void> {
  const outliers = new Map<string, ({ page: string } & ReturnType<typeof placeOf>)[]>();
  const run = await workspace.runStep('pattern', params, {
    onPage(page, { result }, { name }) {
      for (const departure of (result as Result | undefined)?.departures ?? []) {
        getOrSet(outliers, name, () => []).push({ page: page.name, ...placeOf(departure) });
      }
    },
  });
  const found = (run.summary as Summary).groups
    .map((group, index) => ({ group, pattern: (run.fitted[index].model as Model).pattern }))
    .filter(({ group }) => group.matched + group.departed);
  reportTrouble(run);
  if (!found.length) throw new InputError(run.headline);
  if (options.save) await writeAtomically(options.save, `${formatPattern(found[0].pattern)}\n`);
  if (formatOf(options) !== 'table') {
    return writeLines(options, async (print) => {
      for (const { group, pattern } of found)
        await print({ ...lineOf(group, pattern), outliers: outliers.get(group.name) ?? [] });
    });
  }
  const texts = found.map(({ group, pattern }) => `${options.by ? `${group.name}:\n` : ''}${formatPattern(pattern)}\n`);
  await writeOutput(options, async (stream) => void stream.write(printable(texts.join('\n'))));
  for (const { page, reason } of [...outliers.values()].flat()) warn(`set aside in ${page}: ${reason}`);
  warn(run.headline);
}

function lineOf({ name, size, matched, departed, sampled, nodes }: GroupSummary, pattern: Pattern) {
  const paths = pathsOf(pattern);
  const variables = nodesOf(pattern).flatMap((node, number) => {
    const { bound = 0, empty = 0, samples = [] } = nodes[number] ?? {};
    return node.name
      ? { name: node.name, path: paths[number], bound, empty, samples: samples.map(({ text }) => text) }
      : [];
  });
  const text = formatPattern(pattern, Infinity);
  return { group: name, trees: matched + departed, matched, sampled, size, pattern: text, variables };
}
