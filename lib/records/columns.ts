/** Turns the fields of a sample into columns: cut, typed, named and ranked. */
import { meanBy, unique } from '../support/collections.ts';
import { truncate } from '../support/strings.ts';
import { distinctNames } from './distinct-names.ts';
import { isPiece, rawText, type Found } from './read-values.ts';
import type { ColumnRule, Source } from './rules.ts';
import { textProposals } from './text-columns.ts';

export interface Field {
  source: Source;
  /** What it found in each row of the sample. */
  cells: Found[][];
  /** What the page calls it. */
  name?: string;
  /** A name for want of a better one. */
  guess?: string;
  /** Fields with more come first. */
  merit: number;
  /** It only announces the next field. */
  isLabel?: boolean;
  /** It takes what the sample did not have, so it is kept although it is empty. */
  isRest?: boolean;
}

export interface Proposal {
  rule: ColumnRule;
  /** Its name without the unit. */
  stem: string;
  /** By row, the values joined. */
  texts: string[];
  merit: number;
  /** Useful only to someone who asks for it. */
  spare?: boolean;
}

/** Past this many, a detail page's columns are mostly its furniture. */
const SURE_COLUMNS = 24;
const LONGEST_NAME = 40;
const MOST_COLUMNS = 150;
const FACTORS = { link: 0.45, image: 0.5, description: 0.4, address: 0.8 };
const COPY_SHARE = 0.9;

function proposalsOf(field: Field, locale: string | undefined): Proposal[] {
  const read = (take: ColumnRule['take']) =>
    field.cells.map((cell) => cell.map((found) => rawText(found, take)).filter(Boolean));
  const plain = (name: string, take: ColumnRule['take'], type: 'url' | 'text', factor: number): Proposal => ({
    rule: { name, source: field.source, take, type },
    stem: name,
    texts: read(take).map((texts) => texts.join('\n')),
    merit: field.merit * factor,
  });
  const first = field.cells.find(({ length }) => length)?.[0];
  if (!first) return field.isRest ? [plain(field.name!, undefined, 'text', 0)] : [];
  if (isPiece(first) && first.kind === 'image') {
    const [address, description] = [
      plain('image', undefined, 'url', FACTORS.image),
      plain('image text', 'alt', 'text', FACTORS.description),
    ];
    return [address, description, plain('image link', 'href', 'url', FACTORS.description)];
  }
  const cells = read(undefined);
  const isAddress = cells.flat().every((text) => /^https?:\/\/\S+$/.test(text));
  const texts = isAddress
    ? [plain(field.name ?? 'address', undefined, 'url', FACTORS.address)]
    : textProposals(field, cells, locale);
  const name = field.name ?? field.guess ?? texts[0].stem;
  return [
    ...texts,
    plain(`${name} link`, 'href', 'url', FACTORS.link),
    plain(`${name} in full`, 'title', 'text', FACTORS.link),
  ];
}

function isCopy(texts: string[], original: string[]): boolean {
  const filled = [...texts.keys()].filter((row) => texts[row]);
  return (
    filled.every((row) => original[row]) && meanBy(filled, (row) => Number(texts[row] === original[row])) >= COPY_SHARE
  );
}

/** A field of a list's records, or a whole value that the page labels. */
const isCertain = ({ source, take, cut }: ColumnRule) =>
  'slot' in source || ('label' in source && !take && (cut?.literals.length ?? 2) === 2);

/** Useful columns first. Constant ones, copies and doubtful ones far down are hidden. */
export function columnsOf(fields: Field[], locale: string | undefined): ColumnRule[] {
  const proposals = fields
    .flatMap((field) =>
      proposalsOf(field, locale).map((proposal) => (field.isLabel ? { ...proposal, spare: true } : proposal)),
    )
    .filter(({ texts, merit }) => merit === 0 || texts.some(Boolean));
  const useful: Proposal[] = [];
  const spare: Proposal[] = [];
  for (const proposal of proposals.sort((a, b) => b.merit - a.merit)) {
    const { texts } = proposal;
    const filled = texts.filter(Boolean);
    // The same text in only some rows, such as "Sold out", tells those rows from the rest.
    const isConstant =
      !filled.length || (texts.length > 1 && unique(filled).length === 1 && filled.length > COPY_SHARE * texts.length);
    const isSpare = proposal.spare || isConstant || useful.some((earlier) => isCopy(texts, earlier.texts));
    const mayVary = isConstant && unique(texts).length === 1 && !proposal.spare;
    if (!isSpare) useful.push(proposal);
    else if (!proposal.rule.take)
      spare.push(mayVary ? { ...proposal, rule: { ...proposal.rule, constant: true } } : proposal);
  }
  const isShown = ({ rule }: Proposal, rank: number) => rank < SURE_COLUMNS || isCertain(rule);
  const shown = useful.length ? useful.filter(isShown) : spare.filter(({ texts }) => texts.some(Boolean));
  const rules = unique([...shown, ...useful, ...spare])
    .slice(0, Math.max(MOST_COLUMNS, shown.length))
    .map(({ rule }) => rule);
  return distinctNames(rules.map(({ name }) => truncate(name, LONGEST_NAME))).map((name, index) => ({
    ...rules[index],
    name,
    ...(index >= shown.length && { hidden: true }),
  }));
}
