/** The answer to a question, as plain data. */
import type { Value } from '../page/span.ts';
import { unique } from '../support/collections.ts';
import type { Link, Network } from './network.ts';
import { pathsTo, rowUnits, type Hop, type Path } from './path-search.ts';
import { classNamed, type Settings } from './settings.ts';
import type { Unit } from './units.ts';

/** A unit, at one place where a page names it. */
export interface Instance extends Value {
  /** The id of that page. */
  page: string;
  /** The unit's number, which holds for one set of pages and settings. */
  unit: number;
  class: string;
  /** Why it is of that class, to follow its name. */
  reason: string;
}

export interface PathStep extends Instance {
  /** How it is reached from the step before: "under “Projects”". */
  how: string;
}

export interface OrganizedValue extends Instance {
  /** From the row's unit, which is left out, to this value. */
  path: PathStep[];
}

export interface OrganizedRow {
  instance: Instance;
  /** The id of the page that is about it. */
  home: string | null;
  /** The ids of the pages that name it. */
  pages: string[];
  /** For each item after the first. */
  values: OrganizedValue[][];
}

export function instanceOf(unit: Unit, { text, start, end, page, reason } = unit.mentions[0]): Instance {
  return { text, start, end, page, unit: unit.id, class: unit.class.name, reason };
}

const WORDING: Record<Link['kind'], [down: string, up: string]> = {
  page: ['on its page', 'the subject of the page'],
  heading: ['under its heading', 'in the heading above'],
  list: ['in its list', 'at the head of the list'],
  bracket: ['in the brackets after it', 'before the brackets'],
  colon: ['after its colon', 'before the colon'],
  sentence: ['named after it', 'named before it'],
  inclusion: ['a longer name', 'part of its name'],
};

export function stepOf({ to, direction, link, mention }: Hop): PathStep {
  const how = link ? WORDING[link.kind][Number(direction === 'up')] : 'in the same paragraph';
  const under =
    link?.kind === 'page' && direction === 'down' && link.under && !link.under.includes(link.keyMention.text);
  return { ...instanceOf(to, mention), how: under ? `${how}, under “${link.under.replace(/[:：]$/, '')}”` : how };
}

export function valueAlong(path: Path): OrganizedValue {
  const { to, mention } = path[path.length - 1];
  return { ...instanceOf(to, mention), path: path.map(stepOf) };
}

/** Units with a page of their own come first. */
export function organizeNetwork(network: Network, settings: Settings): OrganizedRow[] {
  const [viewpoint, ...columns] = settings.items.map((item) => classNamed(item, settings));
  return rowUnits(network, viewpoint, settings)
    .sort((a, b) => Number(a.home === undefined) - Number(b.home === undefined))
    .map((unit) => ({
      instance: instanceOf(unit),
      home: unit.home ?? null,
      pages: unique(unit.mentions.map(({ page }) => page)),
      values: columns.map((wanted) => pathsTo(network, unit, wanted).map(valueAlong)),
    }));
}
