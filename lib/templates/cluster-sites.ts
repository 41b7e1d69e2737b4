/**
 * Finds the pages that belong together. What marks a site is a body of fragments that its pages hold and others lack;
 * the markup that all the web shares is spread over ever-different sets of pages, and never adds up to one.
 */
import { countAll, groupBy, increment, median, mostCommon, sumBy } from '../support/collections.ts';
import { DisjointSets } from './disjoint-sets.ts';
import { FeatureIndex, type Block } from './feature-index.ts';
import { weightOf, type Sketch } from './sketch.ts';

export interface SitePage extends Sketch {
  /** The host that the page claims for itself. */
  host: string | undefined;
}

const CORE_SAMPLE = 24;
/** A core feature is on this share of the group's pages, which are this share of all that hold it. */
const [CORE_SUPPORT, CORE_PRECISION] = [0.6, 0.15];
/** A member holds this share of the core. */
const MEMBERSHIP = 0.35;
const GROWTH_ROUNDS = 3;
/** A block lighter than this share of its pages' markup is not worth growing. */
const SEED_SHARE = 0.02;
/** With this much in common, pages are one site even if they claim different hosts. */
const OVERRULING_SHARE = 0.6;

/** Two pages may share a plug-in by chance, so few pages must have more in common than many. */
const neededShare = (pages: number): number => 0.08 + 0.3 / pages;

const domainOf = (host: string | undefined) => host?.split('.').slice(-2).join('.');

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
      .sort((a, b) => b.weight * b.pages.length - a.weight * a.pages.length);
  }

  grow(seed: Int32Array): void {
    const root = this.sets.rootOf(seed[0]);
    if (seed.every((page) => this.sets.rootOf(page) === root)) return;
    let members = [...seed];
    for (let round = 0; round < GROWTH_ROUNDS; round++) {
      const core = this.coreOf(members);
      const weight = sumBy(core.values(), (part) => part);
      const share = weight / this.markupOf(members);
      if (share < neededShare(members.length)) return;
      const holders = this.holdersOf(core, MEMBERSHIP * weight);
      if (share < OVERRULING_SHARE && this.spansDomains(holders)) return;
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

  /** Sites built with one tool look alike. A few pages that credit another host, as reprints do, prove nothing. */
  private spansDomains(members: number[]): boolean {
    const domains = members.flatMap((page) => domainOf(this.pages[page].host) ?? []);
    const parts = groupBy(members, (page) => this.sets.rootOf(page));
    const settled = [...parts.values()].filter((part) => part.length > 2);
    const claims = settled.flatMap((part) => mostCommon(part.map((page) => domainOf(this.pages[page].host))) ?? []);
    const leading = Math.max(0, ...new Set(countAll(domains).values()));
    return new Set(claims).size > 1 || leading < 0.7 * domains.length;
  }
}

/** A partition of the pages' indices. */
export function clusterSites(pages: readonly SitePage[]): number[][] {
  const clustering = new Clustering(pages);
  for (const seed of clustering.seeds()) clustering.grow(seed.pages);
  return clustering.sets.sets();
}
