import { getOrSet } from '../../support/collections.ts';
import { shuffled } from '../../support/random.ts';

export type Features = readonly (readonly [name: string, value: number])[];

export interface Observation {
  features: Features;
  /** From 0 to 1. */
  target: number;
}

const [RATE, DECAY, EPOCHS] = [0.3, 0.002, 6];

export const sigmoid = (logit: number): number => 1 / (1 + Math.exp(-logit));

/** Features tied to one model's weights, so that scoring them again looks nothing up. */
export type Bound = { state: { weight: number; squares: number }; value: number }[];

/** Logistic regression on sparse features, learnt by AdaGrad so that it can go on learning during a crawl. */
export class Logistic {
  private readonly weights = new Map<string, Bound[number]['state']>();

  /** A positive observation counts `positiveWeight` times. */
  constructor(
    observations: Observation[],
    private readonly positiveWeight = 1,
  ) {
    const bound = observations.map(({ features, target }) => ({ features: this.bind(features), target }));
    for (let epoch = 1; epoch <= EPOCHS; epoch++)
      for (const { features, target } of shuffled(bound, epoch)) this.learn(features, target);
  }

  bind(features: Features): Bound {
    return features.map(([name, value]) => ({
      state: getOrSet(this.weights, name, () => ({ weight: 0, squares: 0.05 })),
      value,
    }));
  }

  logit(features: Bound): number {
    let logit = 0;
    for (const { state, value } of features) logit += state.weight * value;
    return logit;
  }

  probability(features: Bound): number {
    return sigmoid(this.logit(features));
  }

  learn(features: Bound, target: number): void {
    const probability = this.probability(features);
    const error = probability * (1 - target) - this.positiveWeight * target * (1 - probability);
    for (const { state, value } of features) {
      const gradient = error * value + DECAY * state.weight;
      state.squares += gradient * gradient;
      state.weight -= (RATE * gradient) / Math.sqrt(state.squares);
    }
  }
}

/** One kind of evidence as features of unit length together, so that a long text counts no more than a short one. */
export function bagOf(kind: string, terms: Iterable<string>, length = 1): Features {
  const distinct = [...new Set(terms)];
  return distinct.map((term) => [`${kind} ${term}`, length / Math.sqrt(distinct.length)]);
}
