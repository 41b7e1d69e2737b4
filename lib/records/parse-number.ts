/** Numbers and amounts of money as pages write them. */
import { getOrSet } from '../support/collections.ts';

const FIGURES = /\d+(?:(?:[.,'’]|\s(?=\d{3}(?!\d)))\d+)*|[.,]\d+/g;
/** A double holds no more digits than this exactly. */
const MOST_DIGITS = 15;

const decimalMarks = new Map<string, string>();

/** The language tag if Intl accepts it, else English. */
export function usableLocale(locale: string | undefined): string {
  try {
    return Intl.NumberFormat.supportedLocalesOf(locale ?? [])[0] ?? 'en';
  } catch {
    return 'en';
  }
}

function decimalMarkOf(locale = 'en'): string {
  return getOrSet(decimalMarks, locale, () =>
    new Intl.NumberFormat(usableLocale(locale)).format(0.5).includes(',') ? ',' : '.',
  );
}

/** Only "1,299" and "1.299" can be read both ways, and there the locale decides. */
function decimalMarkIn(figures: string, locale: string | undefined): string | undefined {
  const marks: string[] = figures.match(/[^\d]/g) ?? [];
  const last = marks.at(-1);
  if (last !== '.' && last !== ',') return undefined;
  if (marks.length > 1) return marks.indexOf(last) === marks.length - 1 ? last : undefined;
  return /^[1-9]\d{0,2}[.,]\d{3}$/.test(figures) && last !== decimalMarkOf(locale) ? undefined : last;
}

/**
 * The one number in a text, whatever unit or currency stands beside it.
 * A code with leading zeros, a range and a number too long to hold exactly give undefined.
 */
export function parseNumber(text: string, locale?: string): number | undefined {
  const plain = text.normalize('NFKC');
  const [found, ...others] = plain.matchAll(FIGURES);
  if (!found || others.length) return undefined;
  const mark = decimalMarkIn(found[0], locale);
  const [whole, fraction = ''] = mark ? found[0].split(mark) : [found[0]];
  const digits = whole.replace(/\D/g, '');
  const isGrouped = /^\d*$|^\d{1,3}(?:\D\d{2,3})*\D\d{3}$/.test(whole);
  if (!isGrouped || /^0\d/.test(digits) || digits.length + fraction.length > MOST_DIGITS) return undefined;
  const before = plain.slice(0, found.index);
  // "1.2k" and "3 million" are not 1.2 and 3.
  if (/^(?:[kKM]\b|\s?(?:[mb]illion|thousand|bn)\b|[万億千])/.test(plain.slice(found.index + found[0].length)))
    return undefined;
  const isNegative =
    /(?:^|[\s\p{Sc}]|CHF|EUR|USD|GBP)[-−](?:\p{Lu}{0,2}\p{Sc}\s?)?$/u.test(before) ||
    (/^\(\p{Sc}$/u.test(before) && plain.endsWith(')'));
  return (isNegative ? -1 : 1) * Number(`${digits || 0}.${fraction || 0}`);
}
