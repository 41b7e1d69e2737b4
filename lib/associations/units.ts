/** The two merging heuristics of table 1: which mentions are one unit. */
import { getOrSet, groupBy, maxBy } from '../support/collections.ts';
import { escapeRegExp, foldText } from '../support/strings.ts';
import type { UnitClass } from './classes.ts';
import { personKey } from './people.ts';
import type { Mention, PageReading } from './reading.ts';
import { classesOf, type Settings } from './settings.ts';

export interface PlacedMention extends Mention {
  page: string;
}

export interface Unit {
  /** Its position among all units. */
  id: number;
  name: string;
  /** Its IS-A link. */
  class: UnitClass;
  /** Where it is named, the mention that gives `name` first. */
  mentions: PlacedMention[];
  /** The id of the page that is about it. */
  home?: string;
}

/** Folds away case, spacing and a word that only names the class: "the Alder Project" is "Alder". */
function nameFolder({ name, aliases, kind, single }: UnitClass): (text: string) => string {
  if (kind === 'people') return personKey;
  // "Example University" is not "University of Example", nor "Example".
  const classWords = kind === 'names' && !single ? [name, ...aliases].map((word) => escapeRegExp(foldText(word))) : [];
  const needless = new RegExp(`^the |(?<=.)(?:${classWords.join('|') || '(?!)'})$`, 'g');
  return (text) =>
    foldText(text)
      .replace(needless, '')
      .replace(kind === 'names' ? /[\s,.-]+(?:at )?/g : /\s+/g, ' ')
      .trim();
}

/** The e-mail addresses and the like that a page gives its subject. */
function personalValues({ mentions }: PageReading, classes: Map<string, UnitClass>): string[] {
  const own = mentions.filter(
    (mention) => classes.get(mention.class)?.personal && classes.get(mention.class)?.single && mention.weight > 0,
  );
  return own.map(({ text }) => foldText(text));
}

/** All units, and for each page the unit of each of its mentions. */
export function mergeUnits(readings: PageReading[], settings: Settings): { units: Unit[]; unitsOnPage: Unit[][] } {
  const classes = new Map(classesOf(settings).map((unitClass) => [unitClass.name, unitClass]));
  const entries = settings.without.includes('dictionary')
    ? []
    : [...settings.dictionary, ...readings.flatMap(({ synonyms }) => synonyms)];
  const identities = new Map([...classes].map(([name, unitClass]) => [name, identifier(unitClass, entries)]));
  const units = new Map<string, Unit>();
  const addressesOf = new Map<Unit, string[]>();

  const unitsOnPage = readings.map((reading) => {
    const { page, mentions, hasSubject } = reading;
    return mentions.map((mention, index) => {
      const { key, isListed } = identities.get(mention.class)!(mention.text);
      const unitAt = (place: string) =>
        getOrSet(units, `${mention.class}\n${key}\n${place}`, (): Unit => ({
          id: units.size,
          name: '',
          class: classes.get(mention.class)!,
          mentions: [],
        }));
      let unit = unitAt(settings.without.includes('same-name') && !isListed ? page : '');
      if (hasSubject && index === 0) {
        // Two home pages that give different addresses are those of namesakes.
        const [theirs, ours] = [addressesOf.get(unit) ?? [], personalValues(reading, classes)];
        const accountOf = (address: string) => address.replace(/@.*?(?=[^.]+\.(?:(?:ac|co|edu)\.)?[^.]+$)/, '@');
        if (
          unit.class.kind === 'people' &&
          theirs.length &&
          ours.length &&
          !ours.some((address) => theirs.map(accountOf).includes(accountOf(address)))
        )
          unit = unitAt(page);
        addressesOf.set(unit, [...(addressesOf.get(unit) ?? []), ...ours]);
        unit.home ??= page;
      }
      unit.mentions.push({ ...mention, page });
      return unit;
    });
  });

  const preferred = new Set(entries.map(([first]) => first));
  for (const unit of units.values()) {
    const spellings = [...groupBy(unit.mentions, ({ text }) => text).values()];
    const shown =
      unit.mentions.find(({ page }) => page === unit.home) ??
      unit.mentions.find(({ text }) => preferred.has(text)) ??
      maxBy(spellings, ({ length }) => length)![0];
    unit.name = shown.text;
    unit.mentions = [shown, ...unit.mentions.filter((mention) => mention !== shown)];
  }
  return { units: [...units.values()], unitsOnPage };
}

/** What identifies a name in a class. A short name that stands for two things is left alone. */
function identifier(unitClass: UnitClass, entries: string[][]) {
  const fold = nameFolder(unitClass);
  const meanings = new Map<string, Set<string>>();
  for (const entry of entries)
    for (const name of entry) getOrSet(meanings, fold(name), () => new Set()).add(fold(entry[0]));
  return (text: string) => {
    const key = fold(text);
    const [meaning, rival] = meanings.get(key) ?? [];
    return meaning !== undefined && rival === undefined ? { key: meaning, isListed: true } : { key, isListed: false };
  };
}
