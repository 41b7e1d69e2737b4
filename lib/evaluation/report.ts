/** A comparison as one HTML file that needs nothing else. Safe to import in the browser. */
import type { ExportTable } from '../export/cells.ts';
import { escapeHtml, htmlPage, htmlTable } from '../export/html.ts';
import type { CapabilityResult } from './capabilities/capability.ts';
import type { Comparison } from './comparison.ts';
import type { Basis } from './differences.ts';
import { DEFAULT_PAC_GOAL } from './pac.ts';
import { BASIS_CAPTIONS, BASIS_TITLES, squareOf } from './squares.ts';
import { verdictOf } from './standings.ts';
import { capabilityTable, comparisonTables } from './tables.ts';
import { headlineOf, METHOD_TITLES } from './wording.ts';

const STYLE = `
h2 { margin-top: 2.5rem; font-size: 1.1rem; }
th { position: static; }
.map { border-collapse: separate; border-spacing: 3px; }
.map th, .map td { border: 0; }
.map th { background: none; }
.map th[scope=col] { text-align: center; }
.map td { min-width: 3.5rem; border-radius: 5px; background: var(--tint); text-align: center; font-variant-numeric: tabular-nums; print-color-adjust: exact; }
.map .covered { background: #0e948455; }
.map .partial { background: #d9820b44; }
.map .agreement { background: #5a67d833; }
.map .out-of-time, .map .failed { background: #d6467e33; }
`;

const KEY = ' Green: every page is exactly right. “none”: no such wrapper exists. “time”: out of time.';

function* heatMap({ methods, sites }: Comparison, basis: Basis): Generator<string> {
  yield `<h2>${BASIS_TITLES[basis]}</h2>\n<p class="muted">${BASIS_CAPTIONS[basis]}${basis === 'fit' ? KEY : ''}</p>\n<table class="map">\n`;
  yield `<tr><th scope="col">Site</th>${methods.map((method) => `<th scope="col">${METHOD_TITLES[method]}</th>`).join('')}</tr>\n`;
  for (const site of sites) {
    const squares = site.trials.map((trial) => squareOf(site, trial, basis));
    const cells = squares.map(
      ({ kind, text, detail }) => `<td class="${kind}" title="${escapeHtml(detail)}">${text}</td>`,
    );
    yield `<tr><th scope="row">${escapeHtml(site.name)}</th>${cells.join('')}</tr>\n`;
  }
  yield '</table>\n';
}

const section = (table: ExportTable) =>
  table.columns.length ? [`<h2>${table.title}</h2>\n`, ...htmlTable(table)] : [];

export function comparisonReport(
  comparison: Comparison,
  goal = DEFAULT_PAC_GOAL,
  capabilities: CapabilityResult[] = [],
): string {
  const verdict = verdictOf(comparison);
  const { methods, coverage, ...details } = comparisonTables(comparison, verdict, goal);
  const body = [
    `<p>${escapeHtml(headlineOf(comparison, verdict))}</p>\n`,
    `<p class="muted">Precision, recall and F1 are measured on held-out pages. The PAC bound is for an error of ${goal.error} at a risk of ${goal.risk}.</p>\n`,
    ...section(methods),
    ...(Object.keys(BASIS_TITLES) as Basis[]).flatMap((basis) => [...heatMap(comparison, basis)]),
    ...[coverage, capabilityTable(capabilities), ...Object.values(details)].flatMap(section),
  ];
  return [...htmlPage('Comparison of extraction methods', body, STYLE)].join('');
}
