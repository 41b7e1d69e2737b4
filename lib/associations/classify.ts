/** The class heuristics (section 3.2): they are tried in order, and the first to claim a stretch of a line has it. */
import { getOrSet } from '../support/collections.ts';
import { ownerLabels } from './domains.ts';
import { JAPANESE, rangesOf, type Matcher, type Range, type WordList } from './matchers.ts';
import { personNames, type PersonName } from './people.ts';
import { entryHead, nounPhrases, properNames, sentencesOf } from './phrases.ts';
import { labelLength, nearTitles, type ScopedLine } from './scopes.ts';
import type { Word } from './words.ts';

export interface Claim extends Range {
  matcher: Matcher;
  /** Why it is of its class, to follow its name: "contains “project”". */
  reason: string;
  /** Whether other pages may learn the name from this. */
  teaches?: boolean;
}

export interface ClaimedLine {
  reader: LineReader;
  claims: Claim[];
}

export interface Lexicon {
  matchers: Matcher[];
  stopWords: WordList;
  wordsOf: (text: string) => Word[];
  /** Names that other pages have taught, with their classes. */
  learnt: Map<string, Matcher>;
}

type Candidate = Omit<Claim, 'matcher'>;

export const BY_DOMAIN = 'spells the page’s domain';
/** A domain may also spell a place in an address. */
const [TOWN_BEFORE, STATE_AFTER] = [
  /^[A-Z][a-z]+, $|\bin (?:[A-Z][a-z]+, )?$/,
  /^, [A-Z]{2}\b|^(?:, [A-Z][a-z]+\.?)? \d{5}/,
];
const LONGEST_LISTING_TITLE = 60;
const MOST_PHRASE_WORDS = 4;

/** One line's candidates, each kind made once and only if a class asks for it. */
export class LineReader {
  private readonly sentences: Range[];
  private readonly persons = new Map<Matcher, PersonName[]>();
  private tagged: Word[] | undefined;
  private nouns: Range[] | undefined;
  private proper: Range[] | undefined;

  constructor(
    readonly line: ScopedLine,
    private readonly lexicon: Lexicon,
  ) {
    this.sentences = sentencesOf(line.text);
  }

  textAt({ from, to }: Range): string {
    return this.line.text.slice(from, to);
  }

  sentenceAt(index: number): Range {
    return this.sentences.findLast(({ from }) => from <= index) ?? this.sentences[0];
  }

  hasRareWord({ from, to }: Range): boolean {
    return this.words().some((word) => !word.common && word.from >= from && word.to <= to);
  }

  /** Only Japanese needs its words tagged for names to be found. */
  people(matcher: Matcher): PersonName[] {
    const { text } = this.line;
    return getOrSet(this.persons, matcher, () => personNames(text, JAPANESE.test(text) ? this.words() : [], matcher));
  }

  names(): Range[] {
    const { text } = this.line;
    // Unspaced text is blanked, since its letters would join a name in Latin letters to its neighbours.
    this.proper ??= JAPANESE.test(text)
      ? [
          ...this.phrases().filter((range) => JAPANESE.test(this.textAt(range))),
          ...properNames(text.replace(new RegExp(JAPANESE, 'g'), '|')),
        ]
      : properNames(text);
    return this.proper;
  }

  /** The line's units in order. `hosts` are the page's own. */
  claims(hosts: string[]): Claim[] {
    const { matchers, learnt } = this.lexicon;
    const claims: Claim[] = [];
    const taken = new Uint8Array(this.line.text.length);
    const claim = (matcher: Matcher, candidates: Candidate[]) => {
      for (const candidate of candidates) {
        const free = this.freePart(candidate, taken, matcher);
        if (!free || this.isRuledOut(this.textAt(free), matcher)) continue;
        taken.fill(1, free.from, free.to);
        claims.push({ ...free, matcher });
      }
    };
    for (const matcher of matchers) {
      claim(matcher, this.byPattern(matcher));
      if (matcher.kind === 'names') claim(matcher, this.byEntry(matcher));
      claim(matcher, this.byWord(matcher));
      claim(matcher, this.byDomain(matcher, hosts));
      if (learnt.size) claim(matcher, this.byLearning(matcher));
      if (matcher.kind === 'phrases') claim(matcher, this.byHeading(matcher));
    }
    return claims.sort((a, b) => a.from - b.from);
  }

  /** "Department of Physics Example University" is a department once the university is taken from it. */
  private freePart(candidate: Candidate, taken: Uint8Array, matcher: Matcher): Candidate | undefined {
    const stretch = taken.subarray(candidate.from, candidate.to);
    if (!stretch.includes(1)) return candidate;
    if (matcher.kind !== 'names') return undefined;
    const from = candidate.from + (stretch[0] ? stretch.lastIndexOf(1) + 1 : 0);
    const text = this.textAt({ from, to: stretch[0] ? candidate.to : from + stretch.indexOf(1) });
    const name = text.replace(/^ |(?: (?:of|for|and|the))* $/g, '');
    const start = from + text.indexOf(name);
    return this.classWordIn(name, matcher) ? { ...candidate, from: start, to: start + name.length } : undefined;
  }

  private isRuledOut(name: string, { kind, except }: Matcher): boolean {
    return kind !== 'people' && (except.has(name) || this.lexicon.stopWords.covers(name));
  }

  private words(): Word[] {
    return (this.tagged ??= this.lexicon.wordsOf(this.line.text));
  }

  private phrases(): Range[] {
    return (this.nouns ??= nounPhrases(this.line.text, this.words(), this.lexicon.stopWords));
  }

  private byPattern({ patterns, kind }: Matcher): Candidate[] {
    return patterns
      .flatMap((pattern) => rangesOf(pattern, this.line.text))
      .map((range) => ({
        ...range,
        reason: 'matches a pattern',
        teaches: kind !== 'phrases' && this.isDistinctive(range),
      }));
  }

  /** An ordinary word that names a project on one page means something else on the next. */
  private isDistinctive(range: Range): boolean {
    return /.[\p{Lu}\d]|[^ -~]/u.test(this.textAt(range)) || this.hasRareWord(range);
  }

  /** "Laboratory" alone names no laboratory. */
  private classWordIn(name: string, { words, kind }: Matcher): string | undefined {
    const word = words.first(name);
    return word === name && kind === 'names' && !words.isProperName(name) ? undefined : word;
  }

  private byWord(matcher: Matcher): Candidate[] {
    if (matcher.kind === 'people')
      return this.people(matcher).flatMap(({ from, to, evidence }) =>
        evidence ? { from, to, reason: evidence, teaches: true } : [],
      );
    if (!matcher.words.has(this.line.text)) return [];
    const ranges = matcher.kind === 'names' ? this.names() : this.phrases();
    return ranges.flatMap((range) => {
      const word = this.classWordIn(this.textAt(range), matcher);
      return word ? { ...range, reason: `contains “${word}”` } : [];
    });
  }

  private byDomain({ domains }: Matcher, hosts: string[]): Candidate[] {
    const labels = ownerLabels(hosts, domains);
    if (!labels.length) return [];
    return rangesOf(/(?<![\w@./-])[A-Z][A-Za-z]+(?![\w@]|\.[a-z])/g, this.line.text)
      .filter((range) => labels.includes(this.textAt(range).toLowerCase()))
      .filter(
        ({ from, to }) =>
          !TOWN_BEFORE.test(this.line.text.slice(0, from)) && !STATE_AFTER.test(this.line.text.slice(to)),
      )
      .map((range) => ({ ...range, reason: BY_DOMAIN }));
  }

  private byLearning(matcher: Matcher): Candidate[] {
    const ranges = matcher.kind === 'people' ? this.people(matcher) : this.names();
    return ranges
      .filter((range) => this.lexicon.learnt.get(this.textAt(range)) === matcher)
      .map(({ from, to }) => ({ from, to, reason: 'was learnt from another page' }));
  }

  private byEntry(matcher: Matcher): Candidate[] {
    const { text, titles, isEntry, lead } = this.line;
    const lists = (title: string) => title.length <= LONGEST_LISTING_TITLE && matcher.headings.has(title);
    const title = titles.at(-1)?.text.slice(-LONGEST_LISTING_TITLE);
    // "The Alder project:" names one, where "Projects:" lists them.
    const namesOne = (label: string) =>
      properNames(label.replace(matcher.headings.first(label) ?? '', (word) => word.toUpperCase())).some(
        ({ from, to }) =>
          this.classWordIn(label.slice(from, to), matcher) && !this.isRuledOut(label.slice(from, to), matcher),
      );
    const label = text.slice(0, labelLength(text));
    if (lists(label) && !namesOne(label)) {
      const starts = [
        label.length,
        ...rangesOf(/[,;] (?=\p{Lu})|、/gu, text)
          .map(({ to }) => to)
          .filter((to) => to > label.length),
      ];
      return starts.flatMap((start, index) => {
        const head = entryHead(text.slice(0, starts[index + 1]).replace(/、$/, ''), start, 0);
        return head ? { ...head, reason: `follows “${label.trim()}”` } : [];
      });
    }
    if (!title || !isEntry || !lists(title) || namesOne(title) || /,.*,/.test(title)) return [];
    const head = entryHead(text, 0, lead);
    return head
      ? [
          {
            ...head,
            reason: `is listed under “${title}”`,
            teaches: !this.textAt(head).includes(' ') && this.isDistinctive(head),
          },
        ]
      : [];
  }

  private byHeading({ headings }: Matcher): Candidate[] {
    const { text, opensItem } = this.line;
    const title = nearTitles(this.line).find((near) => headings.has(near.text))?.text;
    if (title) {
      const reason = `is listed under “${title.slice(-LONGEST_LISTING_TITLE)}”`;
      const head = opensItem ? entryHead(text, 0, 0) : undefined;
      const isWhole =
        head && /^[^,、]*$/.test(this.textAt(head)) && this.textAt(head).split(' ').length <= MOST_PHRASE_WORDS;
      if (isWhole) return [{ ...head, reason }];
      // Further sentences tell of the subjects rather than list them.
      const listing = this.phrases().filter(({ to }) => to <= this.sentences[0].to);
      return listing.filter((range) => !headings.has(this.textAt(range))).map((range) => ({ ...range, reason }));
    }
    return this.sentences.flatMap((sentence) => {
      const [cue] = headings.ranges(this.textAt(sentence));
      if (!cue) return [];
      const word = this.textAt(sentence).slice(cue.from, cue.to);
      // Japanese names the subjects before the verb.
      const start = sentence.from + (JAPANESE.test(word) ? 0 : cue.to);
      return this.phrases()
        .filter((range) => range.from >= start && range.to <= sentence.to && !headings.has(this.textAt(range)))
        .map((range) => ({ ...range, reason: `is in a sentence with “${word}”` }));
    });
  }
}
