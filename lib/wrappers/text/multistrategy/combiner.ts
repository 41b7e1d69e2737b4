/** A log-linear model that chooses one of a set of candidates, or none of them. */
import { getOrSet } from '../../../support/collections.ts';
import { shuffled } from '../../../support/random.ts';
import { spend } from '../../learning/covering.ts';
import type { Budget } from '../../method.ts';
import type { Note } from './clues.ts';
import { tableOf, VOTE, weightsOf, type Weights } from './weights.ts';

const EPOCHS = 8;
/** A few choices are gone over more often, so that the weights come as far. */
const LEAST_STEPS = 200;
const RATE = 0.1;
/** A vote is one clue among a hundred, and worth many of the others. */
const VOTE_SCALE = 3;
const FIRST_VOTE_WEIGHT = 0.3;
/** Keeps a clue seen once from taking a full step. */
const SMOOTHING = 0.3;
const SLIGHTEST = 0.03;
const NEGLIGIBLE = 1e-3;

interface Option {
  ids: Int32Array;
  amounts: Float32Array;
  right: boolean;
}

export function scoreOf(weights: Weights, read: (note: Note) => void): number {
  const table = tableOf(weights);
  let score = 0;
  read(
    (group, seen, amount = 1) =>
      void (score += (table.get(group)?.get(seen) ?? 0) * amount * (group === VOTE ? VOTE_SCALE : 1)),
  );
  return score;
}

/** Each score's probability, against the others and against "none", whose score is 0. */
export function probabilitiesOf(scores: number[]): number[] {
  const top = scores.reduce((most, score) => Math.max(most, score), 0);
  const odds = scores.map((score) => Math.exp(score - top));
  const total = odds.reduce((sum, odd) => sum + odd, Math.exp(-top));
  return odds.map((odd) => odd / total);
}

export class Combiner {
  private readonly ids = new Map<string, Map<string, number>>();
  private readonly choices: Option[][] = [];
  private size = 0;

  /** Adds a choice to learn from. Any of its right options will do; with none, the answer is "none". */
  add(options: { right: boolean; read: (note: Note) => void }[]): void {
    this.choices.push(
      options.map(({ right, read }) => {
        const [ids, amounts]: number[][] = [[], []];
        read((group, seen, amount = 1) => {
          const row = getOrSet(this.ids, group, () => new Map<string, number>());
          let id = row.get(seen);
          if (id === undefined) row.set(seen, (id = this.size++));
          ids.push(id);
          amounts.push(group === VOTE ? amount * VOTE_SCALE : amount);
        });
        return { ids: new Int32Array(ids), amounts: new Float32Array(amounts), right };
      }),
    );
  }

  /** Maximises the likelihood by AdaGrad. */
  fit(budget: Budget, stage: string): Weights {
    const [weights, gradient, squares] = [0, 0, 0].map(() => new Float64Array(this.size));
    for (const id of this.ids.get(VOTE)?.values() ?? []) weights[id] = FIRST_VOTE_WEIGHT;
    const epochs = Math.max(EPOCHS, Math.ceil(LEAST_STEPS / Math.max(1, this.choices.length)));
    for (let epoch = 0; epoch < epochs; epoch++) {
      spend(budget, stage, epoch, epochs);
      for (const options of shuffled(this.choices, epoch + 1)) {
        for (const { ids } of addGradient(options, weights, gradient)) {
          for (const id of ids) {
            squares[id] += gradient[id] ** 2;
            weights[id] += (RATE * gradient[id]) / Math.sqrt(squares[id] + SMOOTHING);
            gradient[id] = 0;
          }
        }
      }
    }
    return weightsOf(this.ids, (id) => weights[id], SLIGHTEST);
  }
}

/** Returns the options that added to it. */
function addGradient(options: Option[], weights: Float64Array, gradient: Float64Array): Option[] {
  const scores = options.map(({ ids, amounts }) => {
    let score = 0;
    for (let i = 0; i < ids.length; i++) score += weights[ids[i]] * amounts[i];
    return score;
  });
  const probabilities = probabilitiesOf(scores);
  const rightShare = probabilities.reduce(
    (sum, probability, index) => sum + (options[index].right ? probability : 0),
    Number.MIN_VALUE,
  );
  return options.filter(({ ids, amounts, right }, index) => {
    const pull = (right ? probabilities[index] / rightShare : 0) - probabilities[index];
    if (Math.abs(pull) < NEGLIGIBLE) return false;
    for (let i = 0; i < ids.length; i++) gradient[ids[i]] += pull * amounts[i];
    return true;
  });
}
