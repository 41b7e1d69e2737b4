import type { Document, Link } from '../document.ts';
import type { Judgement } from '../topics/topic.ts';

export const STRATEGY_TITLES = {
  learning: 'Learning',
  'breadth-first': 'Breadth-first',
  random: 'Random',
  hard: 'Hard focus',
  soft: 'Soft focus',
  distiller: 'Soft focus with distiller',
  'context-graph': 'Context graph',
} as const;

export type StrategyName = keyof typeof STRATEGY_TITLES;

export const STRATEGY_NAMES = Object.keys(STRATEGY_TITLES) as StrategyName[];

export interface Visit {
  /** The address that was asked for. After a redirect, the document has another. */
  asked: string;
  document: Document;
  judgement: Judgement;
  /** Its links that may be fetched and have not been. */
  fresh: Link[];
}

/** Chooses the order of a crawl. */
export interface Strategy {
  visited(visit: Visit): void;
  /** Takes an address off the frontier. The crawl passes over one that it has fetched already. */
  next(): string | undefined;
}
