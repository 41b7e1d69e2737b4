/** A spectrum in words and as tables. */
import type { Row, TableInfo } from '../export/table.ts';
import { counted } from '../support/strings.ts';
import type { Spectrum } from './types.ts';

export const SPECTRUM_TABLES = {
  peaks: {
    title: 'Peaks',
    columns: [
      { id: 'f', label: 'f', type: 'number' },
      { id: 'kind', label: 'kind' },
      { id: 'of', label: 'of', type: 'number' },
      { id: 'site', label: 'site' },
      { id: 'pages', label: 'pages', type: 'number' },
      { id: 'characters', label: 'characters', type: 'number' },
      { id: 'F', label: 'F', type: 'number' },
      { id: 'clarity', label: 'clarity', type: 'number' },
      { id: 'fragment', label: 'fragment' },
    ],
  },
  spectrum: {
    title: 'Spectrum',
    columns: ['f', 'V', 'F'].map((id) => ({ id, label: id, type: 'number' as const })),
  },
} satisfies Record<string, TableInfo>;

export type SpectrumTable = keyof typeof SPECTRUM_TABLES;

export function spectrumRows({ peaks, points }: Spectrum, table: SpectrumTable): Row[] {
  if (table === 'spectrum') return points.map(([f, V]) => ({ cells: { f, V, F: f * V } }));
  return peaks.map(({ f, V, clarity, parts: [part] }) => ({
    cells: {
      f,
      kind: part.kind,
      of: part.of ?? null,
      site: part.site ?? null,
      pages: part.pageCount,
      characters: part.size,
      F: f * V,
      clarity: Number(clarity.toFixed(1)),
      fragment: part.signature[0],
    },
  }));
}

/** "430 pages", or "a sample of 9,800 of 31,000 pages". */
export function pagesCounted({ pages, totalPages }: Spectrum): string {
  const all = counted(totalPages, 'page');
  return pages < totalPages ? `a sample of ${pages.toLocaleString('en-US')} of ${all}` : all;
}
