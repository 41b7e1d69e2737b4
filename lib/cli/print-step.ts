import type { PageRef } from '../corpus/page-ref.ts';
import type { Row } from '../export/table.ts';
import type { StepRun } from '../jobs/run-step.ts';
import { RowSpool } from '../jobs/row-spool.ts';
import type { Workspace } from '../jobs/workspace.ts';
import type { StepName } from '../steps/names.ts';
import type { Fitted } from '../steps/step.ts';
import { InputError } from '../support/errors.ts';
import { EXIT } from './exit-status.ts';
import type { OutputOptions } from './options.ts';
import { formatOf, printTable, writeLines } from './output.ts';
import { warn } from './terminal.ts';

export interface Printing<Result, Model> {
  step: StepName;
  params?: unknown;
  /** For JSON Lines, a page's line less its `page` key. `result` is undefined for a page that failed. */
  pageLine?: (result: Result | undefined, page: PageRef, from: Fitted<Model, PageRef>) => object;
  /** For JSON Lines, the lines that follow the pages' own. */
  lines?: (run: StepRun) => Iterable<object>;
  /** The table that other formats print, and JSON Lines too if it has no lines of its own. By default the first. */
  table?: string | ((run: StepRun) => string);
  /** Which rows to print, if not all. */
  keep?: (row: Row) => boolean;
}

/** Runs a command's last step and prints it in the format asked for. Alarms set the exit status. */
export async function printStep<Result, Model = unknown>(
  workspace: Workspace,
  options: OutputOptions,
  printing: Printing<Result, Model>,
): Promise<void> {
  const asLines = formatOf(options) === 'jsonl' && (printing.pageLine || printing.lines);
  await (asLines ? printLines : printRows)(workspace, options, printing);
}

function printLines<Result, Model>(workspace: Workspace, options: OutputOptions, printing: Printing<Result, Model>) {
  const { step, params, pageLine, lines } = printing;
  return writeLines(options, async (print) => {
    const run = await workspace.runStep(step, params, {
      onPage:
        pageLine &&
        ((page, { result, error }, from) =>
          print({
            page: page.name,
            ...pageLine(result as Result | undefined, page, from as Fitted<Model, PageRef>),
            ...(error && { error }),
          })),
    });
    for (const line of lines?.(run) ?? []) await print(line);
    reportTrouble(run);
  });
}

async function printRows<Result, Model>(
  workspace: Workspace,
  options: OutputOptions,
  printing: Printing<Result, Model>,
) {
  const spool = new RowSpool(workspace.scratchFolder());
  const run = await workspace.runStep(printing.step, printing.params, {
    emit: (table, row) => void ((printing.keep?.(row) ?? true) && spool.add(table, row)),
  });
  const name =
    (typeof printing.table === 'function' ? printing.table(run) : printing.table) ?? Object.keys(run.tables ?? {})[0];
  const table = run.tables?.[name];
  if (!table) throw new InputError(`there is no table to print. ${run.headline}`);
  await printTable(options, { ...table, rows: () => spool.rows(name) });
  if (formatOf(options) === 'table') warn(run.headline);
  reportTrouble(run);
}

export function reportTrouble({ failures, alarms = [] }: Pick<StepRun, 'failures' | 'alarms'>): void {
  for (const { name, error } of failures) warn(`${name} failed: ${error}`);
  for (const alarm of alarms) warn(alarm);
  if (alarms.length) process.exitCode = EXIT.drift;
}
