/** Diligenti, Coetzee, Lawrence, Giles and Gori, "Focused Crawling Using Context Graphs". */
import { countAll, getOrSet, maxBy, sumBy } from '../../support/collections.ts';
import { InputError } from '../../support/errors.ts';
import type { Document } from '../document.ts';
import { NaiveBayes } from '../topics/naive-bayes.ts';
import type { Topic } from '../topics/topic.ts';
import { Frontier } from './frontier.ts';
import type { Strategy } from './strategy.ts';

/** Layer 0 is the targets. A page further off than the last layer is "other". */
const OTHER_LAYER = 3;
/** As in the paper, a page is its highest-scoring terms. */
const KEPT_TERMS = 40;
const THRESHOLDS = [0, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9];
const FOLDS = 3;

type Vector = [string, number][];

export function contextGraph(topic: Topic): Strategy {
  if (!topic.isTaught) throw new InputError('the context graph needs example pages that link to each other');
  const vectorOf = tfIdf(topic.examples.map(({ document }) => document));
  const layers = layersOf(topic);
  const training = topic.examples.map(({ document }) => ({
    vector: vectorOf(document),
    layer: layers.get(document.url) ?? OTHER_LAYER,
  }));
  const classifier = train(training);
  const threshold = validatedThreshold(training);

  const frontier = new Frontier();
  const pages = new Map<string, { vector: Vector; layer: number; links: string[] }>();
  const parents = new Map<string, string>();
  // The lowest layer's queue goes first, and within a queue the surest page.
  const enqueue = (links: string[], layer: number, confidence: number) =>
    links.forEach((url) => frontier.raise(url, confidence / 2 - layer));

  return {
    visited({ asked, document, judgement, fresh }) {
      const vector = vectorOf(document);
      const { layer, confidence } = layerOf(classifier, vector, threshold);
      const links = fresh.map(({ url }) => url);
      pages.set(document.url, { vector, layer, links });
      for (const url of links) getOrSet(parents, url, () => document.url);
      enqueue(links, layer, confidence);

      const parent = judgement.wanted ? pages.get(parents.get(asked) ?? '') : undefined;
      if (!parent) return;
      // A target shows that its parent is in layer 1, whatever it looked like.
      enqueue(
        parent.links.filter((url) => frontier.has(url)),
        0,
        2,
      );
      if (parent.layer > 1) classifier.add((parent.layer = 1), parent.vector);
    },
    next: () => frontier.take(),
  };
}

/** Each example's distance to a target, by backlinks among the examples. */
function layersOf({ examples }: Topic): Map<string, number> {
  const layers = new Map(examples.filter(({ wanted }) => wanted).map(({ document }) => [document.url, 0]));
  for (let layer = 1; layer < OTHER_LAYER; layer++) {
    const reaching = examples.filter(
      ({ document }) => !layers.has(document.url) && document.links.some(({ url }) => layers.has(url)),
    );
    for (const { document } of reaching) layers.set(document.url, layer);
  }
  return layers;
}

function tfIdf(documents: Document[]): (document: Document) => Vector {
  const frequencies = countAll(documents.flatMap(({ terms }) => [...terms.keys()]));
  return ({ terms }) => {
    const shared = [...terms].filter(([term]) => (frequencies.get(term) ?? 0) > 2);
    const scored = shared.map(([term, count]): Vector[number] => [
      term,
      (1 + Math.log(count)) * Math.log(documents.length / frequencies.get(term)!),
    ]);
    const kept = scored.sort((a, b) => b[1] - a[1]).slice(0, KEPT_TERMS);
    const total = sumBy(kept, ([, score]) => score) || 1;
    return kept.map(([term, score]) => [term, (score * kept.length) / total]);
  };
}

interface Layered {
  vector: Vector;
  layer: number;
}

function train(examples: Layered[]): NaiveBayes<number> {
  const classifier = new NaiveBayes<number>();
  for (const { vector, layer } of examples) if (layer < OTHER_LAYER) classifier.add(layer, vector);
  return classifier;
}

function layerOf(
  classifier: NaiveBayes<number>,
  vector: Vector,
  threshold: number,
): { layer: number; confidence: number } {
  const [layer, confidence] = maxBy(classifier.classify(vector, 8), ([, probability]) => probability) ?? [
    OTHER_LAYER,
    0,
  ];
  return { layer: confidence < threshold ? OTHER_LAYER : layer, confidence };
}

/** The threshold for "other" that puts most held-out examples in their own layer. */
function validatedThreshold(examples: Layered[]): number {
  const guesses = Array.from({ length: FOLDS }, (_, fold) => {
    const classifier = train(examples.filter((_, index) => index % FOLDS !== fold));
    return examples
      .filter((_, index) => index % FOLDS === fold)
      .map(({ vector, layer: truth }) => ({ truth, ...layerOf(classifier, vector, 0) }));
  }).flat();
  const rightWith = (threshold: number) =>
    sumBy(guesses, ({ truth, layer, confidence }) => Number(truth === (confidence < threshold ? OTHER_LAYER : layer)));
  return maxBy(THRESHOLDS, rightWith)!;
}
