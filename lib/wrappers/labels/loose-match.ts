/** Finds a value that a person or a spreadsheet has retyped: other case, quotes or spacing, or a number or date in another form. */
import type { Span } from '../../page/span.ts';
import { escapeRegExp } from '../../support/strings.ts';

const LOOKALIKES = ["'‘’`´", '"“”„', '-‐‑–—−'];
const NUMBER = String.raw`\d{1,3}(?: \d{3})+(?!\d)(?:[.,]\d+)?|\d+(?:[.,'’]\d+)*`;
/** A number with at most a sign, a currency or a unit beside it. */
const AMOUNT = new RegExp(String.raw`^(\D{0,4})(${NUMBER})(\D{0,4})$`);
const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');
const DATE_PART = String.raw`(\d{4}|\d{1,2}|(?:${MONTHS.join('|')})[a-z]*)(?:st|nd|rd|th)?`;
const DATE = String.raw`\b${DATE_PART}[-/.,年 ]{1,2}${DATE_PART}[-/.,月 ]{1,2}(\d{4}|\d{1,2})(?!\d)日?`;
/** The engine refuses a much longer pattern. */
const LONGEST_TEXT = 2000;

/** Spreadsheets count days from the end of 1899. */
const SERIAL_EPOCH = Date.UTC(1899, 11, 30);
const DAY_MS = 86_400_000;

export function looseMatches(haystack: string, text: string): Span[] {
  if (text.length > LONGEST_TEXT) return [];
  for (const form of new Set([text, ...formsBehind(text.normalize('NFKC'))])) {
    const found = matchesOfForm(haystack, form);
    if (found.length) return found;
  }
  return [];
}

/** What a cell may have held before a spreadsheet showed it with an exponent, a currency or as a count of days. */
function formsBehind(text: string): string[] {
  if (/^\d(?:\.\d+)?e[+-]\d+$/i.test(text)) return [String(Number(text))];
  if (/^[2-5]\d{4}$/.test(text))
    return [text, new Date(SERIAL_EPOCH + Number(text) * DAY_MS).toISOString().slice(0, 10)];
  return AMOUNT.test(text) ? [text, text.replace(/\p{Sc}/u, '').trim()] : [text];
}

function matchesOfForm(haystack: string, text: string): Span[] {
  const date = new RegExp(`^${DATE}(?:[T ]00:00(?::00)?)?$`, 'i').exec(text);
  if (date) return spansOf(haystack, DATE, (found) => shareAny(daysOf(found), daysOf(date)));
  const [, sign, number, unit] = AMOUNT.exec(text) ?? [];
  if (!number) return spansOf(haystack, patternOf(text));
  const wanted = readingsOf(number);
  // A spreadsheet keeps 68% as 0.68.
  const isWanted = ([, written, percent]: RegExpExecArray) =>
    shareAny(
      readingsOf(written).map((value) => (percent ? Number((value / 100).toPrecision(12)) : value)),
      wanted,
    );
  const around = (affix: string, pattern: string) => (affix.trim() ? pattern : '');
  const amount = `${around(sign, `${patternOf(sign)} ?`)}(${NUMBER})${around(unit, ` ?${patternOf(unit)}`)}`;
  const plain = spansOf(haystack, amount, isWanted);
  return plain.length || sign || unit ? plain : spansOf(haystack, `(${NUMBER})( ?%)`, isWanted);
}

const shareAny = <T>(ours: T[], theirs: T[]) => ours.some((item) => theirs.includes(item));

function patternOf(text: string): string {
  const characters = [...text.normalize('NFC').replaceAll(' ', '').replaceAll('...', '…')];
  return characters.map(characterPattern).join(' ?');
}

function characterPattern(character: string): string {
  if (character === '…') return String.raw`(?:…|\.{3})`;
  const lookalikes = LOOKALIKES.find((group) => group.includes(character));
  if (lookalikes) return `[${lookalikes}]`;
  const decomposed = character.normalize('NFD');
  return decomposed === character ? escapeRegExp(character) : `(?:${character}|${escapeRegExp(decomposed)})`;
}

/** With a decimal point, and with a decimal comma. */
function readingsOf(written: string): number[] {
  const ungrouped = (separators: RegExp) => written.replace(separators, '');
  const readings = [ungrouped(/[,'’ ](?=\d{3}(?!\d))/g), ungrouped(/[.'’ ](?=\d{3}(?!\d))/g).replace(',', '.')];
  return readings.map(Number).filter((value) => Math.abs(value) <= Number.MAX_SAFE_INTEGER);
}

/** The days that a written date could mean. The page settles which, by having only one of them. */
function daysOf([, ...parts]: RegExpExecArray): string[] {
  const [first, second, third] = parts.map(
    (part) => Number(part) || MONTHS.indexOf(part.slice(0, 3).toLowerCase()) + 1,
  );
  const day = (year: number, month: number, date: number) => `${year % 100} ${month} ${date}`;
  if (parts[0].length === 4 && Number(parts[0])) return [day(first, second, third)];
  const [monthFirst, dayFirst] = [day(third, first, second), day(third, second, first)];
  return /\D/.test(parts[0]) ? [monthFirst] : /\D/.test(parts[1]) ? [dayFirst] : [monthFirst, dayFirst];
}

function spansOf(haystack: string, pattern: string, accept: (found: RegExpExecArray) => boolean = () => true): Span[] {
  return [...haystack.matchAll(new RegExp(pattern, 'gi'))]
    .filter(accept)
    .map(({ 0: written, index }) => ({ start: index, end: index + written.length }));
}
