/** Integration (section 4.1): the pages' associations as one network over merged units. */
import { getOrSet, groupBy, maxBy, sumBy } from '../support/collections.ts';
import { foldText } from '../support/strings.ts';
import type { AssociationKind, PageReading } from './reading.ts';
import type { Settings } from './settings.ts';
import { mergeUnits, type PlacedMention, type Unit } from './units.ts';
import { OWN_ACCOUNT } from './weights.ts';

/** A key that calls a value to mind, with the best evidence for it. */
export interface Link {
  key: Unit;
  value: Unit;
  kind: AssociationKind | 'inclusion';
  /** The title that the value lies under. */
  under: string;
  /** Where the value is named. */
  mention: PlacedMention;
  /** Where the key is named. */
  keyMention: PlacedMention;
}

export interface Network {
  units: Unit[];
  /** By key. */
  down: Map<Unit, Link[]>;
  /** By value. */
  up: Map<Unit, Link[]>;
  /** The sets of values that a unit is one of. */
  company: Map<Unit, Set<Unit>[]>;
  associationCount: number;
}

const LONGEST_INCLUDING = 16;

export function buildNetwork(readings: PageReading[], settings: Settings): Network {
  const { units, unitsOnPage } = mergeUnits(readings, settings);
  const mergesByKeys = !settings.without.includes('same-keys');
  const valueSets = new Map<unknown, Set<Unit>>();
  const evidence: Link[] = [];

  for (const [index, { page, mentions, associations }] of readings.entries()) {
    const unitOf = unitsOnPage[index];
    for (const association of associations) {
      const { keys, values, kind, under } = association;
      const keyIds = [...new Set(keys.map((key) => unitOf[key].id))].sort().join();
      const together = getOrSet(valueSets, mergesByKeys && keys.length ? keyIds : association, () => new Set<Unit>());
      for (const value of values) {
        const mention = { ...mentions[value], page };
        if (mention.weight > 0) together.add(unitOf[value]);
        for (const key of keysThatOwn(unitOf[value], keys, unitOf)) {
          const how = key === keys.at(-1) ? kind : key === 0 && readings[index].hasSubject ? 'page' : 'heading';
          evidence.push({
            key: unitOf[key],
            value: unitOf[value],
            kind: how,
            under,
            mention,
            keyMention: { ...mentions[key], page },
          });
        }
      }
    }
  }

  const links = [...groupBy(evidence, ({ key }) => key).values()].flatMap(supportedLinks);
  const all = settings.without.includes('inclusion') ? links : links.concat(inclusionLinks(units));
  const company = new Map<Unit, Set<Unit>[]>();
  for (const together of valueSets.values())
    for (const unit of together) getOrSet(company, unit, () => []).push(together);
  return {
    units,
    down: groupBy(all, ({ key }) => key),
    up: groupBy(all, ({ value }) => value),
    company,
    associationCount: valueSets.size,
  };
}

/** An address is the nearest person's alone, and so, among people, is a thing of which each has one. */
function keysThatOwn(value: Unit, keys: number[], unitOf: Unit[]): number[] {
  const { personal, single } = value.class;
  const others = keys.filter((key) => unitOf[key] !== value);
  const nearest = others.findLast((key) => unitOf[key].class.kind === 'people');
  if (nearest === undefined) return personal ? others.slice(0, 1) : others;
  return others.filter((key) => key === nearest || !(personal || (single && unitOf[key].class.kind === 'people')));
}

/** One key's links: one for each value that its mentions speak for, and only the best of a class that is single. */
function supportedLinks(evidence: Link[]): Link[] {
  const scored = [...groupBy(evidence, ({ value }) => value).values()].map((links) => {
    const best = maxBy(links, ({ mention }) => mention.weight)!;
    // A second mention adds less than the first, or a name in a list of papers would outvote the address.
    return {
      link: best,
      score:
        best.mention.weight +
        Math.log(
          Math.max(
            1,
            sumBy(links, ({ mention }) => Number(mention.weight > 0)),
          ),
        ),
    };
  });
  const supported = scored.filter(({ score }) => score > 0);
  return [...groupBy(supported, ({ link }) => link.value.class)].flatMap(([{ single }, rivals]) => {
    const best = maxBy(rivals, ({ score }) => score);
    return rivals.filter((rival) => !single || rival === best || rival.score >= OWN_ACCOUNT).map(({ link }) => link);
  });
}

/** From a unit to each of its class whose name contains its name, word for word. */
function inclusionLinks(units: Unit[]): Link[] {
  const wordsOf = ({ name }: Unit) => foldText(name).match(/[\u3040-\u9fff]|[^\s\u3040-\u9fff,-]+/g) ?? [];
  const named = units.filter((unit) => !unit.class.personal && unit.class.kind !== 'people');
  const byName = groupBy(named, (unit) => `${unit.class.name} ${wordsOf(unit).join(' ')}`);
  return named.flatMap((value) => {
    const words = wordsOf(value).slice(0, LONGEST_INCLUDING);
    const parts = new Set(
      words.flatMap((_, from) => words.slice(from).map((_, last) => words.slice(from, from + last + 1).join(' '))),
    );
    parts.delete(wordsOf(value).join(' '));
    return [...parts]
      .flatMap((part) => byName.get(`${value.class.name} ${part}`) ?? [])
      .map((key): Link => ({
        key,
        value,
        kind: 'inclusion',
        under: '',
        mention: value.mentions[0],
        keyMention: key.mentions[0],
      }));
  });
}
