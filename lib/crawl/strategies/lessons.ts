/** What the default strategy takes from the examples before it starts. */
import { countAll, increment, meanBy, sumBy, unique } from '../../support/collections.ts';
import type { Document } from '../document.ts';
import { Logistic, sigmoid, type Features } from '../topics/logistic.ts';
import type { Judgement, Topic } from '../topics/topic.ts';
import { linkFeatures, pageFeatures, stemsOf } from './link-features.ts';

/** Wanted pages, and links to them, are few, so each counts this many times. */
const [WANTED_PAGE_WEIGHT, WANTED_LINK_WEIGHT] = [5, 2];
/** A page that scores this many deviations above the unwanted examples is as likely wanted as not. */
const [EVEN_DEVIATIONS, STEEPNESS] = [1.8, 2];
/** Against 1 for the user's own words. */
const LEARNT_HUB_WORD = 0.6;
/** A page's many inbound links count as this few, so that menus do not drown lists. */
const MOST_INBOUND = 4;
/** A page that links to this many wanted ones is a hub. */
const HUB_LINKS = 5;

export class Lessons {
  /** Whether a link leads to a wanted page. */
  readonly links: Logistic;
  /** Whether it leads to a page that links to one. */
  readonly bridges: Logistic;
  private readonly pages: Logistic;
  /** How the unwanted examples score. On another site wanted pages score low too, but still stand out from these. */
  private readonly unwanted: { mean: number; deviation: number };
  /** From 0 to 1, by stem. */
  private readonly hubWords: Map<string, number>;

  constructor(private readonly topic: Topic) {
    const examples = topic.isTaught ? topic.examples : [];
    const pages = examples.map(({ document, wanted }) => ({
      features: pageFeatures(document),
      target: Number(wanted),
    }));
    this.pages = new Logistic(pages, WANTED_PAGE_WEIGHT);
    const logits = pages
      .filter(({ target }) => !target)
      .map(({ features }) => this.pages.logit(this.pages.bind(features)));
    const mean = meanBy(logits, (logit) => logit);
    this.unwanted = { mean, deviation: Math.sqrt(meanBy(logits, (logit) => (logit - mean) ** 2)) || 1 };
    const links = linkObservations(examples);
    const wanted = new Set(examples.filter((example) => example.wanted).map(({ document }) => document.url));
    const isBridge = (to: Document) => !wanted.has(to.url) && to.links.some(({ url }) => wanted.has(url));
    this.links = new Logistic(
      links.map(({ features, to }) => ({ features, target: Number(wanted.has(to.url)) })),
      WANTED_LINK_WEIGHT,
    );
    this.bridges = new Logistic(links.map(({ features, to }) => ({ features, target: Number(isBridge(to)) })));
    this.hubWords = hubWordsOf(examples);
    for (const stem of topic.names.flatMap(stemsOf)) this.hubWords.set(stem, 1);
  }

  relevanceOf(document: Document, { relevance }: Judgement): number {
    if (!this.topic.isTaught) return relevance;
    const { mean, deviation } = this.unwanted;
    return sigmoid(
      STEEPNESS * ((this.pages.logit(this.pages.bind(pageFeatures(document))) - mean) / deviation - EVEN_DEVIATIONS),
    );
  }

  /** A hub's name is short: "Courses", not a sentence with that word in it. */
  hubLikeness(text: string): number {
    const stems = stemsOf(text);
    return Math.max(0, ...stems.map((stem) => this.hubWords.get(stem) ?? 0)) * Math.min(1, Math.sqrt(3 / stems.length));
  }
}

function linkObservations(examples: Topic['examples']): { features: Features; to: Document }[] {
  const byUrl = new Map(examples.map(({ document }) => [document.url, document]));
  const inbound = new Map<string, number>();
  return examples.flatMap(({ document, wanted }) =>
    document.links.flatMap((link) => {
      increment(inbound, link.url);
      const to = byUrl.get(link.url);
      if (!to || inbound.get(link.url)! > MOST_INBOUND) return [];
      return { features: linkFeatures(link, document, Number(wanted)), to };
    }),
  );
}

/** The words by which the examples' hubs are named, in their titles and in links to them, and other pages are not. */
function hubWordsOf(examples: Topic['examples']): Map<string, number> {
  const wanted = new Set(examples.filter((example) => example.wanted).map(({ document }) => document.url));
  const names = new Map(examples.map(({ document }) => [document.url, [document.title]]));
  for (const { url, anchor } of examples.flatMap(({ document }) => document.links)) names.get(url)?.push(anchor);
  const stems = new Map([...names].map(([url, texts]) => [url, unique(unique(texts).flatMap(stemsOf))]));
  const pagesWith = countAll([...stems.values()].flat());
  const weights = new Map<string, number>();
  for (const { document } of examples) {
    const listed = sumBy(document.links, ({ url }) => Number(wanted.has(url)));
    if (listed < HUB_LINKS) continue;
    for (const stem of stems.get(document.url)!)
      increment(
        weights,
        stem,
        ((listed / wanted.size) * (listed / document.links.length)) / Math.sqrt(pagesWith.get(stem)! + 3),
      );
  }
  const most = [...weights.values()].reduce((a, b) => Math.max(a, b), 0);
  return new Map([...weights].map(([stem, weight]) => [stem, (LEARNT_HUB_WORD * weight) / most]));
}
