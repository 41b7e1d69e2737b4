/** The columns that a field's text gives: the value without its fixed words, and its parts if it has any. */
import { meanBy } from '../support/collections.ts';
import { typingOf } from './column-types.ts';
import type { Field, Proposal } from './columns.ts';
import { findAffixes, findParts, rangeOfPart } from './cuts.ts';
import { literalName, shapeName } from './names.ts';
import type { Cut } from './rules.ts';

/** Of the field's merit. The parts of a list's line are its fields; a detail page has better ones to show first. */
const PART_FACTORS = { list: 0.8, page: 0.4 };
const CURRENCY_BESIDE_VALUE = /\p{Sc}(?=\s?\n)|(?<=\n\s?)\p{Sc}/u;

function cutText(text: string, cut: Cut): string {
  const range = rangeOfPart(text, cut);
  return range ? text.slice(...range) : '';
}

/** What the fixed text on either side calls a value: "size" and "bytes" of "size 6,828 bytes". */
function captionsOf(before: string, after: string) {
  const currency = CURRENCY_BESIDE_VALUE.exec(`${before}\n${after}`)?.[0];
  const caption = literalName(before.split(/(?:^|\s)[-–|]\s|[,;)]\s/).at(-1)!);
  const unit = literalName(after.split(/\s[-–|(]|[,;)]/)[0]);
  return {
    caption,
    isLabel: /[:：]/.test(before),
    currency,
    unit: unit && !/[:：]/.test(after) && !/^\p{Lu}{3}$/u.test(unit) ? unit : undefined,
  };
}

export function textProposals(field: Field, cells: string[][], locale: string | undefined): Proposal[] {
  const { source, merit } = field;
  const propose = (cut: Cut | undefined, fallback: string | undefined): Proposal => {
    const parts = cut ? cells.map((texts) => texts.map((text) => cutText(text, cut)).filter(Boolean)) : cells;
    const { caption, isLabel, currency, unit } = captionsOf(
      cut?.literals[cut.part] ?? '',
      cut?.literals[cut.part + 1] ?? '',
    );
    const isPart = cut !== undefined && cut.literals.length > 2;
    const typing = typingOf(parts.flat(), locale);
    const guess = shapeName(parts.flat());
    const given =
      ((isLabel || isPart) && caption) || (isPart && unit) || fallback || (currency && 'price') || caption || unit;
    const name = given || (guess === 'text' && !isPart ? (field.guess ?? guess) : guess);
    const measure = currency ?? (unit === name || unit?.includes(' ') ? undefined : unit);
    const type = currency && typing.type === 'number' ? 'money' : typing.type;
    const rule = { name: measure ? `${name} (${measure})` : name, source, cut, ...typing, type };
    return { rule, stem: name, texts: parts.map((texts) => texts.join('\n')), merit };
  };
  const values = cells.flat();
  const affixes = findAffixes(values);
  const whole = propose(affixes.some(Boolean) ? { literals: affixes, part: 0 } : undefined, field.name);
  const asWritten = { ...propose(undefined, `${whole.stem} as written`), spare: true };
  const hasWordsCut = affixes.some(literalName);
  const literals = whole.rule.type === 'text' && whole.rule.dayFirst === undefined ? findParts(values) : null;
  if (!literals) return hasWordsCut ? [whole, asWritten] : [whole];
  const factor = 'slot' in source ? PART_FACTORS.list : PART_FACTORS.page;
  const stem = field.name ?? field.guess;
  const parts = literals
    .slice(1)
    .map((_, part) => ({ ...propose({ literals, part }, stem && `${stem} part ${part + 1}`), merit: merit * factor }));
  // "Of Seattle - Elected 1980" says nothing beyond its parts, as long as every value has them.
  const isSpent =
    'slot' in source &&
    literals.some(literalName) &&
    meanBy(values, (text) => Number(cutText(text, { literals, part: 0 }) !== '')) === 1;
  if (isSpent) return [...parts.map((part) => ({ ...part, merit })), asWritten];
  return hasWordsCut ? [whole, ...parts, asWritten] : [whole, ...parts];
}
