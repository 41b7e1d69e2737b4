/**
 * Organizing home pages: the time, and with labels the precision and recall from both of the paper's viewpoints.
 * A label is `{page, person, email: [], university: [spellings], project: [], group: [names that may count as projects]}`.
 */
import { findAssociations, type OrganizedRow } from '../../lib/associations/index.ts';
import homePages from '../../lib/examples/home-pages/example.ts';
import { Page } from '../../lib/page/page.ts';
import { timed, type Bench } from './harness.ts';

/** A row's key, an item, and the spellings of one value. */
type Fact = [key: string, item: string, spellings: string[]];

const wordsOf = (text: string) => new Set(text.toLowerCase().match(/[\p{L}\p{N}]+/gu));

function isSame(item: string, found: string, wanted: string): boolean {
  if (item === 'email' || item === 'page') return found.toLowerCase() === wanted.toLowerCase();
  const [a, b] = [wordsOf(found), wordsOf(wanted)];
  const shared = [...a].filter((word) => b.has(word)).length;
  return 2 * shared >= 0.75 * (a.size + b.size) || (item === 'project' && shared === b.size && a.size - shared < 3);
}

function scored(keyItem: string, found: Fact[], wanted: Fact[], allowed: Fact[]) {
  const agree = ([key, item, [text]]: Fact, [wantedKey, wantedItem, spellings]: Fact) =>
    item === wantedItem &&
    isSame(keyItem, key, wantedKey) &&
    spellings.some((spelling) => isSame(item, text, spelling));
  return {
    values: wanted.length,
    precision:
      found.filter((fact) => [...wanted, ...allowed].some((label) => agree(fact, label))).length / found.length,
    recall: wanted.filter((label) => found.some((fact) => agree(fact, label))).length / wanted.length,
  };
}

const factsOfRow = (key: string, items: string[], { instance, values }: OrganizedRow) =>
  [[instance], ...values].flatMap((found, index) => found.map(({ text }): Fact => [key, items[index], [text]]));

const factsOfLabel = (key: string, label: any, projects: string[]): Fact[] => [
  [key, 'person', [label.person]],
  ...label.email.map((email: string): Fact => [key, 'email', [email]]),
  ...(label.university.length ? [[key, 'university', label.university] satisfies Fact] : []),
  ...projects.map((project): Fact => [key, 'project', [project]]),
];

export default (async ({ pages, gold, report }) => {
  const labels = gold.filter((label) => label.person && label.university);
  const corpus = labels.length ? pages() : homePages.files().map(({ name, content }) => Page.from(content, { name }));
  const { value: found, ms } = await timed(() => findAssociations(corpus));
  if (!labels.length) return report({ pages: corpus.length, 'reading ms': ms, rows: found.organize().length });

  const names = new Map(corpus.map(({ id, name }) => [id, name]));
  const byPerson = ['person', 'email', 'university', 'project'];
  const homes = found
    .organize({ items: byPerson, homesOnly: true })
    .flatMap((row) => factsOfRow(names.get(row.home!)!, byPerson, row));
  const ofPages = (key: string) => labels.flatMap((label) => factsOfLabel(label.page, label, label[key]));
  report({
    view: 'by person',
    pages: corpus.length,
    'reading ms': ms,
    ...scored('page', homes, ofPages('project'), ofPages('group')),
  });

  const byProject = ['project', 'person', 'email', 'university'];
  const projects = found.organize({ items: byProject }).flatMap((row) => factsOfRow(row.instance.text, byProject, row));
  const ofProjects = (key: string) =>
    labels.flatMap((label) => label[key].flatMap((project: string) => factsOfLabel(project, label, [project])));
  report({
    view: 'by project',
    pages: corpus.length,
    'reading ms': ms,
    ...scored('project', projects, ofProjects('project'), ofProjects('group')),
  });
}) satisfies Bench;
