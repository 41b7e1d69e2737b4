/** Needs a closed site with `{page, topic}` in gold.jsonl, and UNMOLD_BENCH_TEACHER: another such folder to learn from. */
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { replayCrawls, teachTopic, Workspace } from '../../lib/index.ts';
import { countAll } from '../../lib/support/collections.ts';
import { shuffled } from '../../lib/support/random.ts';
import type { Bench } from './harness.ts';

const LEAST_TARGETS = 15;

export default (async ({ pages, gold, report }) => {
  const teacher = process.env.UNMOLD_BENCH_TEACHER;
  if (!teacher || !gold[0]?.topic) return;
  const examples = (await Workspace.open([path.join(teacher, 'pages')], { threads: 1 })).pages();
  const topics = readFileSync(path.join(teacher, 'gold.jsonl'), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  const sizes = countAll<string>(gold.map(({ topic }) => topic));
  for (const [want] of [...sizes].filter(([name, size]) => name !== 'other' && size >= LEAST_TARGETS)) {
    const topic = teachTopic({ examples, topics, wanted: [want] });
    const root = gold
      .filter((line) => line.topic === 'department')
      .slice(0, 1)
      .map(({ page }) => page);
    const replays = await replayCrawls(pages(), { topic, starts: root });
    const reachable = new Set(
      replays.find(({ strategy }) => strategy === 'breadth-first').pages.map(({ page }) => page),
    );
    const targets = new Set(
      gold.filter(({ page, topic }) => topic === want && reachable.has(page)).map(({ page }) => page),
    );
    const fetchesTo80 = (order) =>
      order.flatMap(({ page }, index) => (targets.has(page) ? [index + 1] : []))[Math.ceil(0.8 * targets.size) - 1] ??
      'never';

    // Chakrabarti's test of robustness: crawls from disjoint starts should reach the same good pages.
    const seeds = shuffled([...targets]);
    const found = [];
    for (const starts of [seeds.slice(0, 3), seeds.slice(3, 6)]) {
      const [replay] = await replayCrawls(pages(), {
        topic,
        starts,
        strategies: ['learning'],
        limit: Math.round(reachable.size / 3),
      });
      found.push(replay.pages.map(({ page }) => page).filter((page) => targets.has(page)));
    }
    const overlap = found[0].filter((page) => found[1].includes(page)).length / new Set(found.flat()).size;
    report({
      topic: want,
      targets: targets.size,
      ...Object.fromEntries(replays.map(({ strategy, pages }) => [strategy, fetchesTo80(pages)])),
      overlap,
    });
  }
}) satisfies Bench;
