import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { computeSpectrum } from '../../lib/frequency/spectrum.ts';
import { Page } from '../../lib/page/page.ts';
import { sumBy } from '../../lib/support/collections.ts';
import { seededRandom } from '../../lib/support/random.ts';
import { varyingColumns } from '../../lib/templates/align.ts';
import { characterClassOf } from '../../lib/templates/character-class.ts';
import {
  findTemplates,
  pagePattern,
  pickOf,
  principalParts,
  recordPattern,
  recordSpans,
} from '../../lib/templates/index.ts';
import { locatePick } from '../../lib/templates/pick.ts';
import { articles, listings, namesIn, namesOf, pagesOf, recordsOn, strays, wordsFrom } from './made-up-sites.ts';

const membersOf = async (pages: Page[], picks?) =>
  (await findTemplates(pages, { picks })).templates.map((template) => namesOf(template.pages));

async function picksAt(pages: Page[], ...frequencies: number[]) {
  const { peaks } = await computeSpectrum(pages, { include: frequencies });
  return peaks
    .filter(({ f }) => frequencies.includes(f))
    .flatMap(principalParts)
    .map(pickOf);
}

describe('automatic templates', () => {
  it('are whole layouts: an optional part splits none, and a site’s result pages are apart', async () => {
    const [stories, lists] = [articles('alpha', 20, 8), listings('alpha', 7)];
    expect(await membersOf(pagesOf(stories, lists))).toEqual([namesIn(stories), namesIn(lists)]);
  });

  it('separate sites with the same page count, and find one on a tenth of the pages', async () => {
    const [alpha, beta] = [articles('alpha', 6), articles('beta', 6)];
    const { templates, unassigned } = await findTemplates(pagesOf(alpha, beta, strays(48)));
    expect(templates.map((template) => namesOf(template.pages))).toEqual([namesIn(alpha), namesIn(beta)]);
    expect(unassigned).toHaveLength(48);
  });

  it('find the one template of a host whose other pages have none', async () => {
    const alpha = articles('alpha', 8);
    const pages = Object.entries({ ...alpha, ...strays(60) }).map(([name, html]) =>
      Page.from(name in alpha ? html : html.replace(/<(link|nav|footer).*?(?=<div|<\/body|<\/head)/gs, ''), {
        name,
        url: `https://uni.example/${name}`,
      }),
    );
    expect(await membersOf(pages)).toEqual([namesIn(alpha)]);
  });

  it('are not made of prose, or of copies of a page', async () => {
    const words = wordsFrom(3);
    const chapters = Array.from({ length: 12 }, (_, index) =>
      Page.from(words(400), { name: `${index}.txt`, kind: 'text' }),
    );
    expect(await membersOf(chapters)).toEqual([]);
    const [html] = Object.values(articles('alpha', 1));
    const copies = ['a', 'b', 'c'].map((name) => Page.from(html, { name, url: `https://a.example/${name}` }));
    expect(await membersOf(copies)).toEqual([]);
  });
});

describe('picks', () => {
  const [alpha, beta] = [articles('alpha', 17, 7), articles('beta', 11)];
  const pages = pagesOf(alpha, beta);

  it('of one site’s peak give exactly that site', async () => {
    expect(await membersOf(pages, await picksAt(pages, 11))).toEqual([namesIn(beta)]);
    expect(await membersOf(pages, [])).toEqual([]);
  });

  it('of an optional part split its template', async () => {
    const templates = await membersOf(pages, await picksAt(pages, 17, 7));
    expect(templates.map((names) => names.length)).toEqual([10, 7]);
    expect(templates[1]).toEqual(namesIn(articles('alpha', 7)));
  });

  it('follow their fragments to another corpus, where the frequency differs', async () => {
    const picks = await picksAt(pages, 11);
    const later = pagesOf(articles('alpha', 11), articles('beta', 25));
    const [template, ...others] = (await findTemplates(later, { picks })).templates;
    expect([namesOf(template.pages), template.picks[0].f, others]).toEqual([namesIn(articles('beta', 25)), 25, []]);
    expect(locatePick(picks[0], (await computeSpectrum(later)).peaks, []).f).toBe(25);
  });
});

describe('records', () => {
  const slices = (page: Page, pick) => recordSpans(page, pick).map(({ start, end }) => page.text.slice(start, end));

  it('have their boundaries and their pattern from a record peak', async () => {
    const pages = pagesOf(listings('alpha', 8));
    const [pick] = await picksAt(pages, sumBy(pages.keys(), recordsOn));
    for (const page of pages) expect(slices(page, pick)).toEqual(page.text.match(/<li .*?<\/li>/g));
    expect(recordPattern(pages, pick).slots.map((slot) => slot.name)).toEqual(['letters', 'text', 'text']);
  });

  it('may be runs of siblings, or lines of plain text', () => {
    const entries = ['a', 'b', 'c'].map((name) => `<dt class="term">${name}</dt><dd>${name}!</dd>`);
    const list = Page.from(`<dl>${entries.join('\n')}\n</dl><p>End`);
    expect(slices(list, { fragments: ['<dt class="term">'] })).toEqual(entries);
    const log = Page.from('Log\n1 sold to Ann\n2 sold to Bo\n', { kind: 'text' });
    expect(slices(log, { fragments: [' sold to '] })).toEqual(['1 sold to Ann', '2 sold to Bo']);
  });

  it('have a boundary when a page has only one', () => {
    const record = '<li class="hit"><b>Only</b><i>Save it</i></li>';
    const fragments = ['<li class="hit"><b>', '</b><i>Save it</i></li>'];
    expect(slices(Page.from(`<ul>${record}</ul>`), { fragments })).toEqual([record]);
  });
});

describe('patterns', () => {
  it('list constants and slots in order, with values that carry their spans', async () => {
    const pages = pagesOf(articles('alpha', 10));
    const { slots, after } = pagePattern(pages, await picksAt(pages, 10));
    expect(slots.map((slot) => slot.name)).toEqual(['text', 'text', 'digits', 'text', 'letters']);
    expect(slots[2]).toMatchObject({ before: '</h1>\n<span class="price">', regex: '[0-9]{3}' });
    const spelled = slots.map(({ before, values: [{ start, end }] }) => before + pages[0].text.slice(start, end));
    expect(spelled.join('') + after).toBe(pages[0].text);
  });

  it('are found in DNA, with its alphabet as the class', async () => {
    const random = seededRandom(2);
    const bases = (length: number) => Array.from({ length }, () => 'ACGT'[Math.floor(random() * 4)]).join('');
    const [one, other] = [bases(60), bases(60)];
    const pages = Array.from({ length: 20 }, (_, index) =>
      Page.from(bases(100 + index) + one + bases(90) + other + bases(120 - index), { name: `${index}`, kind: 'text' }),
    );
    const [template] = (await findTemplates(pages)).templates;
    const { slots } = pagePattern(template.pages, template.picks);
    expect(slots.map(({ before, regex }) => [before, regex])).toEqual([
      ['', '[ACGT]+'],
      [one, '[ACGT]{90}'],
      [other, '[ACGT]+'],
    ]);
  });

  it('generate every text that they were learnt from', () => {
    const piece = fc.constantFrom(
      '<a>',
      '</a>',
      '<b x="1">',
      '<b x="2">',
      'word ',
      'work',
      '\nKey: ',
      '😀',
      '😁',
      '12',
    );
    const text = fc.array(piece, { maxLength: 25 }).map((pieces) => pieces.join(''));
    fc.assert(
      fc.property(fc.array(text, { minLength: 1, maxLength: 4 }), (texts) => {
        const columns = varyingColumns(texts, ['<a>word ']);
        const constantsOf = (source: string, index: number) => {
          const cuts = [0, ...columns.flatMap((column) => [column[index].start, column[index].end]), source.length];
          expect(cuts).toEqual(cuts.toSorted((a, b) => a - b));
          return cuts.flatMap((cut, at) => (at % 2 ? [] : source.slice(cut, cuts[at + 1])));
        };
        const [first, ...others] = texts.map(constantsOf);
        for (const constants of others) expect(constants).toEqual(first);
        expect(first.every((constant) => constant.isWellFormed())).toBe(true);
      }),
    );
  });

  it('have character classes that match all of a slot’s values', () => {
    const value = fc.string({ unit: fc.constantFrom(...'aZ09é日😀 \n-^]\\[./<') });
    fc.assert(
      fc.property(fc.array(value, { minLength: 1 }), (values) => {
        const regex = new RegExp(`^${characterClassOf(values).regex}$`, 'u');
        for (const one of values) expect(one).toMatch(regex);
      }),
    );
  });
});
