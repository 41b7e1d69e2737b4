/** Extraction (section 3): one page's units, IS-A links and associations. */
import { urlOf } from '../page/metadata.ts';
import type { Page } from '../page/page.ts';
import type { Value } from '../page/span.ts';
import { TextMap } from '../page/text-map.ts';
import { attributeValue } from '../page/values.ts';
import { getOrSet } from '../support/collections.ts';
import { detached, truncate } from '../support/strings.ts';
import { LineReader, type Claim, type ClaimedLine, type Lexicon } from './classify.ts';
import { abbreviates } from './domains.ts';
import { linesOf, type Line } from './lines.ts';
import { rangesOf } from './matchers.ts';
import { isAccountOf, isSamePerson } from './people.ts';
import { labelLength, withScopes, type ScopedLine } from './scopes.ts';
import { subjectOf } from './subject.ts';
import { weightOf } from './weights.ts';

/** One place where a page names a unit. */
export interface Mention extends Value {
  class: string;
  /** Why it is of that class. */
  reason: string;
  /** How strongly it belongs to its keys; at zero, it does not. */
  weight: number;
}

export type AssociationKind = 'page' | 'heading' | 'list' | 'bracket' | 'colon' | 'sentence';

/** Keys, outermost first, and values, as indices of mentions. */
export interface PageAssociation {
  /** What made the innermost key a key. */
  kind: AssociationKind;
  /** The innermost title over the values. */
  under: string;
  keys: number[];
  values: number[];
}

export interface PageReading {
  page: string;
  /** Whether the first mention is what the page is about. */
  hasSubject: boolean;
  mentions: Mention[];
  associations: PageAssociation[];
  /** Dictionary links that the page gives, as in "Long Name (LN)". */
  synonyms: [string, string][];
}

export interface Reading {
  reading: PageReading;
  /** The names that it is sure of, with their classes. */
  taught: [name: string, className: string][];
  /** Its other names, which another page may teach. */
  unknown: string[];
}

const ADDRESS = /(?<![\w.+-])([\w.+-]+)@([\w-]+(?:\.[\w-]+)+)/g;
const OWN_ACCOUNT = 10;
const LONGEST_TITLE = 60;

/** The user names and hosts of the page's e-mail addresses and of its own URL. */
function addressesOf(page: Page, lines: Line[]) {
  const texts = lines.flatMap(({ text, references }) => [text, ...references.map((node) => node.attr('href') ?? '')]);
  const addresses = texts.filter((text) => text.includes('@')).flatMap((text) => [...text.matchAll(ADDRESS)]);
  const url = URL.parse(urlOf(page) ?? '');
  return {
    accounts: [...new Set([...addresses.map((match) => match[1]), ...(url?.pathname.match(/(?<=~)\w+/) ?? [])])],
    hosts: [...new Set([...addresses.map((match) => match[2]), ...(url ? [url.hostname] : [])])],
  };
}

function titleLine(page: Page): ScopedLine | undefined {
  const [title] = page.tree.all('title');
  const map = title && new TextMap(title, page.text);
  if (!map?.text) return undefined;
  const place = { heading: 0, depth: 0, lead: 0, paragraph: -1, opensItem: false, bold: false, afterRule: false };
  return {
    ...place,
    text: map.text,
    slice: (from, to) => map.slice(from, to),
    references: [],
    titles: [],
    isEntry: false,
  };
}

/** Addresses and files that a line links to without showing them. */
function* referencesOf(
  { references }: Line,
  page: Page,
  { matchers }: Lexicon,
): Generator<Value & Pick<Claim, 'matcher'>> {
  for (const node of references) {
    const target = attributeValue(node, node.name === 'a' ? 'href' : 'src', page.text);
    if (!target) continue;
    const scheme = /^\s*(?:mailto|tel): ?/i.exec(target.text)?.[0] ?? '';
    const text = target.text.slice(scheme.length).split('?')[0].trim();
    const matcher = matchers.find(({ patterns }) =>
      patterns.some((pattern) => rangesOf(pattern, text).some(({ from, to }) => to - from === text.length)),
    );
    // Every link has a URL: only those that the text spells out are units.
    if (matcher && (scheme || matcher.name !== 'url') && !matcher.except.has(text)) {
      const start = Math.min(target.start + scheme.length, target.end);
      yield { text, start, end: Math.min(start + text.length, target.end), matcher };
    }
  }
}

/** The unit, earlier in the line, that is the innermost key of the one at `index`. */
function keyInLine({ reader, claims }: ClaimedLine, index: number): { at: number; kind: AssociationKind } | undefined {
  const { text } = reader.line;
  const { from, matcher } = claims[index];
  const opened = Math.max(text.lastIndexOf('(', from), text.lastIndexOf('（', from));
  if (opened >= 0 && !/[)）]/.test(text.slice(opened, from))) {
    const at = claims.findLastIndex(({ to }) => to <= opened && opened - to <= 1);
    if (at >= 0) return { at, kind: 'bracket' };
  }
  const sentenceStart = reader.sentenceAt(from).from;
  const person = claims.findLastIndex(
    (claim, at) => at < index && claim.from >= sentenceStart && claim.matcher.kind === 'people',
  );
  const label = labelLength(text);
  const labelled = from >= label ? claims.findLastIndex(({ to }) => to < label) : -1;
  if (person > labelled && matcher.kind !== 'people') return { at: person, kind: 'sentence' };
  return labelled >= 0 ? { at: labelled, kind: 'colon' } : undefined;
}

export function readPage(page: Page, lexicon: Lexicon): Reading {
  const lines = withScopes(linesOf(page));
  const { accounts, hosts } = addressesOf(page, lines);
  const claimed = (line: ScopedLine): ClaimedLine => {
    const reader = new LineReader(line, lexicon);
    return { reader, claims: reader.claims(hosts) };
  };
  const body = lines.map(claimed);
  const title = titleLine(page);
  const people = lexicon.matchers.find(({ kind }) => kind === 'people');
  const subject = subjectOf(title && claimed(title), body, people, accounts);
  const owner = subject?.matcher.kind === 'people' ? subject.text : undefined;

  const mentions: Mention[] = [];
  const mention = ({ text, start, end }: Value, className: string, reason: string, weight: number) =>
    mentions.push({ text: detached(text), start, end, class: className, reason: detached(reason), weight }) - 1;
  const isOwnAccount = (text: string) =>
    owner !== undefined && text.includes('@') && isAccountOf(text.split('@')[0], owner);
  const pageKeys = subject ? [mention(subject, subject.matcher.name, 'is what the page is about', 1)] : [];
  const associations = new Map<string, PageAssociation>();
  const unitsIn = new Map<ScopedLine, number[]>();
  const synonyms: [string, string][] = [];
  /** The person whom a short line names owns the lines that follow it in its paragraph, as in an address. */
  let addressee: { key: number; paragraph: number } | undefined;

  for (const [lineNumber, claimedLine] of body.entries()) {
    const { claims } = claimedLine;
    const { line } = claimedLine.reader;
    const keyed = line.titles.filter((above) => unitsIn.get(above)?.length);
    const outerKeys = [...pageKeys, ...keyed.flatMap((above) => unitsIn.get(above) ?? [])];
    const outerKind = keyed.length ? (keyed[keyed.length - 1].heading ? 'heading' : 'list') : 'page';
    const under = detached(truncate(line.titles.at(-1)?.text ?? '', LONGEST_TITLE));
    const associate = (value: number, inner?: { key: number; kind: AssociationKind }) => {
      const keys = [...outerKeys.filter((key) => key !== inner?.key), ...(inner ? [inner.key] : [])];
      const make = () => ({ kind: inner?.kind ?? outerKind, under, keys, values: [] });
      getOrSet<string, PageAssociation>(associations, `${line.paragraph} ${keys.join()}`, make).values.push(value);
    };

    const units = claims.map((claim) => {
      const value = line.slice(claim.from, claim.to);
      if (subject?.matcher === claim.matcher && (owner ? isSamePerson(owner, value.text) : subject.text === value.text))
        return pageKeys[0];
      const weight = isOwnAccount(value.text) ? OWN_ACCOUNT : weightOf(body, lineNumber, claim, hosts);
      return mention(value, claim.matcher.name, claim.reason, weight);
    });
    const person = units.find((_, index) => claims[index].matcher.kind === 'people');
    if (person !== undefined || addressee?.paragraph !== line.paragraph)
      addressee =
        person !== undefined && line.text.length <= LONGEST_TITLE
          ? { key: person, paragraph: line.paragraph }
          : undefined;
    const keyFor = (value: number, key: number | undefined, kind: AssociationKind) => {
      if (isOwnAccount(mentions[value].text)) return { key: pageKeys[0], kind: 'page' as const };
      return key === undefined || key === value ? undefined : { key, kind };
    };

    for (const [index, value] of units.entries()) {
      if (value === pageKeys[0]) continue;
      const inner = keyInLine(claimedLine, index);
      associate(
        value,
        inner
          ? keyFor(value, units[inner.at], inner.kind)
          : keyFor(value, person === undefined ? addressee?.key : undefined, 'sentence'),
      );
      const short = /^ ?[(（]([A-Z][A-Za-z]*[A-Z])[)）]/.exec(line.text.slice(claims[index].to))?.[1];
      const name = mentions[value].text;
      if (
        short &&
        claims[index].matcher.kind === 'names' &&
        (abbreviates(short.toLowerCase(), name) || !/[a-z]/i.test(name))
      )
        synonyms.push([name, detached(short)]);
    }
    for (const { matcher, ...target } of referencesOf(line, page, lexicon)) {
      if (units.some((unit) => mentions[unit].text.toLowerCase() === target.text.toLowerCase())) continue;
      const weight = isOwnAccount(target.text) ? OWN_ACCOUNT : matcher.avoid.has(line.text) ? 0 : 1;
      const value = mention(target, matcher.name, 'is the target of a link', weight);
      associate(value, keyFor(value, person ?? addressee?.key, 'sentence'));
    }
    unitsIn.set(
      line,
      units.filter((unit, index) => unit !== pageKeys[0] && !claims[index].matcher.personal),
    );
  }

  const taught = body.flatMap(({ reader, claims }) =>
    claims
      .filter(({ teaches }) => teaches)
      .map((claim): [string, string] => [detached(reader.textAt(claim)), claim.matcher.name]),
  );
  if (subject) taught.push([mentions[0].text, subject.matcher.name]);
  const unknown = body.flatMap(({ reader, claims }) =>
    [...reader.names(), ...(people ? reader.people(people) : [])]
      .filter(
        ({ from, to }) =>
          !claims.some((claim) => claim.from < to && from < claim.to && claim.matcher.kind !== 'phrases'),
      )
      .map((range) => detached(reader.textAt(range))),
  );
  const reading = {
    page: page.id,
    hasSubject: subject !== undefined,
    mentions,
    associations: [...associations.values()],
    synonyms,
  };
  return { reading, taught, unknown: [...new Set(unknown)].filter((name) => name !== subject?.text) };
}
