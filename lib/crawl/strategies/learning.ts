/**
 * The default strategy. Wanted pages mostly hang in lists, on hubs a few links from the start. So it goes for links that
 * read like hubs, tries one or two links of every long list, and stays with a list for as long as that pays.
 */
import { getOrSet } from '../../support/collections.ts';
import type { Document, Link } from '../document.ts';
import type { Bound } from '../topics/logistic.ts';
import type { Topic } from '../topics/topic.ts';
import { Frontier } from './frontier.ts';
import { Lessons } from './lessons.ts';
import { linkFeatures } from './link-features.ts';
import type { Strategy, Visit } from './strategy.ts';

/** Links in like places on one page, and what has been found behind them. */
interface Siblings {
  fetched: number;
  relevance: number;
  /** The promise of the best new link on each page. */
  onward: number;
  waiting: Set<string>;
}

interface Sighting {
  features: Bound;
  siblings: Siblings;
  /** How likely it is to lead to a page that links to a wanted one. */
  bridge: number;
  /** Links from the start. */
  depth: number;
  /** How much its own anchor, and the page that it is on, read like a hub's name. */
  hubAnchor: number;
  onHub: number;
}

/** What each kind of promise is worth, where a link that surely leads to a wanted page is worth 1. */
const WORTH = { bridge: 0.6, onward: 0.15, hubName: 0.5, nearStart: 0.3, probe: 0.015 };
/** How many fetched siblings weigh as much as the first guess, and the share that the link's own words keep. */
const [PRIOR_SIBLINGS, OWN_SHARE] = [2, 0.3];
/** The chance that a link on a page named like a hub is wanted. */
const ON_HUB = 0.7;
/** On a wanted page the topic's name is everywhere ("course notes"), and says this much less. */
const SELF_REFERENCE = 0.7;
const DEPTH_DISCOUNT = 0.3;
const [MOST_SIGHTINGS, RESCORED_A_STEP] = [4, 100];

export class LearningStrategy implements Strategy {
  private readonly lessons: Lessons;
  private readonly frontier = new Frontier();
  /** In the order of their last scoring. */
  private readonly waiting = new Map<string, Sighting[]>();

  constructor(topic: Topic) {
    this.lessons = new Lessons(topic);
  }

  visited({ asked, document, judgement, fresh }: Visit): void {
    const sightings = this.waiting.get(asked) ?? [];
    const relevance = this.lessons.relevanceOf(document, judgement);
    this.waiting.delete(asked);
    const touched = new Set(fresh.map(({ url }) => url));
    for (const { features, siblings } of sightings) {
      this.lessons.links.learn(features, relevance);
      siblings.fetched++;
      siblings.relevance += relevance;
      siblings.waiting.delete(asked);
      // Each further sibling says less, so a long list is rescored ever more seldom.
      if (siblings.fetched < 16 || siblings.fetched % 8 === 0) siblings.waiting.forEach((url) => touched.add(url));
    }
    this.addLinks(document, fresh, sightings, relevance);
    let stalest = RESCORED_A_STEP;
    for (const url of this.waiting.keys()) {
      if (stalest-- === 0) break;
      touched.add(url);
    }
    for (const url of touched) this.rescore(url);
  }

  next(): string | undefined {
    return this.frontier.take();
  }

  private addLinks(document: Document, fresh: Link[], cameBy: Sighting[], relevance: number): void {
    const { lessons } = this;
    const depth = cameBy.length ? Math.min(...cameBy.map((sighting) => sighting.depth)) + 1 : 1;
    const onHub =
      Math.max(lessons.hubLikeness(document.title), ...cameBy.map(({ hubAnchor }) => hubAnchor)) *
      (1 - SELF_REFERENCE * relevance);
    let best = 0;
    const groups = new Map<string, Siblings>();
    for (const link of fresh) {
      const sightings = getOrSet(this.waiting, link.url, () => []);
      if (sightings.length >= MOST_SIGHTINGS) continue;
      const siblings = getOrSet(groups, link.siblings, () => ({
        fetched: 0,
        relevance: 0,
        onward: 0,
        waiting: new Set<string>(),
      }));
      siblings.waiting.add(link.url);
      const described = linkFeatures(link, document, relevance);
      const features = lessons.links.bind(described);
      const bridge = lessons.bridges.probability(lessons.bridges.bind(described));
      if (!sightings.length) best = Math.max(best, lessons.links.probability(features));
      const hubAnchor =
        Math.max(lessons.hubLikeness(link.anchor), lessons.hubLikeness(link.near) / 2) *
        (1 - SELF_REFERENCE * relevance);
      sightings.push({
        features,
        siblings,
        bridge,
        depth,
        hubAnchor,
        onHub: Math.max(onHub, lessons.hubLikeness(link.heading) / 2),
      });
    }
    for (const { siblings } of cameBy) siblings.onward += best;
  }

  private rescore(url: string): void {
    const sightings = this.waiting.get(url);
    if (!sightings) return;
    this.waiting.delete(url);
    this.waiting.set(url, sightings);
    this.frontier.set(url, Math.max(...sightings.map((sighting) => this.worthOf(sighting))));
  }

  private worthOf({ features, siblings, bridge, depth, hubAnchor, onHub }: Sighting): number {
    const guess = this.lessons.links.probability(features);
    const prior = 1 - (1 - guess) * (1 - (ON_HUB * onHub) / Math.sqrt(depth));
    const bySiblings = (PRIOR_SIBLINGS * prior + siblings.relevance) / (PRIOR_SIBLINGS + siblings.fetched);
    const asTarget = OWN_SHARE * guess + (1 - OWN_SHARE) * bySiblings;
    const asProbe = (WORTH.probe * Math.log(siblings.waiting.size)) / (1 + siblings.fetched);
    const asHub = (WORTH.hubName * hubAnchor) / Math.sqrt(depth) + WORTH.nearStart / depth ** 2;
    const asBridge = WORTH.bridge * bridge + (WORTH.onward * siblings.onward) / (PRIOR_SIBLINGS + siblings.fetched);
    return (asTarget + asBridge) / depth ** DEPTH_DISCOUNT + asProbe + asHub;
  }
}
