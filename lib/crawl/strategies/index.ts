import type { Topic } from '../topics/topic.ts';
import { contextGraph } from './context-graph.ts';
import { softFocusWithDistiller } from './distiller.ts';
import { LearningStrategy } from './learning.ts';
import { breadthFirst, hardFocus, randomOrder, softFocus } from './plain.ts';
import type { Strategy, StrategyName } from './strategy.ts';

const STRATEGIES: Record<StrategyName, (topic: Topic, starts: string[]) => Strategy> = {
  learning: (topic) => (topic.isFocused ? new LearningStrategy(topic) : breadthFirst()),
  'breadth-first': breadthFirst,
  random: randomOrder,
  hard: (_topic, starts) => hardFocus(starts),
  soft: softFocus,
  distiller: softFocusWithDistiller,
  'context-graph': contextGraph,
};

export function createStrategy(name: StrategyName, topic: Topic, starts: string[]): Strategy {
  return STRATEGIES[name](topic, starts);
}
