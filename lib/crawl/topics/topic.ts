/** What a crawl is after, and the classifier of Chakrabarti, van den Berg and Dom's "Focused Crawling". */
import { getOrSet, maxBy, meanBy, sumBy } from '../../support/collections.ts';
import { InputError } from '../../support/errors.ts';
import { termsOf, type Document } from '../document.ts';
import { NaiveBayes } from './naive-bayes.ts';
import { isUnder, OTHER_TOPIC } from './topic-paths.ts';

export interface TopicExample {
  document: Document;
  /** A path in the topic tree, such as "teaching/course". */
  topic: string;
}

export interface TopicSpec {
  examples: TopicExample[];
  /** The good nodes of the tree. What lies below one is wanted too. */
  wanted: string[];
  keywords: string[];
}

export interface Judgement {
  /** The likeliest leaf. */
  topic: string;
  /** Whether that lies under a good node. */
  wanted: boolean;
  /** The probability of the good nodes together. */
  relevance: number;
}

const KEYWORDS_TOPIC = 'keywords';

export class Topic {
  readonly examples: (TopicExample & { wanted: boolean })[];
  /** Whether there are examples both of what is wanted and of what is not. */
  readonly isTaught: boolean;
  private readonly keywords: string[][];
  /** For each inner node, a classifier among its children. "" stands for the pages placed at the node itself. */
  private readonly nodes = new Map<string, NaiveBayes<string>>();

  constructor(private readonly spec: TopicSpec) {
    this.keywords = spec.keywords.map(termsOf).filter((terms) => terms.length);
    this.examples = spec.examples.map((example) => ({ ...example, wanted: this.isWanted(example.topic) }));
    this.isTaught = this.examples.some(({ wanted }) => wanted) && this.examples.some(({ wanted }) => !wanted);
    if (spec.wanted.length && !this.isTaught && !this.keywords.length) {
      const lack = this.examples.some(({ wanted }) => wanted) ? 'every example page is' : 'no example page is';
      throw new InputError(
        `${lack} under "${spec.wanted.join('" or "')}". The crawler needs examples of both what is wanted and what is not.`,
      );
    }
    for (const { document, topic } of this.examples) {
      const steps = topic.split('/');
      for (let depth = 0; depth <= steps.length; depth++) {
        getOrSet(this.nodes, steps.slice(0, depth).join('/'), () => new NaiveBayes<string>()).add(
          steps[depth] ?? '',
          damped(document),
        );
      }
    }
  }

  /** Without examples or keywords, every page is wanted. */
  get isFocused(): boolean {
    return this.isTaught || this.keywords.length > 0;
  }

  isWanted(topic: string): boolean {
    return this.spec.wanted.some((good) => isUnder(topic, good));
  }

  judge(document: Document): Judgement {
    if (!this.isTaught) {
      const relevance = this.keywordShare(document.terms);
      return {
        topic: relevance > 0.5 && this.isFocused ? KEYWORDS_TOPIC : OTHER_TOPIC,
        wanted: relevance > 0.5,
        relevance,
      };
    }
    const leaves = this.leavesBelow('', damped(document));
    const [topic] = maxBy(leaves, ([, probability]) => probability)!;
    return {
      topic,
      wanted: this.isWanted(topic),
      relevance: sumBy(leaves, ([leaf, probability]) => (this.isWanted(leaf) ? probability : 0)),
    };
  }

  /** The share of the keywords that these terms hold; 1 if there are none. */
  private keywordShare(terms: { has(term: string): boolean }): number {
    return this.keywords.length
      ? meanBy(this.keywords, (keyword) => Number(keyword.every((term) => terms.has(term))))
      : 1;
  }

  /** The user's own words for it: the keywords, and the names of the good nodes. */
  get names(): string[] {
    return [...this.spec.keywords, ...this.spec.wanted.map((good) => good.split('/').at(-1)!)];
  }

  /** The chain rule, down the tree. */
  private leavesBelow(node: string, terms: [string, number][]): [leaf: string, probability: number][] {
    return [...this.nodes.get(node)!.classify(terms)].flatMap(([child, probability]): [string, number][] =>
      child
        ? this.leavesBelow(node ? `${node}/${child}` : child, terms).map(([leaf, below]) => [leaf, probability * below])
        : [[node, probability]],
    );
  }
}

/** A word's tenth use says less than its first. */
function damped({ terms }: Document): [string, number][] {
  return Array.from(terms, ([term, count]) => [term, 1 + Math.log(count)]);
}
