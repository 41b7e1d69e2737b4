import { describe, expect, it } from 'vitest';
import { computeSpectrum } from '../../lib/frequency/spectrum.ts';
import { fitZipf } from '../../lib/frequency/zipf.ts';
import { Page } from '../../lib/page/page.ts';
import { sumBy } from '../../lib/support/collections.ts';
import { startsOf } from '../../lib/templates/occurrences.ts';
import { articles, listings, pagesOf, recordsOn, wordsFrom } from '../templates/made-up-sites.ts';

const partsAt = (spectrum, f: number) => spectrum.peaks.find((peak) => peak.f === f)?.parts ?? [];

describe('computeSpectrum', () => {
  it('ranks a page peak first, and tells an optional part and an echo from it', async () => {
    const twice = '<a class="back-to-the-top" href="#top">Back to the top of this page</a>';
    const files = Object.entries(articles('alpha', 23, 9)).map(([name, html]) => [
      name,
      html.replace('<article', `${twice}<article`).replace('<footer', `${twice}<footer`),
    ]);
    const spectrum = await computeSpectrum(pagesOf(Object.fromEntries(files)));
    expect(spectrum.peaks[0].parts[0]).toMatchObject({ f: 23, kind: 'page', pageCount: 23 });
    expect(partsAt(spectrum, 9)[0]).toMatchObject({ kind: 'optional', of: 23, pageCount: 9 });
    expect(partsAt(spectrum, 9)[0].fragments[0]).toContain('Members pay no postage on this one');
    expect(partsAt(spectrum, 46)[0]).toMatchObject({ kind: 'echo', of: 23 });
  });

  it('finds a record peak at the number of records', async () => {
    const records = sumBy(Array(10).keys(), recordsOn);
    const spectrum = await computeSpectrum(pagesOf(listings('alpha', 10)));
    expect(partsAt(spectrum, records)[0]).toMatchObject({ kind: 'record', of: 10, pageCount: 10 });
  });

  it('gives each part a signature that occurs exactly f times, on just its pages', async () => {
    const pages = pagesOf(articles('alpha', 14, 5), listings('alpha', 6), articles('beta', 9));
    const parts = (await computeSpectrum(pages)).peaks.flatMap((peak) => peak.parts);
    expect(parts.length).toBeGreaterThan(4);
    for (const part of parts) {
      for (const piece of part.signature) {
        expect(sumBy(pages, (page) => startsOf(page.text, piece).length)).toBe(part.f);
        const holders = pages.filter((page) => page.text.includes(piece)).map((page) => page.id);
        expect(part.pages.toSorted()).toEqual(holders.sort());
      }
    }
  });

  it('splits the peak of two sites with the same page count', async () => {
    const spectrum = await computeSpectrum(pagesOf(articles('alpha', 15), articles('beta', 15)));
    const layouts = partsAt(spectrum, 15).filter((part) => part.kind === 'page');
    expect(layouts.map((part) => part.pages[0].split('-')[0]).sort()).toEqual(['alpha', 'beta']);
  });

  it('marks the peak of exact copies as such', async () => {
    const text = wordsFrom(1)(200);
    const spectrum = await computeSpectrum(pagesOf({ a: text, b: text, c: text, d: text, e: text }));
    expect(spectrum.peaks[0].parts[0]).toMatchObject({ f: 5, kind: 'duplicate' });
  });

  it('counts a seeded sample past its limit, and says how many pages there were', async () => {
    const pages = pagesOf(articles('alpha', 20));
    const spectrum = await computeSpectrum(pages, { mostBytes: 10 * pages[0].size });
    expect(spectrum.totalPages).toBe(20);
    expect(spectrum.pages).toBeLessThan(12);
    expect(spectrum.peaks[0].f).toBe(spectrum.pages);
    expect(await computeSpectrum(pages, { mostBytes: 10 * pages[0].size })).toEqual(spectrum);
  });

  it('has nothing to say of no pages or empty ones', async () => {
    for (const pages of [[], [Page.from('')]])
      expect(await computeSpectrum(pages)).toMatchObject({ points: [], peaks: [], zipf: null });
  });
});

it('fitZipf recovers a power law, and a spike lowers its r²', () => {
  const law = Array.from({ length: 50 }, (_, index): [number, number] => [index + 1, 1e6 / (index + 1) ** 2]);
  const fit = fitZipf(law);
  expect([fit.a, fit.b, fit.r2]).toEqual([expect.closeTo(2), expect.closeTo(6), expect.closeTo(1)]);
  expect(fitZipf(law.with(19, [20, 1e6])).r2).toBeLessThan(0.95);
});
