/** Finds a value that a person or a spreadsheet has retyped: other case, quotes, dashes or spacing, or a bare number. */
import type { Span } from '../../page/span.ts';
import { escapeRegExp } from '../../support/strings.ts';

const LOOKALIKES = ["'‘’`´", '"“”„', '-‐‑–—−'];
const NUMBER = /\d+(?:[.,'’]\d+)*/g;

export function looseMatches(haystack: string, text: string): Span[] {
  if (/^\d+(?:[.,]\d+)?$/.test(text)) {
    const wanted = Number(text.replace(',', '.'));
    return spansOf(haystack, NUMBER, (written) => readingsOf(written).includes(wanted));
  }
  const characters = [...text.normalize('NFC').replaceAll(' ', '').replaceAll('…', '...')].map(characterPattern);
  return spansOf(haystack, new RegExp(characters.join(' ?').replaceAll('\\. ?\\. ?\\.', '(?:\\.{3}|…)'), 'gi'));
}

function characterPattern(character: string): string {
  const lookalikes = LOOKALIKES.find((group) => group.includes(character));
  if (lookalikes) return `[${lookalikes}]`;
  const decomposed = character.normalize('NFD');
  return decomposed === character ? escapeRegExp(character) : `(?:${character}|${escapeRegExp(decomposed)})`;
}

/** With a decimal point, and with a decimal comma. */
function readingsOf(written: string): number[] {
  const ungrouped = (separators: RegExp) => written.replace(separators, '');
  return [ungrouped(/[,'’](?=\d{3}(?!\d))/g), ungrouped(/[.'’](?=\d{3}(?!\d))/g).replace(',', '.')].map(Number);
}

function spansOf(haystack: string, pattern: RegExp, accept: (written: string) => boolean = () => true): Span[] {
  return [...haystack.matchAll(pattern)]
    .filter(([written]) => accept(written))
    .map(({ 0: written, index }) => ({ start: index, end: index + written.length }));
}
