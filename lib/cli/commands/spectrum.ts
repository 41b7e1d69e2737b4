import { Option, type Command } from 'commander';
import { pagesCounted, SPECTRUM_TABLES, spectrumRows, type SpectrumTable } from '../../frequency/report.ts';
import { computeSpectrum } from '../../frequency/spectrum.ts';
import { DEFAULT_MAX_LENGTH, MOST_MAX_LENGTH, type Spectrum } from '../../frequency/types.ts';
import type { Workspace } from '../../jobs/workspace.ts';
import type { Page } from '../../page/page.ts';
import { InputError } from '../../support/errors.ts';
import { counted } from '../../support/strings.ts';
import { wholeNumber, withInputs, withOutput, type InputOptions, type OutputOptions } from '../options.ts';
import { formatOf, printTable, writeLines } from '../output.ts';
import { warn } from '../terminal.ts';
import { withWorkspace } from '../with-workspace.ts';

interface Options extends InputOptions, OutputOptions {
  maxLength: number;
  site?: string;
  table: SpectrumTable;
}

const NAMED_SITES = 20;

async function pagesOfSite(workspace: Workspace, site: string): Promise<Page[]> {
  await workspace.runStep('sites');
  const { groups } = workspace.flow;
  const ids = new Set(groups.find(({ name }) => name === site)?.pages.map((page) => page.id));
  if (ids.size) return workspace.pages().filter((page) => ids.has(page.id));
  const names = groups.slice(0, NAMED_SITES).map(({ name }) => `"${name}"`);
  throw new InputError(`there is no site named "${site}". These pages have ${names.join(', ')}.`);
}

function lineOf(spectrum: Spectrum): object {
  const { pages, totalPages, characters, maxLength, zipf } = spectrum;
  const cellsOf = (table: SpectrumTable) => spectrumRows(spectrum, table).map((row) => row.cells);
  const sample = pages < totalPages && { sampleOf: totalPages };
  return { pages, ...sample, characters, maxLength, zipf, peaks: cellsOf('peaks'), spectrum: cellsOf('spectrum') };
}

async function printSpectrum(workspace: Workspace, options: Options): Promise<void> {
  const { maxLength, threads, site, table } = options;
  const pages = site === undefined ? workspace.pages() : await pagesOfSite(workspace, site);
  const siteOf = site === undefined ? undefined : () => site;
  const spectrum = await computeSpectrum(pages, { ...workspace.run, maxLength, threads, siteOf });
  if (formatOf(options) === 'jsonl') await writeLines(options, (print) => print(lineOf(spectrum)));
  else await printTable(options, { ...SPECTRUM_TABLES[table], rows: () => spectrumRows(spectrum, table) });
  if (formatOf(options) === 'table' || spectrum.pages < spectrum.totalPages)
    warn(`${counted(spectrum.peaks.length, 'peak')} in ${pagesCounted(spectrum)}.`);
}

export default function define(command: Command): void {
  const table = new Option('--table <name>', 'what formats other than jsonl print');
  withOutput(withInputs(command))
    .description('count how often substrings recur, and find the peaks that templates make')
    .option('--max-length <n>', 'the longest substring counted', wholeNumber(1, MOST_MAX_LENGTH), DEFAULT_MAX_LENGTH)
    .option('--site <name>', 'count one site of a mix')
    .addOption(table.choices(Object.keys(SPECTRUM_TABLES)).default('peaks'))
    // The count starts threads of its own, over shared memory.
    .action((inputs: string[], options: Options) =>
      withWorkspace(inputs, { threads: 1 }, (workspace) => printSpectrum(workspace, options)),
    );
}
