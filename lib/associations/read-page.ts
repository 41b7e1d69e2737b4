/** Extraction (section 3): one page's units, IS-A links and associations. */
import type { Page } from '../page/page.ts';
import { TextMap } from '../page/text-map.ts';
import { unique } from '../support/collections.ts';
import { detached } from '../support/strings.ts';
import { addressesOf, referencesOf } from './addresses.ts';
import { Associator } from './associate.ts';
import { LineReader, type ClaimedLine, type Lexicon } from './classify.ts';
import { linesOf } from './lines.ts';
import type { Matcher } from './matchers.ts';
import type { PageReading } from './reading.ts';
import { withScopes, type ScopedLine } from './scopes.ts';
import { subjectOf } from './subject.ts';
import { weightOf } from './weights.ts';

export interface Reading {
  reading: PageReading;
  /** The names that it is sure of, with their classes. */
  taught: [name: string, className: string][];
  /** Its other names, which another page may teach. */
  unknown: string[];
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

function taughtBy({ reader, claims }: ClaimedLine): Reading['taught'] {
  return claims.filter(({ teaches }) => teaches).map((claim) => [detached(reader.textAt(claim)), claim.matcher.name]);
}

function unknownIn({ reader, claims }: ClaimedLine, people: Matcher | undefined): string[] {
  return [...reader.names(), ...(people ? reader.people(people) : [])]
    .filter(
      ({ from, to }) => !claims.some((claim) => claim.from < to && from < claim.to && claim.matcher.kind !== 'phrases'),
    )
    .map((range) => detached(reader.textAt(range)));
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

  const associator = new Associator(subject);
  for (const [index, line] of body.entries())
    associator.addLine(
      line,
      (claim) => weightOf(body, index, claim, hosts),
      referencesOf(line.reader.line, page, lexicon),
    );

  const taught = body.flatMap(taughtBy);
  if (subject) taught.push([detached(subject.text), subject.matcher.name]);
  const unknown = unique(body.flatMap((line) => unknownIn(line, people))).filter((name) => name !== subject?.text);
  return { reading: associator.finish(page.id), taught, unknown };
}
