import type { Page } from '../../page/page.ts';
import { InputError } from '../../support/errors.ts';
import { sample } from '../../support/random.ts';
import type { Run } from '../../support/run.ts';
import { pageFinder } from '../../wrappers/labels/find-page.ts';
import { readSaved, type SavedDocument } from '../replay.ts';
import { OTHER_TOPIC, topicPath } from './topic-paths.ts';
import { Topic, type TopicExample } from './topic.ts';

export interface Teaching {
  /** Saved pages. They teach most if they link to each other. */
  examples?: readonly Page[];
  /** The topics of some of them, by page name. The others count as "other". */
  topics?: { page: string; topic: string }[];
  wanted?: string[];
  keywords?: string[];
}

const MOST_UNPLACED = 3000;

export function placeExamples(
  { examples = [], topics = [] }: Teaching,
  run: Run = {},
): (SavedDocument & TopicExample)[] {
  const find = pageFinder(examples);
  const placed = new Map<Page, string>();
  for (const { page: name, topic } of topics) {
    const pages = find(name);
    if (!pages.length) throw new InputError(`the page "${name}" has a topic, but is not among the examples`);
    for (const page of pages) placed.set(page, topicPath(topic) || OTHER_TOPIC);
  }
  const others = placed.size
    ? sample(
        examples.filter((page) => !placed.has(page)),
        MOST_UNPLACED,
      )
    : [];
  return readSaved([...placed.keys(), ...others], run).map((saved) => ({
    ...saved,
    topic: placed.get(saved.page) ?? OTHER_TOPIC,
  }));
}

/** `further` are examples that are no saved pages, such as crawled ones whose topics the user corrected. */
export function teachTopic(teaching: Teaching, run: Run = {}, further: TopicExample[] = []): Topic {
  const { wanted = [], keywords = [] } = teaching;
  return new Topic({
    examples: [...placeExamples(teaching, run), ...further],
    wanted: wanted.map(topicPath),
    keywords,
  });
}
