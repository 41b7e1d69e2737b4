/** What a page is about. Its subject is a key of everything on it, as if it were the outermost heading. */
import type { Value } from '../page/span.ts';
import { maxBy } from '../support/collections.ts';
import { foldText } from '../support/strings.ts';
import { BY_DOMAIN, type ClaimedLine } from './classify.ts';
import { JAPANESE, WordList, type Matcher } from './matchers.ts';
import { isAccountOf, isSamePerson } from './people.ts';
import { TOP_LINES } from './weights.ts';
import { ROLES } from './word-lists.ts';

export interface Subject extends Value {
  matcher: Matcher;
}

const SHORT_LINE = 60;
/** A name needs this much evidence, such as a place in the title and a known given name. */
const ENOUGH = 4;
const PERSONAL = /professor|\bph\.? ?d\b|\bI am\b|\bmy\b/i;
const roles = new WordList(ROLES);

/** `title` is the title element's line; `accounts` are the user names in the page's addresses. */
export function subjectOf(
  title: ClaimedLine | undefined,
  body: ClaimedLine[],
  people: Matcher | undefined,
  accounts: string[],
): Subject | undefined {
  const firstHeading =
    body.find(({ reader }) => reader.line.heading === 1) ?? body.find(({ reader }) => reader.line.heading);
  const thing = thingNamedBy(title, firstHeading);
  const person = people && personOf(title, body, people, accounts);
  return person && (person.isProminent || !thing) ? person.subject : thing;
}

/** A project or an organisation that the main heading, or else the title, names. */
function thingNamedBy(title: ClaimedLine | undefined, heading: ClaimedLine | undefined): Subject | undefined {
  for (const { reader, claims } of [heading, title].filter((line) => line !== undefined)) {
    const claim = claims.find(({ matcher, reason }) => matcher.kind === 'names' && reason !== BY_DOMAIN);
    if (
      !claim ||
      2 * (claim.to - claim.from) < reader.line.text.replace(/home ?page|welcome to|のホームページ|:.*/gi, '').length
    )
      continue;
    // A banner over every page of a site is not in each one's title.
    if (!title || foldText(title.reader.line.text).includes(foldText(reader.textAt(claim)).split(' ')[0]))
      return { ...reader.line.slice(claim.from, claim.to), matcher: claim.matcher };
  }
  return undefined;
}

function personOf(title: ClaimedLine | undefined, body: ClaimedLine[], matcher: Matcher, accounts: string[]) {
  const titleText = title?.reader.line.text ?? '';
  const titleWords = new Set(foldText(titleText).split(/['’]s\b|[\s,:;()|]+/));
  const isPersonal = body.some(({ reader }) => PERSONAL.test(reader.line.text));
  const lowerCaseWords = new Set(
    body.flatMap(({ reader }) => reader.line.text.match(/(?<![^ ])[a-z]{3,}(?=[ ,]|$)/g) ?? []),
  );
  const lines = [
    ...body.filter(({ reader }, index) => index < TOP_LINES || reader.line.heading === 1).slice(0, 2 * TOP_LINES),
    ...(title ? [title] : []),
  ];

  const candidates = lines.flatMap((claimed, index) => {
    const { reader, claims } = claimed;
    const { text, heading, bold, opensItem } = reader.line;
    const isTitle = claimed === title;
    const names = [...reader.people(matcher), ...spacedJapaneseName(text)];
    return names
      .filter(
        ({ from, to }) =>
          !claims.some(
            (claim) =>
              claim.matcher.kind === 'names' && claim.reason !== BY_DOMAIN && claim.from < to && from < claim.to,
          ),
      )
      .map(({ from, to, evidence }) => {
        const name = text.slice(from, to);
        const words = foldText(name).split(' ');
        const inTitle = JAPANESE.test(name)
          ? titleText.replaceAll(' ', '').includes(words.join(''))
          : [words[0], words[words.length - 1]].some((word) => word.length > 2 && titleWords.has(word));
        const besideRole = lines
          .slice(index, index + 3)
          .some((near) => roles.has(near.reader.line.text.slice(0, SHORT_LINE)));
        const isUnusual = !words.some((word) => lowerCaseWords.has(word));
        const signs = [
          evidence !== undefined,
          /\b\p{Lu}\. ?\p{Lu}/u.test(name),
          accounts.some((account) => isAccountOf(account, name)),
          (besideRole || (isPersonal && reader.hasRareWord({ from, to }))) && isUnusual,
          /^['’]s? |^ ?の(?:ホーム)?ページ/.test(text.slice(to)) ||
            (inTitle && /home ?page/i.test(titleText) && isUnusual),
        ].filter(Boolean).length;
        const standsAlone =
          text.length <= SHORT_LINE &&
          !opensItem &&
          !/[:：]/.test(text.slice(0, from).replace(/^(?:name|氏名|名前)./i, ''));
        const place = isTitle
          ? 3
          : 2.5 * Number(inTitle) +
            (standsAlone ? (heading ? 2 : bold || !index ? 1.5 : 0.75) : 0) -
            index / (2 * TOP_LINES);
        const score = signs ? place + Math.min(signs, 2) + (isTitle || heading || !index ? 0.5 : 0) : 0;
        return {
          subject: { ...reader.line.slice(from, to), matcher },
          score,
          isTitle,
          isProminent: inTitle || (heading > 0 && standsAlone),
        };
      });
  });

  const best = maxBy(candidates, ({ score }) => score);
  if (!best || best.score < ENOUGH) return undefined;
  // The page shows the fuller form, and only what it shows can be pointed at.
  const shown = best.isTitle
    ? candidates.find(({ isTitle, subject }) => !isTitle && isSamePerson(subject.text, best.subject.text))
    : undefined;
  return { ...best, subject: (shown ?? best).subject };
}

/** A line that is just two short words with a space, as a Japanese name is written, known to the tagger or not. */
function spacedJapaneseName(text: string): { from: number; to: number; evidence?: string }[] {
  const name = /^\p{sc=Han}{1,3} [\p{sc=Han}\p{sc=Hiragana}]{1,3}?(?=$| ?[（(]| ?のホーム| ?のページ)/u.exec(text)?.[0];
  return name && !roles.has(name) ? [{ from: 0, to: name.length }] : [];
}
