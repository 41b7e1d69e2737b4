import fc from 'fast-check';
import { expect, it } from 'vitest';
import { fitAlternation, markedBy } from '../../lib/frequency/alternation.ts';
import { countAll, sumBy } from '../../lib/support/collections.ts';
import { articles } from '../templates/made-up-sites.ts';

function marksAt(texts: string[], n: number, a: number): boolean[][] {
  const gramsOf = (text: string) =>
    [...text].map((_, at, all) => all.slice(at, at + n)).filter((gram) => gram.length === n);
  const counts = countAll(texts.flatMap(gramsOf).map((gram) => gram.join('')));
  const falling = [...counts.values()].sort((x, y) => y - x);
  const least = Math.max(2, falling[Math.ceil((falling.length * a) / 100) - 1]);
  return texts.map((text) => {
    const marks = [...text].map(() => false);
    gramsOf(text).forEach((gram, at) => counts.get(gram.join('')) >= least && marks.fill(true, at, at + n));
    return marks;
  });
}

const alternationsAt = (texts: string[], n: number, a: number) =>
  sumBy(marksAt(texts, n, a), (marks) => marks.filter((mark, at) => at > 0 && mark !== marks[at - 1]).length);

it('descends from (1, 1) by the definition, and stops where neither step lowers the count', () => {
  const text = fc.string({ unit: fc.constantFrom('a', 'b', 'c', '😀'), maxLength: 60, size: 'max' });
  fc.assert(
    fc.property(fc.array(text, { maxLength: 4 }), (texts) => {
      const alternation = fitAlternation(texts);
      expect(alternation.path[0]).toMatchObject({ n: 1, a: 1 });
      alternation.path.forEach(({ n, a, alternations }, step) => {
        expect(alternations).toBe(alternationsAt(texts, n, a));
        const best = Math.min(alternationsAt(texts, n + 1, a), alternationsAt(texts, n, a + 1));
        expect(alternation.path[step + 1]?.alternations).toBe(best < alternations ? best : undefined);
      });
      const { n, a } = alternation.path.at(-1);
      marksAt(texts, n, a).forEach((marks, index) => {
        const marked = markedBy(alternation, texts[index]).map(({ start, end }) => texts[index].slice(start, end));
        expect(marked.join('')).toBe([...texts[index]].filter((_, at) => marks[at]).join(''));
      });
    }),
    { numRuns: 60 },
  );
});

it('marks a site’s frame and not its text', () => {
  const texts = Object.values(articles('alpha', 20));
  const marked = markedBy(fitAlternation(texts), texts[0]).map(({ start, end }) => texts[0].slice(start, end));
  expect(marked.join('')).toContain('Published by alpha');
  expect(marked.join('')).not.toContain(/<p>.{20}(.{20})/.exec(texts[0])[1]);
});
