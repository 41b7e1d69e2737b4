/** Soft focus with Chakrabarti's distiller, which now and then finds the hubs and puts their links first. */
import { sumBy } from '../../support/collections.ts';
import { Frontier } from './frontier.ts';
import type { Strategy } from './strategy.ts';

interface Node {
  relevance: number;
  links: string[];
}

/** It runs after this many pages, or once the crawl has grown by a tenth. */
const LEAST_INTERVAL = 15;
const [ROUNDS, PROMOTED_HUBS, AUTHORITY_RELEVANCE] = [8, 5, 0.5];

export function softFocusWithDistiller(): Strategy {
  const frontier = new Frontier();
  const graph = new Map<string, Node>();
  let due = LEAST_INTERVAL;
  return {
    visited({ document, judgement: { relevance }, fresh }) {
      graph.set(document.url, { relevance, links: document.links.map(({ url }) => url) });
      for (const { url } of fresh) frontier.raise(url, relevance);
      if (graph.size < due) return;
      due = graph.size + Math.max(LEAST_INTERVAL, graph.size / 10);
      const hubs = [...hubScores(graph)].filter(([, score]) => score > 0).sort((a, b) => b[1] - a[1]);
      for (const [hub, score] of hubs.slice(0, PROMOTED_HUBS)) {
        for (const url of graph.get(hub)!.links) if (frontier.has(url)) frontier.raise(url, 1 + score);
      }
    },
    next: () => frontier.take(),
  };
}

/** HITS with relevance as the weight of an edge: its target's towards authority, and its source's back. */
export function hubScores(graph: Map<string, Node>): Map<string, number> {
  const authorityWeight = (url: string) => {
    const relevance = graph.get(url)?.relevance ?? 0;
    return relevance >= AUTHORITY_RELEVANCE ? relevance : 0;
  };
  let hubs = new Map([...graph.keys()].map((url) => [url, 1]));
  for (let round = 0; round < ROUNDS; round++) {
    const authorities = new Map<string, number>();
    for (const [url, { links }] of graph) {
      for (const link of links)
        authorities.set(link, (authorities.get(link) ?? 0) + hubs.get(url)! * authorityWeight(link));
    }
    const scores = [...graph].map(
      ([url, { relevance, links }]) => [url, relevance * sumBy(links, (link) => authorities.get(link) ?? 0)] as const,
    );
    const total = sumBy(scores, ([, score]) => score) || 1;
    hubs = new Map(scores.map(([url, score]) => [url, score / total]));
  }
  return hubs;
}
