import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { typingOf } from '../../lib/records/column-types.ts';
import { findAffixes, findParts } from '../../lib/records/cuts.ts';
import { parseDate, parseNumber } from '../../lib/records/index.ts';

const locales = fc.constantFrom(
  'en-US',
  'en-GB',
  'en-IN',
  'de-DE',
  'de-CH',
  'fr-FR',
  'es-ES',
  'ru-RU',
  'sv-SE',
  'ja-JP',
  'pt-BR',
);

describe('parseNumber', () => {
  it('reads back what Intl writes in any locale', () => {
    fc.assert(
      fc.property(
        locales,
        fc.integer({ min: -1e9, max: 1e9 }),
        fc.constantFrom(1, 100, 1000),
        fc.boolean(),
        (locale, whole, divisor, isMoney) => {
          const style = isMoney ? ({ style: 'currency', currency: 'EUR' } as const) : {};
          const text = new Intl.NumberFormat(locale, { ...style, maximumFractionDigits: 3 }).format(whole / divisor);
          expect(parseNumber(text, locale), text).toBe(whole / divisor);
        },
      ),
      { numRuns: 400 },
    );
  });

  it.each([
    ['4.5', 'de', 4.5],
    ['1.299,00 €', 'en', 1299],
    ['１，２００円', 'ja', 1200],
    ['($12.50)', 'en', -12.5],
    ['1,299', 'not a tag', 1299],
  ])('reads %s in %s', (text, locale, number) => {
    expect(parseNumber(text, locale)).toBe(number);
  });

  it.each(['007', '3–5', '1.2.3', '1.2k', '12345678901234567', 'none'])('leaves %s alone', (text) => {
    expect(parseNumber(text)).toBeUndefined();
  });
});

describe('parseDate', () => {
  it('reads back what Intl writes in any locale', () => {
    const dates = fc.date({ min: new Date('1970-01-01'), max: new Date('2060-01-01'), noInvalidDate: true });
    fc.assert(
      fc.property(locales, dates, fc.constantFrom('short', 'medium', 'long', 'full'), (locale, date, dateStyle) => {
        const text = new Intl.DateTimeFormat(locale, { dateStyle, timeZone: 'UTC' }).format(date);
        expect(parseDate(text, { locale }), text).toBe(date.toISOString().slice(0, 10));
      }),
      { numRuns: 300 },
    );
  });

  it('keeps the time of day, and refuses a day that does not exist', () => {
    expect(parseDate('4/28/97 5:38:56 PM')).toBe('1997-04-28T17:38:56');
    expect(parseDate('2023-06-09T00:04:07+10:00')).toBe('2023-06-09T00:04:07');
    expect(parseDate('30 February 2021')).toBeUndefined();
    expect(parseDate('June 2010')).toBeUndefined();
  });
});

it.each([
  [['12', '1,300.5'], 'number'],
  [['0012', '1300'], 'text'],
  [['1.1', '1.10'], 'text'],
  [['9780316125581', '9780307269997'], 'text'],
  [['$5', '$6.50'], 'money'],
  [['$5', '€6'], 'text'],
  [['03/04/2020', '05/06/2020'], 'text'],
  [['03/04/2020', '25/06/2020'], 'date'],
])('types %j as %s by itself', (texts, type) => {
  expect(typingOf(texts, 'en').type).toBe(type);
});

it.each([
  [
    ['Weight: 2 kg', 'Weight: 25 kg', 'Weight: 7 kg'],
    ['Weight: ', ' kg'],
  ],
  [
    ['(1984)', '(1990)', '(2001)'],
    ['(', ')'],
  ],
  [
    ['-5', '-6', '-7'],
    ['', ''],
  ],
  [
    ['(555) 010', '(555) 020', '(555) 030'],
    ['', ''],
  ],
  [
    ['Acme Saw', 'Acme Plane', 'Acme Drill'],
    ['', ''],
  ],
  [
    ['4 in stock', '9 in stock', '2 in stock', 'Out of stock'],
    ['', ''],
  ],
])('finds the affixes of %j', (texts, affixes) => {
  expect(findAffixes(texts)).toEqual(affixes);
});

it('splits values at the marks they share, but not titles at a word', () => {
  expect(findParts(['(Ayr, AY)', '(Bath Spa, BA)', '(Ely, CB)'])).toEqual(['(', ', ', ')']);
  expect(findParts(['Saw with teeth', 'Big plane with iron', 'Drill with a bit'])).toBeNull();
});
