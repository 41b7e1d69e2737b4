/** Which sites each wrapper class covers. Safe to import in the browser. */
import { CLASS_NAMES, type ClassName } from '../wrappers/delimiters/classes.ts';
import { trialOf, type Comparison } from './comparison.ts';
import { METHOD_TITLES } from './wording.ts';

/** Kushmerick's shares of 30 search sites, with ten labelled pages each, as Yuki's thesis reports them. */
const PUBLISHED: Partial<Record<ClassName, number>> = {
  lr: 0.53,
  oclr: 0.53,
  hoclrt: 0.57,
  'n-lr': 0.13,
  'n-hlrt': 0.5,
};
const PUBLISHED_UNION = 0.7;

export interface Coverage {
  title: string;
  /** Undefined for the union of the classes. */
  method?: ClassName;
  covered: string[];
  /** The sites where the search ended without an answer. */
  undecided: string[];
  published?: number;
}

/** Each compared class, then their union. Empty if no class was compared. */
export function coverageOf({ methods, sites }: Comparison): Coverage[] {
  const classes = CLASS_NAMES.filter((name) => methods.includes(name));
  const over = (names: ClassName[]) => {
    const statuses = sites.map((site) => ({ site: site.name, all: names.map((name) => trialOf(site, name).status) }));
    const open = statuses.filter(
      ({ all }) => !all.includes('covered') && all.some((status) => status !== 'no-wrapper'),
    );
    return {
      covered: statuses.filter(({ all }) => all.includes('covered')).map(({ site }) => site),
      undecided: open.map(({ site }) => site),
    };
  };
  const each = classes.map((method) => ({
    title: METHOD_TITLES[method],
    method,
    ...over([method]),
    published: PUBLISHED[method],
  }));
  const published = classes.length === CLASS_NAMES.length ? PUBLISHED_UNION : undefined;
  return classes.length ? [...each, { title: 'Any class', ...over(classes), published }] : [];
}

/** The sites that `inner` covers and `outer` is not known to. None means that `outer`'s sites contain `inner`'s. */
export function sitesOutside(inner: Coverage, outer: Coverage): string[] {
  return inner.covered.filter((site) => !outer.covered.includes(site));
}

/** The other classes that cover every site that this one does. */
export function containersOf(inner: Coverage, all: Coverage[]): Coverage[] {
  if (!inner.method || !inner.covered.length) return [];
  return all.filter((outer) => outer.method && outer !== inner && !sitesOutside(inner, outer).length);
}
