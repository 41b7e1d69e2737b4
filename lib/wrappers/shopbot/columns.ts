/** The columns of the product lines, and their names. */
import { overlaps } from '../../page/span.ts';
import { countAll, maxBy, sumBy } from '../../support/collections.ts';
import { valuesOf } from '../field-values.ts';
import type { Example } from '../method.ts';
import { readColumn } from './extract.ts';
import { isLink, type Line } from './lines.ts';
import { priceIn } from './price.ts';
import type { Column } from './rules.ts';

type SlotColumn = Extract<Column, { slot: string }>;

const PRICE: Column = { name: 'price', price: true };
const LEAST_FILLED = 0.15;
/** A column or the price counts as usual in a shop if this share of the lines has it. */
const USUAL = 0.5;
/** Fewer different values than this may share a word by chance. */
const FEWEST_FOR_AFFIXES = 3;
const LONGEST_NAME = 80;
const LINK_TEXT_WORTH = 3;

function slotColumns(lines: Line[]): SlotColumn[] {
  const counts = countAll(lines.flatMap(({ slots }) => [...slots.keys()]));
  const slots = [...counts].filter(([, count]) => count >= LEAST_FILLED * lines.length).map(([slot]) => slot);
  return slots.map((slot) => {
    const words = lines.flatMap(({ row, slots: pieces }) => {
      const piece = pieces.get(slot);
      return piece ? [row.tokens.slice(piece.from, piece.to).map(({ classes }) => classes[0])] : [];
    });
    const hasAffixes = !isLink(slot) && new Set(words.map(String)).size >= FEWEST_FOR_AFFIXES;
    const prefix = hasAffixes ? sharedStart(words) : [];
    const suffix = hasAffixes ? sharedStart(words.map((some) => some.toReversed())).reverse() : [];
    return { name: slot, slot, prefix, suffix };
  });
}

function sharedStart([first, ...others]: string[][]): string[] {
  const length = first.findIndex((word, index) => others.some((words) => words[index] !== word));
  return first.slice(0, Math.max(0, length));
}

/** `product`, `price` and `link` are named alike in every shop, so that several shops make one table. */
export function guessedColumns(lines: Line[]): Column[] {
  const prices = lines.map(priceIn);
  const hasPrices = prices.filter(Boolean).length >= USUAL * lines.length;
  const textsOf = ({ slot }: SlotColumn) => new Set(lines.flatMap(({ slots }) => slots.get(slot)?.text ?? []));
  const isPartOfPrice = ({ slot }: SlotColumn) => {
    const parts = lines.filter(({ slots }, index) => {
      const [piece, price] = [slots.get(slot), prices[index]];
      return (
        piece &&
        price &&
        price.from < piece.to &&
        piece.from < price.to &&
        piece.to - piece.from <= 2 * (price.to - price.from)
      );
    });
    return hasPrices && parts.length >= USUAL * lines.filter(({ slots }) => slots.has(slot)).length;
  };
  const saysSomething = (column: SlotColumn) =>
    [...textsOf(column)].filter((text) => /[\p{L}\p{N}]/u.test(text.replace(/&#?\w+;/g, ''))).length > 1;
  const varying = slotColumns(lines).filter((column) => saysSomething(column) && !isPartOfPrice(column));
  const texts = varying.filter(({ slot }) => !isLink(slot));
  const nameliness = (column: SlotColumn) =>
    (sumBy(textsOf(column), (text) => Math.sqrt(text.length > LONGEST_NAME ? 1 : text.replace(/\P{L}/gu, '').length)) *
      (column.slot.startsWith('<a>') ? LINK_TEXT_WORTH : 1)) /
    (1 + texts.indexOf(column));
  const product = maxBy(texts, nameliness);
  const link = varying.find(({ slot }) => isLink(slot));
  return [
    ...(product ? [{ ...product, name: 'product' }] : []),
    ...(hasPrices ? [PRICE] : []),
    ...(link ? [{ ...link, name: 'link' }] : []),
    ...texts
      .filter((column) => column !== product)
      .map((column, index) => ({ ...column, name: `detail ${index + 1}` })),
  ];
}

/** Each field takes the column that gives most of its labelled values. The labels change nothing else. */
export function labelledColumns(lines: Line[], fields: string[], examples: Example[]): Column[] {
  const slots = slotColumns(lines);
  const untrimmed = slots.map((column) => ({ ...column, prefix: [], suffix: [] }));
  const candidates = [PRICE, ...slots, ...untrimmed].map((column) => ({
    column,
    byPage: examples.map(({ page }) =>
      lines.flatMap((line) => (line.row.page === page && readColumn(column, line)) || []),
    ),
  }));
  return fields.flatMap((name) => {
    const labelled = examples.map(({ records }) => records.flatMap((record) => valuesOf(record, name)));
    const agreement = ({ byPage }: (typeof candidates)[number]) =>
      sumBy(byPage.entries(), ([index, values]) => {
        const texts = new Set(values.map(({ text }) => text));
        return sumBy(labelled[index], (label) =>
          texts.has(label.text) ? 1 : values.some((value) => overlaps(value, label)) ? 0.5 : 0,
        );
      });
    const best = maxBy(candidates, agreement);
    return best && agreement(best) > 0 ? [{ ...best.column, name }] : [];
  });
}
