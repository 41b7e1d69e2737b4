import { getOrSet, increment } from '../../support/collections.ts';

export type Weights = Iterable<[term: string, weight: number]>;

/** Multinomial naive Bayes with additive smoothing. Weights may be counts or TF-IDF values. */
export class NaiveBayes<Label> {
  private readonly classes = new Map<Label, { documents: number; total: number; weights: Map<string, number> }>();
  private readonly vocabulary = new Set<string>();

  constructor(private readonly smoothing = 0.1) {}

  add(label: Label, terms: Weights): void {
    const tally = getOrSet(this.classes, label, () => ({ documents: 0, total: 0, weights: new Map<string, number>() }));
    tally.documents++;
    for (const [term, weight] of terms) {
      increment(tally.weights, term, weight);
      tally.total += weight;
      this.vocabulary.add(term);
    }
  }

  /**
   * The probability of each label. Words are far from independent, so a page's evidence is counted as that of at most
   * `effectiveLength` of them; otherwise every probability is 0 or 1, and nothing can be ranked.
   */
  classify(terms: Weights, effectiveLength = 20): Map<Label, number> {
    const known = [...terms].filter(([term]) => this.vocabulary.has(term));
    const scale = Math.min(1, effectiveLength / known.reduce((length, [, weight]) => length + weight, 0));
    const logs = [...this.classes.values()].map(({ documents, total, weights }) => {
      const mass = total + this.smoothing * this.vocabulary.size;
      const logOf = (term: string) => Math.log(((weights.get(term) ?? 0) + this.smoothing) / mass);
      return known.reduce((sum, [term, weight]) => sum + scale * weight * logOf(term), Math.log(documents));
    });
    const odds = logs.map((log) => Math.exp(log - Math.max(...logs)));
    const all = odds.reduce((sum, value) => sum + value, 0);
    return new Map([...this.classes.keys()].map((label, index) => [label, odds[index] / all]));
  }
}
