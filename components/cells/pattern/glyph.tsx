import type { Item, Look } from './items.ts';

export const GLYPH_HEIGHT = 18;
/** Of the fixed-width font at 11 px. */
const CHARACTER_WIDTH = 6.65;
const PADDING = 6;
/** Between the two lines of a double box. */
const INSET = 2.5;

const INKS: Record<Look, string> = {
  tag: 'fill-ink',
  keyword: 'fill-muted',
  wildcard: 'fill-accent font-semibold',
  variable: 'fill-accent font-semibold',
  contractible: 'fill-accent font-semibold',
  list: 'fill-good font-semibold',
};

type Drawn = Pick<Item, 'look' | 'text'>;

export function textWidth(text: string): number {
  const wide = text.match(/[\u2e80-\ud7ff\uf900-\uffef]/g)?.length ?? 0;
  return (text.length + wide * 0.7) * CHARACTER_WIDTH;
}

export function glyphWidth({ text }: Drawn): number {
  return textWidth(text) + 2 * PADDING;
}

/** A node in the paper's notation, from x = 0 and centred on y = 0. */
export function Glyph({ look, text }: Drawn) {
  const width = glyphWidth({ look, text });
  const box = (inset: number) => ({
    x: inset,
    y: inset - GLYPH_HEIGHT / 2,
    width: width - 2 * inset,
    height: GLYPH_HEIGHT - 2 * inset,
  });
  return (
    <>
      {look === 'wildcard' && <rect {...box(0)} rx={GLYPH_HEIGHT / 2} className="fill-accent-soft" />}
      {look === 'list' && <rect {...box(0)} rx={GLYPH_HEIGHT / 2} className="fill-good-soft" />}
      {(look === 'variable' || look === 'contractible') && <rect {...box(0)} className="fill-surface stroke-accent" />}
      {look === 'contractible' && <rect {...box(INSET)} className="fill-none stroke-accent" />}
      <text x={width / 2} dy="0.34em" textAnchor="middle" fontSize={11} className={`font-mono ${INKS[look]}`}>
        {text}
      </text>
    </>
  );
}

export function InlineGlyph(drawn: Drawn) {
  const [width, height] = [glyphWidth(drawn) + 2, GLYPH_HEIGHT + 2];
  return (
    <svg
      aria-hidden
      width={width}
      height={height}
      viewBox={`-1 ${-height / 2} ${width} ${height}`}
      className="shrink-0"
    >
      <Glyph {...drawn} />
    </svg>
  );
}
