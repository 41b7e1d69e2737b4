/** A comparison as tables, for the cell's exports, the command and the report. Safe to import in the browser. */
import type { ExportTable } from '../export/cells.ts';
import type { Cell } from '../export/table.ts';
import { groupBy } from '../support/collections.ts';
import { isClassName } from '../wrappers/delimiters/classes.ts';
import { CAPABILITIES, CAPABILITY_NAMES, type CapabilityResult } from './capabilities/capability.ts';
import type { Comparison, Counts, SiteComparison, Trial } from './comparison.ts';
import { containersOf, coverageOf } from './coverage.ts';
import { exactPages, f1Of, precisionOf, recallOf } from './metrics.ts';
import { pacPages, type PacGoal } from './pac.ts';
import { capabilitySquare } from './squares.ts';
import type { Verdict } from './standings.ts';
import { METHOD_TITLES, STATUS_WORDS } from './wording.ts';

export const COMPARISON_TABLES = ['methods', 'sites', 'fields', 'coverage', 'curves'] as const;

export type ComparisonTable = (typeof COMPARISON_TABLES)[number];

type Entries = Record<string, string | number | undefined>;

const DECIMALS = 1000;

/** Only a perfect score comes out as 1. */
function rounded(value: number): number {
  return (value < 1 ? Math.min(DECIMALS - 1, Math.round(value * DECIMALS)) : Math.round(value * DECIMALS)) / DECIMALS;
}

/** The columns are the keys of the rows, so each label is written once, beside its value. */
function tableOf(title: string, rows: Entries[]): ExportTable {
  const cellOf = (value: Entries[string]): Cell => (typeof value === 'number' ? rounded(value) : (value ?? null));
  const columns = Object.keys(rows[0] ?? {}).map((label) => ({
    id: label,
    label,
    type: rows.some((row) => typeof row[label] === 'number') ? ('number' as const) : ('text' as const),
  }));
  return {
    title,
    columns,
    rows: () => rows.map((row) => ({ cells: Object.fromEntries(columns.map(({ id }) => [id, cellOf(row[id])])) })),
  };
}

const scores = (counts: Counts | undefined): Entries => ({
  Precision: counts && precisionOf(counts),
  Recall: counts && recallOf(counts),
  F1: counts && f1Of(counts),
});

export function comparisonTables(
  comparison: Comparison,
  verdict: Verdict,
  goal: PacGoal,
): Record<ComparisonTable, ExportTable> {
  const { sites } = comparison;
  const eachTrial = (rowsOf: (trial: Trial, site: SiteComparison) => Entries[]) =>
    sites.flatMap((site) =>
      site.trials.flatMap((trial) =>
        rowsOf(trial, site).map((row) => ({ Site: site.name, Method: METHOD_TITLES[trial.method], ...row })),
      ),
    );
  const fieldRows = ({ heldOut }: Trial) =>
    heldOut?.fields.map(({ field, ...counts }) => ({
      Field: field,
      ...scores(counts),
      'Labelled values': counts.labelled,
      'Held-out pages': heldOut.pages.length,
    })) ?? [];
  const curveRows = ({ curve }: Trial) =>
    curve.map(({ pages, f1, exact }) => ({ 'Labelled pages': pages, F1: f1, 'Share of pages right': exact }));
  return {
    methods: tableOf('Methods', methodRows(sites.length, verdict)),
    sites: tableOf(
      'Sites and methods',
      eachTrial((trial, site) => [trialRow(trial, site, goal)]),
    ),
    fields: tableOf('Fields on held-out pages', eachTrial(fieldRows)),
    coverage: tableOf('Coverage by wrapper class', coverageRows(comparison)),
    curves: tableOf('Learning curves', eachTrial(curveRows)),
  };
}

function methodRows(sites: number, { standings, winner, tooClose }: Verdict): Entries[] {
  return standings.map((standing) => ({
    Method: METHOD_TITLES[standing.method],
    Verdict:
      standing.method === winner ? 'First' : tooClose.includes(standing.method) ? 'Too close to call' : undefined,
    Coverage: standing.covered / sites,
    Precision: standing.precision,
    Recall: standing.recall,
    F1: standing.f1,
    'Held-out pages': standing.heldOutPages,
    Agreement: standing.agreement,
    'Learn ms': Math.round(standing.learnMs),
    'Extract ms': standing.extractMs,
  }));
}

function trialRow(trial: Trial, site: SiteComparison, goal: PacGoal): Entries {
  const { method, status, fit, heldOut } = trial;
  return {
    Outcome: STATUS_WORDS[status],
    'F1 on its own labels': fit && f1Of(fit),
    ...scores(heldOut),
    'Held-out pages': heldOut?.pages.length,
    'Held-out pages right': heldOut && exactPages(heldOut),
    Agreement: trial.agreement,
    'More labels for PAC':
      isClassName(method) && status === 'covered'
        ? Math.max(0, pacPages(method, site, goal) - site.labelledPages)
        : undefined,
    'Learn ms': Math.round(trial.learnMs),
    'Extract ms': trial.extractMs,
    Reason: trial.reason,
  };
}

function coverageRows(comparison: Comparison): Entries[] {
  const all = coverageOf(comparison);
  return all.map((coverage) => ({
    Class: coverage.title,
    'Sites covered': coverage.covered.length,
    Undecided: coverage.undecided.length,
    Coverage: coverage.covered.length / comparison.sites.length,
    Published: coverage.published,
    'Its sites are all covered by': containersOf(coverage, all)
      .map(({ title }) => title)
      .join(', '),
  }));
}

export function capabilityTable(results: CapabilityResult[]): ExportTable {
  const rows = [...groupBy(results, ({ method }) => method)].map(([method, own]) => {
    const cells = CAPABILITY_NAMES.map((name) => {
      const result = own.find(({ capability }) => capability === name)!;
      return [CAPABILITIES[name].title, capabilitySquare(result).text];
    });
    return { Method: METHOD_TITLES[method], ...Object.fromEntries(cells) };
  });
  return tableOf('What each method can do', rows);
}
