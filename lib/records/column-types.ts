/** Types a column only where that loses nothing; the user may type any other. */
import type { CellValue } from '../export/table.ts';
import type { Value } from '../page/span.ts';
import { unique } from '../support/collections.ts';
import { LONGEST_DATE, parseDate } from './parse-date.ts';
import { parseNumber } from './parse-number.ts';
import type { ColumnRule } from './rules.ts';

export type Typing = Pick<ColumnRule, 'type' | 'dayFirst'>;

const INSPECTED_VALUES = 60;
/** Ten digits in a row are a telephone number or a product code. */
const PLAIN_NUMBER = /^[-−]?(?!\d{10})\d[\d.,'’ ]*$/;
const CURRENCY = /^(?:\p{Lu}{0,2}\p{Sc}|円|元|zł|kr|USD|EUR|GBP|CHF|JPY)$/u;
const FIGURES_DATE = /^(\d\d?)([./-])(\d\d?)\2\d{4}\b/;
const FULL_YEAR_DATE =
  /^\d{4}([-/.])\d\d?\1\d\d?(?:[T ][\d:]+)?$|^\d{4}年\d\d?月\d\d?日$|^(?:\p{L}+\.?,? ){0,2}\d\d?\p{L}{0,2}[.,]? (?:\p{L}+[.,]? ){0,3}\d{4}$/u;

/** Undefined if no value tells, or if they disagree. */
function dayFirstIn(texts: string[]): boolean | undefined {
  const dates = texts.map((text) => /^(\d\d?)[./-](\d\d?)[./-]/.exec(text)).filter((date) => date !== null);
  const [dayFirst, monthFirst] = [1, 2].map((place) => dates.some((date) => Number(date[place]) > 12));
  return dayFirst === monthFirst ? undefined : dayFirst;
}

export function typingOf(texts: string[], locale: string | undefined): Typing {
  const values = unique(texts).slice(0, INSPECTED_VALUES);
  if (!values.length || values.some((text) => !/\d/.test(text) || text.length > LONGEST_DATE)) return { type: 'text' };
  const dayFirst = dayFirstIn(values);
  const isOrderKnown = dayFirst !== undefined || /-|^(?!en)./.test(locale ?? '');
  const isDate = (text: string) =>
    FULL_YEAR_DATE.test(text) || (isOrderKnown && FIGURES_DATE.test(text) && !/\p{L}{3}/u.test(text));
  if (values.every((text) => isDate(text) && parseDate(text, { locale, dayFirst }))) return { type: 'date', dayFirst };
  const units = unique(values.map((text) => text.replace(/[-−\d.,'’\s]/g, '')));
  if (units.length > 1 || values.some((text) => parseNumber(text, locale) === undefined))
    return { type: 'text', dayFirst };
  if (CURRENCY.test(units[0])) return { type: 'money' };
  // "1.1" beside "1.10" are versions or sections.
  const isLossless = unique(values.map((text) => parseNumber(text, locale))).length === values.length;
  return { type: isLossless && values.every((text) => PLAIN_NUMBER.test(text)) ? 'number' : 'text' };
}

/** A value with what its column's type makes of it. The text stays as the page has it. */
export function typedValue(value: Value, { type, dayFirst }: Typing, locale: string | undefined): CellValue {
  if (type === 'text' || type === 'url') return value;
  const typed = type === 'date' ? parseDate(value.text, { locale, dayFirst }) : parseNumber(value.text, locale);
  return typed === undefined
    ? { ...value, note: `Not ${type === 'date' ? 'a date' : 'a number'}: kept as text` }
    : { ...value, typed };
}
