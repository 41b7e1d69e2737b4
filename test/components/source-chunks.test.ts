import fc from 'fast-check';
import { expect, test } from 'vitest';
import { piecesOf, splitSource } from '../../components/page-view/source-chunks.ts';

test('chunks and their pieces give back the source, in whole characters', () => {
  const part = fc.constantFrom('<p a="b">', '\n', ' ', 'x'.repeat(333), '😀'.repeat(200));
  fc.assert(
    fc.property(fc.array(part, { maxLength: 20 }), fc.nat(900), (parts, start) => {
      const text = parts.join('');
      const drawn = splitSource(text).map((chunk) => {
        expect(text.slice(chunk.start, chunk.end).isWellFormed()).toBe(true);
        const pieces = piecesOf(text, chunk, [{ start, end: start + 400 }]);
        for (const piece of pieces)
          expect(Boolean(piece.highlight)).toBe(piece.start >= start && piece.start < start + 400);
        return (chunk.line > 1 ? '\n' : '') + pieces.map((piece) => text.slice(piece.start, piece.end)).join('');
      });
      expect(drawn.join('')).toBe(text.replace(/\n$/, ''));
    }),
  );
});
