/** Turns the fields of a sample into columns: cut, typed, named and ranked. */
import { meanBy, unique } from '../support/collections.ts';
import { truncate } from '../support/strings.ts';
import { typingOf } from './column-types.ts';
import { findAffixes, findParts, rangeOfPart } from './cuts.ts';
import { distinctNames, literalName, shapeName } from './names.ts';
import { isPiece, rawText, type Found } from './read-values.ts';
import type { ColumnRule, Cut, Source } from './rules.ts';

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
}

interface Proposal {
  rule: ColumnRule;
  /** By row, the values joined. */
  texts: string[];
  merit: number;
  /** Useful only to someone who asks for it. */
  spare?: boolean;
}

export const SHOWN_COLUMNS = 25;
const LONGEST_NAME = 40;
const MOST_COLUMNS = 150;
const FACTORS = { link: 0.45, image: 0.5, description: 0.4, part: 0.8, splitWhole: 0.7 };
const COPY_SHARE = 0.9;

function cutText(text: string, cut: Cut): string {
  const range = rangeOfPart(text, cut);
  return range ? text.slice(...range) : '';
}

function textProposals(field: Field, cells: string[][], locale: string | undefined): Proposal[] {
  const { source, merit } = field;
  const values = cells.flat();
  const propose = (cut: Cut | undefined, name: string | undefined, factor: number): Proposal => {
    const parts = cut ? cells.map((texts) => texts.map((text) => cutText(text, cut)).filter(Boolean)) : cells;
    const typing = typingOf(parts.flat(), locale);
    const guess = typing.type === 'date' ? 'date' : shapeName(parts.flat());
    const rule = { name: name ?? (guess === 'text' ? (field.guess ?? guess) : guess), source, cut, ...typing };
    return { rule, texts: parts.map((texts) => texts.join('\n')), merit: merit * factor };
  };
  const affixes = findAffixes(values);
  const [prefix, suffix] = affixes.map(literalName);
  const currency = /\p{Sc}(?=\s?\n)|(?<=\n\s?)\p{Sc}/u.exec(affixes.join('\n'))?.[0];
  const name =
    (/[:：]/.test(affixes[0]) ? prefix : undefined) ?? field.name ?? (currency && 'price') ?? prefix ?? suffix;
  const unit = currency ?? (suffix !== name && !suffix?.includes(' ') ? suffix : undefined);
  const whole = propose(
    affixes.some(Boolean) ? { literals: affixes, part: 0 } : undefined,
    unit ? `${name} (${unit})` : name,
    1,
  );
  if (currency && whole.rule.type === 'number') whole.rule.type = 'money';
  const raw = prefix || suffix ? [{ ...propose(undefined, `${name} as written`, 1), spare: true }] : [];
  const literals = whole.rule.type === 'text' && whole.rule.dayFirst === undefined ? findParts(values) : null;
  if (!literals) return [whole, ...raw];
  const parts = literals.slice(1).map((after, part) => {
    const [before, next] = [literals[part].split(/[-–|,;()]\s/).at(-1)!, after.split(/\s[-–|(]|[,;)]/)[0]].map(
      literalName,
    );
    const isLast = part === literals.length - 2;
    return propose({ literals, part }, before ?? (isLast ? next : undefined) ?? field.name, FACTORS.part);
  });
  const asWritten = raw.length ? [{ ...raw[0], spare: false, merit: merit * FACTORS.splitWhole }] : [whole];
  return [...asWritten, ...parts];
}

function proposalsOf(field: Field, locale: string | undefined): Proposal[] {
  const read = (take: ColumnRule['take']) =>
    field.cells.map((cell) => cell.map((found) => rawText(found, take)).filter(Boolean));
  const plain = (name: string, take: ColumnRule['take'], type: 'url' | 'text', factor: number): Proposal => ({
    rule: { name, source: field.source, take, type },
    texts: read(take).map((texts) => texts.join('\n')),
    merit: field.merit * factor,
  });
  const first = field.cells.find(({ length }) => length)?.[0];
  if (!first) return [];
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
    ? [plain(field.name ?? 'address', undefined, 'url', FACTORS.part)]
    : textProposals(field, cells, locale);
  const { name } = texts[0].rule;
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

/** Useful columns first. Constant ones, copies and those past the first 25 are hidden; empty ones are left out. */
export function columnsOf(fields: Field[], locale: string | undefined): ColumnRule[] {
  const proposals = fields.flatMap((field) => proposalsOf(field, locale)).filter(({ texts }) => texts.some(Boolean));
  const useful: Proposal[] = [];
  const spare: Proposal[] = [];
  for (const proposal of proposals.sort((a, b) => b.merit - a.merit)) {
    const { texts } = proposal;
    const filled = texts.filter(Boolean);
    // The same text in only some rows, such as "Sold out", tells those rows from the rest.
    const isConstant = texts.length > 1 && unique(filled).length === 1 && filled.length > COPY_SHARE * texts.length;
    const isSpare = proposal.spare || isConstant || useful.some((earlier) => isCopy(texts, earlier.texts));
    if (!isSpare) useful.push(proposal);
    else if (!proposal.rule.take) spare.push(proposal);
  }
  const rules = [...useful, ...spare].slice(0, MOST_COLUMNS).map(({ rule }) => rule);
  const shown = Math.min(useful.length || rules.length, SHOWN_COLUMNS);
  return distinctNames(rules.map(({ name }) => truncate(name, LONGEST_NAME))).map((name, index) => ({
    ...rules[index],
    name,
    ...(index >= shown && { hidden: true }),
  }));
}
