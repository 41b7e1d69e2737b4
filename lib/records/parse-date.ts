/** Dates as pages write them, in figures or with the month's name in English or the page's language. */
import { getOrSet } from '../support/collections.ts';
import { usableLocale } from './parse-number.ts';

export interface DateHints {
  locale?: string;
  /** Whether 03/04/2020 is in April. By default, as the locale has it. */
  dayFirst?: boolean;
}

const TIME = /(?:T|\b)(\d{1,2}):(\d\d)(?::(\d\d)(?:\.\d+)?)?(?:\s?([ap])\.?m\b\.?)?(?:\s?(?:Z|[+-]\d\d:?\d\d))?/i;
/** A longer text that holds a date is more than a date. */
export const LONGEST_DATE = 32;
/** Two-digit years from here up are of the 1900s, as in POSIX. */
const CENTURY_PIVOT = 69;

/** Some languages inflect a month's name beside a day. */
const MONTH_FORMATS = (['long', 'short'] as const).flatMap((month) => [{ month }, { month, day: 'numeric' as const }]);

const monthsByLocale = new Map<string, Map<string, number>>();
const orderByLocale = new Map<string, boolean>();

function monthsOf(locale: string): Map<string, number> {
  return getOrSet(monthsByLocale, locale, () => {
    const months = new Map([['sept', 9]]);
    for (const tag of ['en', usableLocale(locale)]) {
      for (const options of MONTH_FORMATS) {
        const format = new Intl.DateTimeFormat(tag, { ...options, timeZone: 'UTC' });
        for (let month = 1; month <= 12; month++) {
          const name = format.formatToParts(Date.UTC(2000, month - 1)).find(({ type }) => type === 'month')!.value;
          months.set(name.toLowerCase().replace('.', ''), month);
        }
      }
    }
    return months;
  });
}

function isDayFirst(locale: string): boolean {
  return getOrSet(orderByLocale, locale, () => {
    const types = new Intl.DateTimeFormat(usableLocale(locale)).formatToParts(0).map(({ type }) => type);
    return types.indexOf('day') < types.indexOf('month');
  });
}

function yearMonthDay(text: string, { locale = 'en', dayFirst }: DateHints): (string | number)[] | undefined {
  const figures = text.match(/\d+/g) ?? [];
  if (figures.length === 3) {
    const [first, second, third] = figures;
    if (first.length === 4) return figures;
    const startsWithDay = Number(first) > 12 || (Number(second) <= 12 && (dayFirst ?? isDayFirst(locale)));
    return startsWithDay ? [third, second, first] : [third, first, second];
  }
  if (figures.length !== 2) return undefined;
  // The last, since a weekday may be spelt like a month: "mar., 3 ene. 2023".
  const month = (text.toLowerCase().match(/[\p{L}\p{M}]+/gu) ?? [])
    .map((word) => monthsOf(locale).get(word))
    .findLast(Boolean);
  const [day, year] = figures[0].length === 4 ? figures.toReversed() : figures;
  return month ? [year, month, day] : undefined;
}

const twoDigits = (number: string | number) => String(number).padStart(2, '0');

function clockOf([, hours, minutes, seconds = '00', half]: RegExpExecArray): string | undefined {
  const hour = half ? (Number(hours) % 12) + (half.toLowerCase() === 'p' ? 12 : 0) : Number(hours);
  return hour < 24 && Number(minutes) < 60 && Number(seconds) < 60
    ? `T${twoDigits(hour)}:${minutes}:${seconds}`
    : undefined;
}

/** YYYY-MM-DD, with THH:MM:SS as the clock was written if there is one; undefined for anything but one whole date. */
export function parseDate(text: string, hints: DateHints = {}): string | undefined {
  const plain = text.normalize('NFKC');
  const time = TIME.exec(plain);
  const [written, month, day] = yearMonthDay(plain.replace(TIME, ' '), hints) ?? [];
  const clock = time ? clockOf(time) : '';
  if (clock === undefined || !/^(?:\d\d){1,2}$/.test(String(written))) return undefined;
  const century = String(written).length > 2 ? '' : Number(written) < CENTURY_PIVOT ? '20' : '19';
  const date = `${century}${written}-${twoDigits(month)}-${twoDigits(day)}`;
  const exists = /^\d{4}-\d\d-\d\d$/.test(date) && new Date(date).toJSON()?.startsWith(date);
  return exists ? date + clock : undefined;
}
