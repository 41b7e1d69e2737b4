/** The shape of people's names, and when two spellings or an address are one person's. */
import { foldText } from '../support/strings.ts';
import { JAPANESE, rangesOf, type Matcher, type Range } from './matchers.ts';
import type { Word } from './words.ts';

const NAME_WORD = String.raw`(?:\p{Lu}\.(?:-\p{Lu}\.)?|\p{Lu}[\p{L}]*(?:[-'’]\p{L}{2,})*)`;
const BETWEEN = String.raw`(?: (?:van|von|de|der|den|del|di|da|la|le|bin|[("“]\p{Lu}\p{L}+[)"”]))*(?: |(?<=\.))`;
const NAME_RUN = new RegExp(
  String.raw`(?<![\p{L}\p{N}])${NAME_WORD}(?:${BETWEEN}${NAME_WORD}){1,4}(?![\p{L}\p{N}@])`,
  'gu',
);
const TWO_CAPITALS = /\p{Lu}\S*[ .](?:\p{Ll}{2,3} )*[("“]?\p{Lu}/u;
const HONORIFIC = /\b(?:Dr|Prof|Profs|Professor|Mr|Mrs|Ms)\.? ?$/i;
const LONGEST_HONORIFIC = 12;
const MOST_FULL_WORDS = 4;

export interface PersonName extends Range {
  /** What, beyond its shape, says that it is a person's. */
  evidence?: string;
}

/** The parts of a name, folded, without initials' stops, accents or a nickname. */
function partsOf(name: string): string[] {
  const plain = foldText(name).replace(/[("“].*?[)"”]/, '');
  return plain
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '')
    .split(/[ .]+/)
    .filter(Boolean);
}

function westernNames(text: string, matcher: Matcher): PersonName[] {
  if (!TWO_CAPITALS.test(text)) return [];
  let masked = text;
  for (const { from, to } of matcher.except.ranges(text))
    masked = masked.slice(0, from) + '|'.repeat(to - from) + masked.slice(to);
  return rangesOf(NAME_RUN, masked).flatMap(({ from, to }) => {
    const name = text.slice(from, to).replace(/(?: \p{Lu}\.?)+$/u, '');
    const parts = partsOf(name);
    if (JAPANESE.test(name) || parts.length < 2 || parts.filter((part) => part.length > 1).length > MOST_FULL_WORDS)
      return [];
    const known = matcher.words.first(name);
    const honorific = HONORIFIC.exec(text.slice(Math.max(0, from - LONGEST_HONORIFIC), from))?.[0].trim();
    const isInLongerName =
      /^ \|/.test(masked.slice(to, to + 2)) && /^ (?!Home|Page|Jr)\p{Lu}/u.test(text.slice(to, to + 6));
    const evidence = honorific
      ? `follows “${honorific}”`
      : known && name.startsWith(known) && !isInLongerName
        ? `contains “${known}”`
        : undefined;
    return { from, to: from + name.length, evidence };
  });
}

function japaneseNames(text: string, words: Word[]): PersonName[] {
  return words.flatMap((family, index) => {
    if (family.role !== 'personal-name') return [];
    const given = words.at(index + 1);
    if (!given || !/^ ?$/.test(text.slice(family.to, given.from))) return [];
    return given.role === 'personal-name'
      ? { from: family.from, to: given.to, evidence: 'is a family name and a given name' }
      : [];
  });
}

/** Everything in a line that is shaped like a person's name. */
export function personNames(text: string, words: Word[], matcher: Matcher): PersonName[] {
  const listed = (JAPANESE.test(text) ? matcher.words.ranges(text) : []).filter(({ from, to }) =>
    JAPANESE.test(text.slice(from, to)),
  );
  return [
    ...westernNames(text, matcher),
    ...japaneseNames(text, words),
    ...listed.map((range) => ({ ...range, evidence: 'is a listed name' })),
  ];
}

/** The same with or without middle names. */
export function personKey(name: string): string {
  const parts = partsOf(name);
  return JAPANESE.test(name) ? parts.join('') : [parts[0], ...parts.slice(1).slice(-1)].join(' ');
}

/** Whether two names on one page are one person's: "Dan Hale", "D. Hale" and "Daniel P. Hale". */
export function isSamePerson(one: string, other: string): boolean {
  if (JAPANESE.test(one)) return personKey(one) === personKey(other);
  const [a, b] = [partsOf(one), partsOf(other)];
  const alike = (x: string, y: string) => x.startsWith(y.slice(0, 2)) || y.startsWith(x.slice(0, 2));
  return (
    a.at(-1) === b.at(-1) &&
    (a.slice(0, -1).some((part) => alike(part, b[0])) || b.slice(0, -1).some((part) => alike(part, a[0])))
  );
}

/** Whether an account's name is made from a person's: a name, the start of one, or the initials. */
export function isAccountOf(account: string, name: string): boolean {
  const letters = foldText(account).replace(/[^a-z]/g, '');
  const parts = partsOf(name)
    .flatMap((part) => part.replace(/['’]/g, '').split('-'))
    .filter(Boolean);
  if (letters.length < 2 || !parts.length) return false;
  const isInitials =
    letters.length <= MOST_FULL_WORDS && letters[0] === parts[0][0] && letters.at(-1) === parts[parts.length - 1][0];
  return (
    isInitials ||
    parts.some((part) =>
      part.length > 2 ? letters.includes(part.slice(0, 4)) || part.startsWith(letters) : part === letters,
    )
  );
}
