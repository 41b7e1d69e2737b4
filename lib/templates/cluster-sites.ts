/**
 * Finds the pages that belong together. What marks a site is a body of fragments that its pages hold and others lack;
 * the markup that all the web shares is spread over ever-different sets of pages, and never adds up to one.
 */
import { countAll, groupBy, increment, maxBy, median, mostCommon, sumBy } from '../support/collections.ts';
import { DisjointSets } from './disjoint-sets.ts';
import { FeatureIndex, type Block } from './feature-index.ts';
import type { Claims } from './site-names.ts';
import { weightOf, type Sketch } from './sketch.ts';

export type SitePage = Sketch & Claims;

const CORE_SAMPLE = 24;
/** A core feature is on this share of the group's pages, which are this share of all that hold it. */
const [CORE_SUPPORT, CORE_PRECISION] = [0.6, 0.15];
/** A member holds this share of the core. */
const MEMBERSHIP = 0.35;
const GROWTH_ROUNDS = 3;
/** A block lighter than this share of its pages' markup is not worth growing. */
const SEED_SHARE = 0.02;
/** Tags with no attributes are anybody's, and tell of a site only where pages have little else. */
const BARE_SHARE = 0.2;
/** A site with this share of all pages takes in the lone pages that hold this little of its core. */
const [DOMINANT_SHARE, ADOPTION] = [0.8, 0.12];
/** A claim is a group's if this share of its pages make it. */
const CONSENSUS = 0.7;
/** With this much in common, pages are one site even if they claim different hosts. */
const OVERRULING_SHARE = 0.6;

/** Two pages may share a plug-in by chance, so few pages must have more in common than many. */
const neededShare = (pages: number): number => 0.08 + 0.3 / pages;

/** Weight counts for more than breadth, so that two sites are each found before the theme that they share. */
const promiseOf = ({ weight, pages }: Block): number => weight * Math.log(pages.length);

const domainOf = (host: string | undefined) => host?.split('.').slice(-2).join('.');

/** Whether the groups that claim anything have no claim in common. */
function disagree(claims: string[][]): boolean {
  const [first, ...others] = claims.filter((own) => own.length);
  return others.length > 0 && !first.some((claim) => others.every((own) => own.includes(claim)));
}

function spread(members: ArrayLike<number>): number[] {
  const length = Math.min(members.length, CORE_SAMPLE);
  return Array.from({ length }, (_, index) => members[Math.floor((index * members.length) / length)]);
}

class Clustering {
  readonly sets: DisjointSets;
  private readonly index: FeatureIndex;

  constructor(private readonly pages: readonly SitePage[]) {
    this.sets = new DisjointSets(pages.length);
    this.index = new FeatureIndex(pages.map((page) => page.features));
  }

  seeds(): Block[] {
    return this.index
      .blocks()
      .filter((block) => block.weight >= SEED_SHARE * this.markupOf(block.pages))
      .sort((a, b) => promiseOf(b) - promiseOf(a));
  }

  grow(seed: Int32Array): void {
    const root = this.sets.rootOf(seed[0]);
    if (seed.every((page) => this.sets.rootOf(page) === root)) return;
    let members = [...seed];
    for (let round = 0; round < GROWTH_ROUNDS; round++) {
      const core = this.coreOf(members);
      const weight = sumBy(core.values(), (part) => part);
      const share = weight / this.markupOf(members);
      const isBare = [...core.keys()].every((feature) => weightOf(feature) === 1);
      if (share < Math.max(neededShare(members.length), isBare ? BARE_SHARE : 0)) return;
      const holders = this.holdersOf(core, MEMBERSHIP * weight);
      if (share < OVERRULING_SHARE && this.spansSites(holders)) return;
      this.sets.join(holders);
      if (holders.length <= members.length) return;
      members = holders;
    }
  }

  private markupOf(members: ArrayLike<number>): number {
    return median(spread(members).map((page) => this.pages[page].markup)) || 1;
  }

  /** The features that most members hold, each weighed by how far it is theirs alone. */
  private coreOf(members: number[]): Map<number, number> {
    const sampled = spread(members);
    const counts = new Map<number, number>();
    for (const page of sampled) for (const feature of this.pages[page].features) increment(counts, feature);
    const core = new Map<number, number>();
    for (const [feature, count] of counts) {
      const support = count / sampled.length;
      if (support < CORE_SUPPORT) continue;
      const precision = Math.min(1, (support * members.length) / this.index.pagesWith(feature).length);
      if (precision >= CORE_PRECISION) core.set(feature, weightOf(feature) * precision * support);
    }
    return core;
  }

  private holdersOf(core: Map<number, number>, least: number): number[] {
    const held = new Map<number, number>();
    for (const [feature, weight] of core)
      for (const page of this.index.pagesWith(feature)) increment(held, page, weight);
    return [...held.keys()].filter((page) => held.get(page)! >= least).sort((a, b) => a - b);
  }

  /** Sites built with one tool look alike, but claim other hosts or names. A few reprints that credit another prove nothing. */
  private spansSites(members: number[]): boolean {
    const domains = members.flatMap((page) => domainOf(this.pages[page].host) ?? []);
    const leading = maxBy(countAll(domains).values(), (count) => count) ?? 0;
    if (leading < CONSENSUS * domains.length) return true;
    const settled = [...groupBy(members, (page) => this.sets.rootOf(page)).values()].filter((part) => part.length > 2);
    const hosts = settled.map((part) => this.agreed(part, ({ host }) => [domainOf(host) ?? []].flat()));
    if (hosts.length > 1 && hosts.every((claims) => claims.length)) return disagree(hosts);
    const large = settled.filter((part) => part.length * settled.length * 3 >= members.length);
    return disagree(hosts) || disagree(large.map((part) => this.brandsOf(part)));
  }

  /** A site's name is what its titles share while they differ. One title on all is that of one page, saved often. */
  private brandsOf(members: number[]): string[] {
    const titles = new Set(spread(members).map((page) => this.pages[page].brands.join()));
    return titles.size > 1 ? this.agreed(members, ({ brands }) => brands) : [];
  }

  private agreed(members: number[], claimsOf: (page: SitePage) => string[]): string[] {
    const sampled = spread(members);
    const counts = countAll(sampled.flatMap((page) => claimsOf(this.pages[page])));
    return [...counts.keys()].filter((claim) => counts.get(claim)! >= CONSENSUS * sampled.length);
  }

  /** A folder of one site stays whole, with its index and its legal notice. */
  adoptStragglers(): void {
    const sets = this.sets.sets();
    const site = sets.find((set) => set.length >= DOMINANT_SHARE * this.pages.length);
    if (!site) return;
    const core = this.coreOf(site);
    const lone = new Set(sets.filter((set) => set.length === 1).flat());
    const domain = mostCommon(site.map((page) => domainOf(this.pages[page].host)));
    const holders = this.holdersOf(core, ADOPTION * sumBy(core.values(), (weight) => weight));
    this.sets.join([
      site[0],
      ...holders.filter((page) => lone.has(page) && (domainOf(this.pages[page].host) ?? domain) === domain),
    ]);
  }
}

/** A partition of the pages' indices. */
export function clusterSites(pages: readonly SitePage[]): number[][] {
  const clustering = new Clustering(pages);
  for (const seed of clustering.seeds()) clustering.grow(seed.pages);
  clustering.adoptStragglers();
  return clustering.sets.sets();
}
