/** How strongly a mention says that a unit belongs to its keys. One that is not above zero makes no link. */
import { BY_DOMAIN, type Claim, type ClaimedLine } from './classify.ts';
import { abbreviates, ownerLabels } from './domains.ts';
import { JAPANESE, type Range } from './matchers.ts';
import { nearTitles } from './scopes.ts';

const WEIGHT = { plain: 1, preferred: 1, ownLine: 1, top: 1, ownDomain: 3, bareName: 0.1 };
/** The weight of an address that is made from its owner's name, which leaves no doubt. */
export const OWN_ACCOUNT = 10;
export const TOP_LINES = 12;
const LONGEST_TELLING_TITLE = 60;
const PAST_YEARS = /\b(?:19|20)\d\d ?(?:-|–|to) ?(?:19|20)?\d\d\b(?!-)/;
/** What may part a word to avoid from a preferred one that it governs: "was an assistant professor". */
const GOVERNED_GAP = /^(?: (?!and\b)[\w-]+){0,3} $/;

/** What the nearest telling word in the mention's sentence says. `current` is a preferred word after it: "1993 to present". */
function verdictOn({ reader }: ClaimedLine, { from, to, matcher }: Claim): 'for' | 'against' | 'current' | undefined {
  const sentence = reader.sentenceAt(from);
  const [before, after] = [
    reader.textAt({ from: sentence.from, to: from }),
    reader.textAt({ from: to, to: sentence.to }),
  ];
  const [against, inFavour] = [matcher.avoid, matcher.prefer].map((words): Range | undefined =>
    words.ranges(before).at(-1),
  );
  if (matcher.domains.length && /\d{4} ?(?:-|–|to) ?(?:present|date|now|$)/i.test(after)) return 'current';
  if (matcher.domains.length && PAST_YEARS.test(before + after)) return 'against';
  // Japanese puts its verb last.
  const later = matcher.avoid.ranges(after).at(0);
  if (later && JAPANESE.test(after) && !matcher.prefer.has(after.slice(0, later.from))) return 'against';
  if (
    against &&
    (!inFavour || inFavour.from < against.from || GOVERNED_GAP.test(before.slice(against.to, inFavour.from)))
  )
    return 'against';
  if (inFavour) return 'for';
  return later && later.from <= ' ('.length ? 'against' : undefined;
}

/** A line such as "Ph.D. (1983)" speaks of the name that starts the next. */
function continuesAvoided(above: ClaimedLine | undefined, { reader }: ClaimedLine, { from, matcher }: Claim): boolean {
  if (
    !above ||
    !matcher.domains.length ||
    above.reader.line.paragraph !== reader.line.paragraph ||
    from > 'The '.length
  )
    return false;
  const { text } = above.reader.line;
  return (
    matcher.avoid.has(text) &&
    /\d{4}/.test(text) &&
    !matcher.prefer.has(text) &&
    !above.claims.some((claim) => claim.matcher === matcher)
  );
}

export function weightOf(lines: ClaimedLine[], lineNumber: number, claim: Claim, hosts: string[]): number {
  const claimed = lines[lineNumber];
  const { line } = claimed.reader;
  const { matcher, reason } = claim;
  const verdict = verdictOn(claimed, claim);
  if (verdict === 'against' || continuesAvoided(lines[lineNumber - 1], claimed, claim)) return 0;

  const name = claimed.reader.textAt(claim);
  const labels = ownerLabels(hosts, matcher.domains);
  const isOwnDomain = labels.some((label) => abbreviates(label, name));
  const isAvoided = (title: string) =>
    title.length <= LONGEST_TELLING_TITLE && matcher.avoid.has(title) && !matcher.prefer.has(title);
  const overrules = verdict === 'current' || (verdict === 'for' && (isOwnDomain || !labels.length));
  if (!overrules && nearTitles(line).some(({ text }) => isAvoided(text))) return 0;
  if (reason === BY_DOMAIN) return WEIGHT.bareName;

  const support =
    (verdict ? WEIGHT.preferred : 0) +
    (2 * name.length > line.text.length && !line.opensItem ? WEIGHT.ownLine : 0) +
    (lineNumber < TOP_LINES ? WEIGHT.top : 0) +
    (isOwnDomain ? WEIGHT.ownDomain : 0);
  // The page's domain is another's, so a passing mention is not enough.
  return labels.length && !support ? 0 : WEIGHT.plain + support;
}
