/** Organising (section 4.2, figure 6): rows from the first item, and a path search for each of the others. */
import { foldText } from '../support/strings.ts';
import type { UnitClass } from './classes.ts';
import type { Link, Network } from './network.ts';
import { synonymsOf, type Settings } from './settings.ts';
import type { PlacedMention, Unit } from './units.ts';

/** A move along an association: from key to value, from value to key, or between two values. */
export interface Hop {
  to: Unit;
  direction: 'down' | 'up' | 'beside';
  link?: Link;
  /** Where the page names `to`. */
  mention: PlacedMention;
}

export type Path = Hop[];

const endOf = (path: Path) => path[path.length - 1].to;
const isInclusion = ({ link }: Hop) => link?.kind === 'inclusion';

/** The units one link away. */
export function hopsFrom({ down, up }: Network, unit: Unit): Hop[] {
  return [
    ...(down.get(unit) ?? []).map((link): Hop => ({ to: link.value, direction: 'down', link, mention: link.mention })),
    ...(up.get(unit) ?? []).map((link): Hop => ({ to: link.key, direction: 'up', link, mention: link.keyMention })),
  ];
}

function direct(network: Network, unit: Unit, wanted: UnitClass): Path[] {
  const hops = hopsFrom(network, unit).filter((hop) => hop.to.class === wanted && !isInclusion(hop));
  const own = hops.filter(({ direction }) => direction === 'down');
  return (wanted.single && own.length ? own : hops).map((hop) => [hop]);
}

/** "reasoning" has the researchers of "plan reasoning". */
function throughLongerNames(network: Network, unit: Unit, wanted: UnitClass): Path[] {
  return hopsFrom(network, unit)
    .filter((hop) => isInclusion(hop) && hop.direction === 'down')
    .flatMap((first) =>
      direct(network, first.to, wanted)
        .filter(([{ direction }]) => direction === 'up')
        .map((rest) => [first, ...rest]),
    );
}

/** A project has the university of the person on whose page it is. Values of the project's own association come first. */
function throughSubjects(network: Network, unit: Unit, wanted: UnitClass): Path[] {
  const company = network.company.get(unit) ?? [];
  return hopsFrom(network, unit)
    .filter(({ to }) => to.class !== unit.class && to.class !== wanted)
    .filter(
      ({ to, direction }) =>
        (direction === 'up' && to.home !== undefined) || (to.class.kind === 'people' && wanted.personal),
    )
    .filter(({ to }) => !wanted.personal || (to.class.kind === 'people' && unit.class.kind !== 'people'))
    .flatMap((first) => {
      const onward = direct(network, first.to, wanted).filter(([{ direction }]) => direction === 'down');
      const near = onward.filter((path) => company.some((values) => values.has(endOf(path))));
      return (near.length ? near : onward).map((rest) => [first, ...rest]);
    });
}

/** Where no key leads to it, a unit has the other values of its paragraph, unless a rival of its class is among them. */
function beside({ company, up }: Network, unit: Unit, wanted: UnitClass): Path[] {
  if (unit.home !== undefined || wanted.personal || up.get(unit)?.some(({ kind }) => kind !== 'inclusion')) return [];
  return (company.get(unit) ?? [])
    .map((values) => [...values])
    .filter((values) => values.every((other) => other === unit || other.class !== unit.class))
    .flatMap((values) => values.filter((other) => other.class === wanted))
    .map((to) => [
      {
        to,
        direction: 'beside',
        mention: to.mentions.find(({ page }) => unit.mentions.some((own) => own.page === page)) ?? to.mentions[0],
      },
    ]);
}

/** The instances of a class that belong to a unit, each by its shortest path. */
export function pathsTo(network: Network, unit: Unit, wanted: UnitClass): Path[] {
  const near = [...direct(network, unit, wanted), ...throughLongerNames(network, unit, wanted)];
  // What a person's own page does not say is not borrowed from the pages that mention them.
  const borrows = !near.length && !(unit.home !== undefined && unit.class.kind === 'people');
  const paths = borrows ? [...throughSubjects(network, unit, wanted), ...beside(network, unit, wanted)] : near;
  const shortest = new Map<Unit, Path>();
  for (const path of paths) if (endOf(path) !== unit && !shortest.has(endOf(path))) shortest.set(endOf(path), path);
  return [...shortest.values()];
}

/** The instances of the first item; with a keyword, those associated with a unit whose name contains it. */
export function rowUnits(network: Network, viewpoint: UnitClass, settings: Settings): Unit[] {
  const instances = network.units.filter(
    (unit) => unit.class === viewpoint && (!settings.homesOnly || unit.home !== undefined),
  );
  if (!settings.keyword.trim()) return instances;
  const keywords = synonymsOf(settings.keyword, settings);
  const matches = network.units.filter(({ mentions }) =>
    mentions.some(({ text }) => keywords.some((keyword) => foldText(text).includes(keyword))),
  );
  const related = new Set(matches);
  for (const match of matches) {
    if (match.class === viewpoint) continue;
    for (const [{ to }] of direct(network, match, viewpoint)) related.add(to);
    // People who are merely named on the same page do not share its owner's interests.
    if (viewpoint.kind !== 'people')
      for (const values of network.company.get(match) ?? []) for (const value of values) related.add(value);
  }
  return instances.filter((unit) => related.has(unit));
}
