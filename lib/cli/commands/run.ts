import type { Command } from 'commander';
import { runNotebook, type NotebookOptions } from '../../notebook/run-notebook.ts';
import { InputError } from '../../support/errors.ts';
import { withOutput, withQueue, withThreads, type InputOptions, type OutputOptions } from '../options.ts';
import { printTable } from '../output.ts';
import { reportTrouble } from '../print-step.ts';
import { warn } from '../terminal.ts';
import { withWorkspace } from '../with-workspace.ts';

type RunOptions = InputOptions & OutputOptions & NotebookOptions & { table?: string };

export default function define(command: Command): void {
  withQueue(withOutput(withThreads(command)))
    .description("run an exported notebook and print its last cell's table")
    .argument('<notebook>', 'the notebook file')
    .argument('[inputs...]', "pages to use in place of the notebook's corpus")
    .option('--cell <id>', "print this cell's table, and run only what it needs")
    .option('--table <name>', 'which table, of a cell that has several')
    .option('--corpus <id>', 'which Corpus cell the inputs are for, in a notebook that has several')
    .action((file: string, inputs: string[], options: RunOptions) =>
      withWorkspace(inputs, options, async (workspace) => {
        const cells = await runNotebook(file, workspace, options);
        for (const { id, headline } of cells) warn(`${id}: ${headline}`);
        const last = options.cell ? cells.at(-1) : cells.findLast(({ tables }) => Object.keys(tables).length);
        const names = Object.keys(last?.tables ?? {});
        const name = options.table ?? names[0];
        if (!last || !names.length) throw new InputError(`${file}: there is no table to print`);
        if (!names.includes(name)) throw new InputError(`${file}: the tables of "${last.id}" are: ${names.join(', ')}`);
        await printTable(options, last.tables[name]);
        cells.forEach(reportTrouble);
      }),
    );
}
