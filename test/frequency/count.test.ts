import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { planRounds, BUCKETS } from '../../lib/frequency/buckets.ts';
import { countSubstrings } from '../../lib/frequency/count.ts';
import { Page } from '../../lib/page/page.ts';
import { countAll } from '../../lib/support/collections.ts';
import { seededRandom } from '../../lib/support/random.ts';
import { wordsFrom } from '../templates/made-up-sites.ts';

function bruteForce(texts: string[], maxLength: number) {
  const substrings = texts.flatMap((text) => {
    const characters = [...text];
    return characters.flatMap((_, start) =>
      Array.from({ length: Math.min(maxLength, characters.length - start) }, (_, extra) =>
        characters.slice(start, start + extra + 1).join(''),
      ),
    );
  });
  return countAll(countAll(substrings).values());
}

async function counted(texts: string[], maxLength: number, threads = 1) {
  const pages = texts.map((text) => Page.from(text, { kind: 'text' }));
  return (await countSubstrings(pages, { maxLength, threads })).distinct;
}

// Characters of each UTF-8 length, some with the bytes that pad pages and some that differ in one byte only.
const character = fc.constantFrom('a', 'b', '\0', 'À', 'Ā', 'é', '　', '⠀', 'あ', '😀', '😁', '𐀀');

describe('countSubstrings', () => {
  it('equals a brute-force count on pages made of shared pieces', async () => {
    const pieces = fc.array(fc.string({ unit: character, maxLength: 25, size: 'max' }), { minLength: 4, maxLength: 4 });
    const layouts = fc.array(fc.array(fc.nat(3), { maxLength: 8 }), { maxLength: 6 });
    await fc.assert(
      fc.asyncProperty(pieces, layouts, fc.integer({ min: 1, max: 32 }), async (parts, pages, maxLength) => {
        const texts = pages.map((page) => page.map((part) => parts[part]).join(''));
        expect(await counted(texts, maxLength)).toEqual(bruteForce(texts, maxLength));
      }),
      { numRuns: 120 },
    );
  });

  it('counts overlaps in runs, and nothing across the ends of pages', async () => {
    const texts = ['a'.repeat(300), 'ab'.repeat(200), '', 'a', '𠮷野家😀'.repeat(30), ...Array(25).fill('ab')];
    expect(await counted(texts, 30)).toEqual(bruteForce(texts, 30));
  });

  it('gives the same counts on any number of threads', async () => {
    const random = seededRandom(3);
    const bases = (length: number) => Array.from({ length }, () => 'ACGTé'[Math.floor(random() * 5)]).join('');
    const shared = bases(80);
    const texts = Array.from({ length: 20 }, () => bases(200) + shared + bases(100));
    const expected = bruteForce(texts, 12);
    expect(await counted(texts, 12, 1)).toEqual(expected);
    expect(await counted(texts, 12, 3)).toEqual(expected);
  });

  it('equals a brute-force count where thousands of windows share their ends', async () => {
    const random = seededRandom(8);
    const noise = (length: number) => Array.from({ length }, () => 'abé😀'[Math.floor(random() * 4)]).join('');
    const texts = Array.from({ length: 700 }, () => `${noise(7)}<${'-'.repeat(random() < 0.9 ? 14 : 9)}>`);
    expect(await counted(texts, 30)).toEqual(bruteForce(texts, 30));
  });

  it('scales with the number of copies on a corpus large enough to be folded in two parts', async () => {
    const text = wordsFrom(4)(700);
    const copies = 1200;
    const expected = new Map([...bruteForce([text], 9)].map(([f, V]) => [f * copies, V]));
    expect(text.length * copies).toBeGreaterThan(4.5e6);
    expect(await counted(Array(copies).fill(text), 9, 2)).toEqual(expected);
  });

  it('stops when cancelled', async () => {
    const signal = AbortSignal.abort();
    await expect(countSubstrings([Page.from('abc')], { maxLength: 3, signal })).rejects.toThrow(/abort/i);
  });
});

it('deals each bucket in one round, and keeps rounds within their size where a bucket allows', () => {
  const sizes = (entries: number[]) => Int32Array.from({ length: BUCKETS }, (_, id) => entries[id] ?? 0);
  const rounds = planRounds([sizes([2, 0, 3, 9]), sizes([1, 0, 1, 9])], 8);
  expect(rounds.map((round) => round.size)).toEqual([7, 18]);
  expect(rounds[0].cursors.map((cursors) => [...cursors.subarray(0, 4)])).toEqual([
    [0, -1, 3, -1],
    [2, -1, 6, -1],
  ]);
});
