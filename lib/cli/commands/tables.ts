import { Option, type Command } from 'commander';
import type { TablesSummary } from '../../steps/tables/report.ts';
import { InputError } from '../../support/errors.ts';
import { attributeKey } from '../../tables/attribute-names.ts';
import { keysOf, type WantedAttribute } from '../../tables/comparison.ts';
import { gridOf, type Table } from '../../tables/table.ts';
import { triplesOf } from '../../tables/triples.ts';
import { commaList, withInputs, withOutput, withQueue, type InputOptions, type OutputOptions } from '../options.ts';
import { formatOf } from '../output.ts';
import { printStep } from '../print-step.ts';
import { warn } from '../terminal.ts';
import { withWorkspace } from '../with-workspace.ts';

interface TablesOptions extends InputOptions, OutputOptions {
  all?: boolean;
  triples?: boolean;
  pivot?: boolean;
  stack?: boolean;
  attributes?: WantedAttribute[];
}

function attributeList(text: string): WantedAttribute[] {
  return commaList(text).map((names) => {
    const [name, ...synonyms] = names.split('=').map((part) => part.trim());
    return { name, synonyms };
  });
}

export default function define(command: Command): void {
  withQueue(withOutput(withInputs(command)))
    .description('read tables as grids and triples, or pivot them into one comparison table')
    .option('--all', 'keep layout tables too')
    .option('--attributes <list>', 'keep only these, with synonyms after "=": CPU=Processor,OS,Weight', attributeList)
    .addOption(new Option('--triples', 'print a row for each (attribute, entity, value)').conflicts(['pivot', 'stack']))
    .addOption(new Option('--pivot', 'print one table of entities by attributes').conflicts('stack'))
    .option('--stack', 'print the tables that share the commonest header, as one')
    .action((inputs: string[], options: TablesOptions) =>
      withWorkspace(inputs, options, async (workspace) => {
        const { all = false, attributes = [], pivot, stack, triples } = options;
        const byPage = formatOf(options) === 'jsonl' && !pivot && !stack && !triples;
        const keys = new Set(attributes.flatMap(keysOf));
        const isWanted = (attribute: string) => !keys.size || keys.has(attributeKey(attribute));
        if (pivot) await workspace.runStep('sites');
        await printStep<Table[]>(workspace, options, {
          step: 'tables',
          params: { attributes, layout: byPage ? all : 'outline', combine: !byPage },
          pageLine: byPage
            ? (tables = []) => ({ tables: tables.map((table) => tableLine(table, isWanted)) })
            : undefined,
          table: ({ summary }) => tableName(summary as TablesSummary, options),
          keep: pivot || stack ? undefined : ({ cells }) => isWanted(String(cells.attribute)),
        });
      }),
    );
}

function tableName(
  { stacks, compared, attributes: found, triples }: TablesSummary,
  { pivot, stack, attributes = [] }: TablesOptions,
): string {
  for (const wanted of attributes) {
    if (!found.some(({ key }) => keysOf(wanted).includes(key))) warn(`no table has the attribute "${wanted.name}"`);
  }
  if (stack && !stacks.length) throw new InputError('no two tables have the same header');
  if (pivot && triples && !compared.length)
    throw new InputError('there are too many values to pivot them all: name some with --attributes');
  return stack ? stacks[0].id : pivot ? 'comparison' : 'triples';
}

function tableLine(table: Table, isWanted: (attribute: string) => boolean) {
  const { kind, reason, title, start, end, structure } = table;
  const triples = triplesOf(table)
    .filter(({ attribute }) => isWanted(attribute))
    .map(({ attribute, entity, value: { text, links, footnotes }, section }) => ({
      attribute,
      entity: entity.text,
      value: text,
      section,
      links,
      footnotes,
    }));
  return { kind, reason, title, start, end, ...structure, grid: gridOf(table), triples };
}
