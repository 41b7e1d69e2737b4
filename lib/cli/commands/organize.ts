import { InvalidArgumentError, Option, type Command } from 'commander';
import { buildNetwork } from '../../associations/network.ts';
import { organizeNetwork, type OrganizedRow, type OrganizedValue } from '../../associations/organize.ts';
import type { PageReading } from '../../associations/reading.ts';
import {
  CLASS_FILE,
  classFileText,
  classNamed,
  HEURISTICS,
  settingsSchema,
  type Heuristic,
  type Settings,
} from '../../associations/settings.ts';
import type { Row } from '../../export/table.ts';
import type { StepRun } from '../../jobs/run-step.ts';
import { decode } from '../../page/decode.ts';
import { bulletedList } from '../../steps/organize/bullets.ts';
import { columnsOf } from '../../steps/organize/table.ts';
import { unique } from '../../support/collections.ts';
import { InputError } from '../../support/errors.ts';
import { readUserFile } from '../../support/files.ts';
import { parseVersioned, validate } from '../../support/versioned-json.ts';
import { commaList, withOutput, type OutputOptions } from '../options.ts';
import { writeOutput } from '../output.ts';
import { printStep } from '../print-step.ts';
import { withWorkspace } from '../with-workspace.ts';

interface OrganizeOptions
  extends OutputOptions, Partial<Pick<Settings, 'items' | 'keyword' | 'without' | 'homesOnly'>> {
  classes?: string;
  printClasses?: boolean;
  list?: boolean;
  spans?: boolean;
}

function heuristicList(text: string): Heuristic[] {
  return commaList(text).map((name) => {
    const heuristic = HEURISTICS.find((known) => known === name);
    if (heuristic) return heuristic;
    throw new InvalidArgumentError(`The heuristics are ${HEURISTICS.join(', ')}.`);
  });
}

function settingsOf({ classes: file, items, keyword, without, homesOnly }: OrganizeOptions): Settings {
  const knowledge =
    file === undefined
      ? undefined
      : parseVersioned(CLASS_FILE, decode(readUserFile(file), { markup: false }).text, file);
  return validate(
    settingsSchema,
    { ...knowledge, items: items && unique(items), keyword, without, homesOnly },
    'options',
  );
}

function linesOf({ fitted: [{ pages, model }] }: StepRun, settings: Settings, spans = false): object[] {
  const names = new Map(pages.map(({ id, name }) => [id, name]));
  const place = ({ text, start, end, page }: OrganizedRow['instance']) => ({ text, page: names.get(page), start, end });
  const justified = (value: OrganizedValue) => ({
    ...place(value),
    reason: value.reason,
    path: value.path.map((step) => ({ ...place(step), how: step.how })),
  });
  // The line's own keys stay its own, whatever a class is called.
  const [first, ...others] = settings.items.map((item) =>
    item === 'home' || item === 'pages' ? `${item} (item)` : item,
  );
  return organizeNetwork(buildNetwork(model as PageReading[], settings), settings).map(
    ({ instance, values, home, pages }) => ({
      [first]: spans ? place(instance) : instance.text,
      ...Object.fromEntries(
        others.map((item, index) => [item, values[index].map((value) => (spans ? justified(value) : value.text))]),
      ),
      home: home === null ? null : names.get(home),
      pages: pages.map((page) => names.get(page)),
    }),
  );
}

const printText = (options: OutputOptions, text: string) =>
  writeOutput(options, (stream) => Promise.resolve(void stream.write(text)));

export default function define(command: Command): void {
  withOutput(command.argument('[inputs...]', 'files, folders and archives of saved pages'))
    .description('make one table of people, projects and the like from pages that share no template')
    .option(
      '--items <classes>',
      'the class of the rows, then those of the columns (default: person,email,university,project,topic)',
      commaList,
    )
    .option('--keyword <text>', 'keep the rows that are associated with this')
    .option('--homes-only', 'keep the rows that have a page of their own')
    .option('--classes <file>', 'your own classes, stop words and dictionary')
    .option('--print-classes', 'print the classes as a file to edit, and read no pages')
    .option('--without <heuristics>', `switch off any of ${HEURISTICS.join(', ')}`, heuristicList)
    .option('--spans', 'in JSON Lines, give each value its page, span and path')
    .addOption(new Option('--list', 'print a bulleted list in Markdown').conflicts(['format', 'spans']))
    .action((inputs: string[], options: OrganizeOptions) => {
      const params = settingsOf(options);
      if (options.printClasses) return printText(options, classFileText(params));
      if (!inputs.length) throw new InputError('name the files, folders or archives to organize');
      // A slip in an item should not cost the time of reading.
      for (const item of params.items) classNamed(item, params);
      // The pages are read together, so more threads would only take time to start.
      return withWorkspace(inputs, { threads: 1 }, async (workspace) => {
        if (!options.list)
          return printStep(workspace, options, {
            step: 'organize',
            params,
            lines: (run) => linesOf(run, params, options.spans),
          });
        const rows: Row[] = [];
        await workspace.runStep('organize', params, { emit: (_table, row) => void rows.push(row) });
        return printText(options, bulletedList(columnsOf(params.items), rows));
      });
    });
}
