/** Runs a notebook's cells once, top to bottom, with nothing cached and nothing stored. */
import { readLocation, type PageRef } from '../corpus/page-ref.ts';
import type { ExportTable } from '../export/write.ts';
import { RowSpool } from '../jobs/row-spool.ts';
import { runStep, type PageFlow, type StepRun } from '../jobs/run-step.ts';
import type { Workspace } from '../jobs/workspace.ts';
import type { StepName } from '../steps/names.ts';
import { pageIdOf } from '../store/page-identity.ts';
import { groupBy } from '../support/collections.ts';
import { InputError } from '../support/errors.ts';
import { readUserFile } from '../support/files.ts';
import { hashOf } from '../support/hash.ts';
import { findPinned, flowOfPages, mergeFlows } from './flows.ts';
import { parseNotebookFile, unpackCarried } from './notebook-file.ts';
import { planNotebook, withInputs, type PlannedCell } from './plan.ts';

export interface NotebookOptions {
  /** Runs only the cell with this id, and those that it needs. */
  cell?: string;
  /** The id of the Corpus cell that the workspace's pages are for, if the notebook has several. */
  corpus?: string;
}

export interface CellOutput extends Pick<StepRun, 'headline' | 'summary' | 'failures'> {
  id: string;
  step: StepName;
  alarms: string[];
  /** Their rows can be read until the workspace closes. */
  tables: Record<string, ExportTable>;
}

/**
 * The workspace's pages take the place of the notebook's corpus. A Corpus cell that they do not replace reads its
 * pages from the app's data folder. Cells that use the network are not run, and hand on the pages that came in.
 */
export async function runNotebook(
  file: string,
  workspace: Workspace,
  options: NotebookOptions = {},
): Promise<CellOutput[]> {
  const { document, pages } = parseNotebookFile(readUserFile(file), file);
  const cells = chosenCells(await planNotebook(document), options.cell, file);
  const carried = unpackCarried(pages, workspace.scratchFolder());
  const replaced = workspace.flow.pages.length ? replacedCorpus(cells, options.corpus, file) : undefined;
  const done = new Map<string, { step: StepName; params: unknown; pinned: PageRef[]; run: StepRun }>();
  const flows = new Map<string, PageFlow>();
  const outputs: CellOutput[] = [];

  for (const cell of cells) {
    const { id, step, params } = cell;
    const above = cell.inputs.flatMap((input) => done.get(input) ?? []);
    let flow = mergeFlows(cell.inputs.map((input) => flows.get(input)!));
    if (cell.manual) {
      flows.set(id, flow);
      continue;
    }
    if (step === 'corpus') flow = cell === replaced ? givenPages(workspace, cell) : await storedPages(cell, file);
    await workspace.expect(flow.pages);
    const named = groupBy(cell.pins.length ? [...flow.pages, ...carried] : [], (page) => page.name);
    const pinned = findPinned(cell.pins, flow.pages, (name) => named.get(name) ?? []);
    const spool = new RowSpool(workspace.scratchFolder());
    const run = await runStep({
      ...workspace.run,
      step,
      params,
      flow,
      pinned,
      inputs: above.map(({ run, ...input }) => ({ ...input, fitted: run.fitted })),
      executor: workspace.executor,
      folders: workspace.folders(),
      emit: (table, row) => spool.add(table, row),
    });
    flows.set(id, run.flow);
    done.set(id, { step, params, pinned, run });
    const { headline, summary, failures, alarms = [] } = run;
    const tables = Object.entries(run.tables ?? {}).map(([name, table]) => [
      name,
      { ...table, rows: () => spool.rows(name) },
    ]);
    outputs.push({ id, step, headline, summary, failures, alarms, tables: Object.fromEntries(tables) });
  }
  return outputs;
}

function chosenCells(cells: PlannedCell[], id: string | undefined, file: string): PlannedCell[] {
  const offline = cells.filter((cell) => !cell.manual);
  if (id !== undefined && !offline.some((cell) => cell.id === id)) {
    throw new InputError(
      `${file} has no cell "${id}" to run. Its cells are: ${offline.map((cell) => cell.id).join(', ')}`,
    );
  }
  const needed = withInputs(cells, id === undefined ? offline.map((cell) => cell.id) : [id]);
  const chosen = cells.filter((cell) => needed.has(cell.id));
  for (const { error } of chosen) if (error) throw new InputError(`${file}: ${error}`);
  return chosen;
}

function replacedCorpus(cells: PlannedCell[], id: string | undefined, file: string): PlannedCell {
  const corpora = cells.filter(({ step }) => step === 'corpus');
  const matching = corpora.filter((cell) => id === undefined || cell.id === id);
  if (matching.length === 1) return matching[0];
  if (!corpora.length) throw new InputError(`${file} has no Corpus cell to give the pages to`);
  throw new InputError(
    `${file}: say with --corpus which cell the pages are for: ${corpora.map((cell) => cell.id).join(', ')}`,
  );
}

/** With the ids that they would have in the app, if the cell excludes or moves any page by its id. */
function givenPages({ flow }: Workspace, { params }: PlannedCell): PageFlow {
  if (![params?.excluded, params?.sites].some((choices) => Object.keys(choices ?? {}).length)) return flow;
  return flowOfPages(flow.pages.map((ref) => ({ ...ref, id: pageIdOf(ref, hashOf(readLocation(ref.location))) })));
}

async function storedPages({ imports }: PlannedCell, file: string): Promise<PageFlow> {
  const { readImports } = await import('../store/read-imports.ts');
  const pages = readImports(imports);
  if (!pages) throw new InputError(`${file}: its pages are not stored on this computer. Name them after the notebook.`);
  return flowOfPages(pages);
}
