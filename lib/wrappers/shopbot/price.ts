/** ShopBot's one piece of knowledge: which amount in a line is the price to pay. */
import type { Range, TokenRow } from '../learning/token-row.ts';
import { isLink, type Line } from './lines.ts';

const CURRENCY = String.raw`(?:\b(?:US|CA|AU|NZ|HK|[ACRS]))?\p{Sc}|\b(?:USD|EUR|GBP|CHF|JPY|CAD|AUD|SEK|NOK|DKK|PLN|INR|kr)\b|zł`;
const FIGURES = String.raw`\d+(?:(?:[.,'’]|\s(?=\d{3}(?!\d)))\d+)*`;
const AMOUNT = new RegExp(`(?:${CURRENCY})\\s?${FIGURES}|${FIGURES}\\s?(?:[円元]|(?:${CURRENCY})(?!\\d))`, 'gu');
const OTHER_BEFORE =
  /(?:\b(?:was|rrp|msrp|list(?: price)?|retail|regular(?: price)?|save|saving|over|shipping|delivery|postage)|定価|送料)[\s:：.]{0,3}$/i;
const OTHER_AFTER = /^\s?(?:off|shipping|delivery|postage|p&p)\b(?!\s?:)/i;
const STRUCK = /^<(?:s|del|strike)>$|class=\S*(?<![a-z])(?:old|was|strike|rrp)/i;
/** How many characters beside an amount can say what it is. */
const NEARBY = 20;

/** The first amount of money that is not struck out, a former price, a saving or the postage. */
export function priceIn({ row, slots }: Line): Range | undefined {
  let text = '';
  const tokenAt: number[] = [];
  for (const [slot, { from, to }] of slots) {
    if (isLink(slot) || isStruck(row, from)) continue;
    for (let at = from; at < to; at++) {
      const { classes, markup, start } = row.tokens[at];
      if (markup) continue;
      const isJoined = at > from && row.tokens[at - 1].end === start;
      text += `${isJoined ? '' : ' '}${classes[0].slice(1, -1)}`;
      while (tokenAt.length < text.length) tokenAt.push(at);
    }
  }
  for (const { 0: amount, index } of text.matchAll(AMOUNT)) {
    const end = index + amount.length;
    const [before, after] = [text.slice(Math.max(0, index - NEARBY), index), text.slice(end, end + NEARBY)];
    const namesNextAmount = /^[\p{L}&\s]*\p{Sc}\s?\d/u.test(after);
    if (OTHER_BEFORE.test(before) || (OTHER_AFTER.test(after) && !namesNextAmount)) continue;
    return { from: tokenAt[index], to: tokenAt[end - 1] + 1 };
  }
  return undefined;
}

/** Whether one of the tags that open just before this text strikes it out. */
function isStruck({ tokens }: TokenRow, from: number): boolean {
  for (let at = from - 1; tokens[at]?.classes.includes('StartTag'); at--) {
    if (tokens[at].classes.some((name) => STRUCK.test(name))) return true;
  }
  return false;
}
