/** Associations (section 3.1.2): the keys of each unit, from the titles over its line and from the line itself. */
import type { Value } from '../page/span.ts';
import { getOrSet } from '../support/collections.ts';
import { detached, truncate } from '../support/strings.ts';
import type { Claim, ClaimedLine } from './classify.ts';
import { abbreviates } from './domains.ts';
import { isAccountOf, isSamePerson } from './people.ts';
import type { AssociationKind, Mention, PageAssociation, PageReading } from './reading.ts';
import { labelLength, type ScopedLine } from './scopes.ts';
import type { Subject } from './subject.ts';
import { OWN_ACCOUNT } from './weights.ts';

const SHORT_LINE = 60;
/** The subject is a page's first mention. */
const SUBJECT = 0;

interface InnerKey {
  key: number;
  kind: AssociationKind;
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

/** Takes a page's lines in order. */
export class Associator {
  private readonly mentions: Mention[] = [];
  private readonly associations = new Map<string, PageAssociation>();
  private readonly synonyms: [string, string][] = [];
  private readonly keysInTitle = new Map<ScopedLine, number[]>();
  /** The person whom a short line names owns the lines that follow it in its paragraph, as in an address. */
  private addressee: { key: number; paragraph: number } | undefined;

  constructor(private readonly subject: Subject | undefined) {
    if (subject) this.mention(subject, subject.matcher.name, 'is what the page is about', 1);
  }

  addLine(
    claimed: ClaimedLine,
    weigh: (claim: Claim) => number,
    references: Iterable<Value & Pick<Claim, 'matcher'>>,
  ): void {
    const { claims } = claimed;
    const { line } = claimed.reader;
    const units = claims.map((claim) => {
      const value = line.slice(claim.from, claim.to);
      return this.isSubject(claim, value.text)
        ? SUBJECT
        : this.mention(value, claim.matcher.name, claim.reason, weigh(claim));
    });
    const isValue = (unit: number) => !this.subject || unit !== SUBJECT;
    const person = units.find((_, index) => claims[index].matcher.kind === 'people');
    if (person !== undefined || this.addressee?.paragraph !== line.paragraph)
      this.addressee =
        person !== undefined && line.text.length <= SHORT_LINE ? { key: person, paragraph: line.paragraph } : undefined;
    const after = (key: number | undefined): InnerKey | undefined =>
      key === undefined ? undefined : { key, kind: 'sentence' };

    for (const [index, unit] of units.entries()) {
      if (!isValue(unit)) continue;
      const inner = keyInLine(claimed, index);
      this.associate(
        line,
        unit,
        inner
          ? { key: units[inner.at], kind: inner.kind }
          : after(person === undefined ? this.addressee?.key : undefined),
      );
      this.noteShortName(line, claims[index]);
    }
    for (const { matcher, ...target } of references) {
      if (units.some((unit) => this.mentions[unit].text.toLowerCase() === target.text.toLowerCase())) continue;
      const unit = this.mention(target, matcher.name, 'is the target of a link', Number(!matcher.avoid.has(line.text)));
      this.associate(line, unit, after(person ?? this.addressee?.key));
    }
    this.keysInTitle.set(
      line,
      units.filter((unit, index) => isValue(unit) && !claims[index].matcher.personal),
    );
  }

  finish(page: string): PageReading {
    const { mentions, associations, synonyms, subject } = this;
    return { page, hasSubject: subject !== undefined, mentions, associations: [...associations.values()], synonyms };
  }

  private isSubject({ matcher }: Claim, name: string): boolean {
    const { subject } = this;
    return (
      subject?.matcher === matcher &&
      (matcher.kind === 'people' ? isSamePerson(subject.text, name) : subject.text === name)
    );
  }

  private isOwnAccount(text: string): boolean {
    return (
      this.subject?.matcher.kind === 'people' &&
      text.includes('@') &&
      isAccountOf(text.split('@')[0], this.subject.text)
    );
  }

  private mention({ text, start, end }: Value, className: string, reason: string, weight: number): number {
    const mention = { text: detached(text), start, end, class: className, reason: detached(reason) };
    return this.mentions.push({ ...mention, weight: this.isOwnAccount(text) ? OWN_ACCOUNT : weight }) - 1;
  }

  private associate(line: ScopedLine, value: number, nearest: InnerKey | undefined): void {
    const inner = this.isOwnAccount(this.mentions[value].text) ? { key: SUBJECT, kind: 'page' as const } : nearest;
    const titles = line.titles.filter((title) => this.keysInTitle.get(title)?.length);
    const outerKeys = [
      ...(this.subject ? [SUBJECT] : []),
      ...titles.flatMap((title) => this.keysInTitle.get(title) ?? []),
    ];
    const keys = inner ? [...outerKeys.filter((key) => key !== inner.key), inner.key] : outerKeys;
    getOrSet(this.associations, `${line.paragraph} ${keys.join()}`, (): PageAssociation => ({
      kind: inner?.kind ?? (titles.length ? (titles[titles.length - 1].heading ? 'heading' : 'list') : 'page'),
      under: detached(truncate(line.titles.at(-1)?.text ?? '', SHORT_LINE)),
      keys,
      values: [],
    })).values.push(value);
  }

  /** "Long Name (LN)" is a dictionary link. */
  private noteShortName({ text }: ScopedLine, { from, to, matcher }: Claim): void {
    const short = /^ ?[(（]([A-Z][A-Za-z]*[A-Z])[)）]/.exec(text.slice(to))?.[1];
    const name = text.slice(from, to);
    if (short && matcher.kind === 'names' && (abbreviates(short.toLowerCase(), name) || !/[a-z]/i.test(name)))
      this.synonyms.push([detached(name), detached(short)]);
  }
}
