import { Dice } from '../dice.ts';
import type { ExampleCorpus } from '../example.ts';
import { each, slugOf } from '../markup.ts';

const NOTE = `Two botanic gardens' sites, saved whole. On **Fernhollow**, the pages are placed in a topic tree, with *learning/course* marked as wanted. Each strategy then crawls **Saltmarsh** from its home page, with no network, and the chart shows how soon it reaches the courses there.`;

const PLANTS =
  'Alder Aster Birch Campion Clover Dogwood Fern Foxglove Gentian Hazel Heather Iris Juniper Larch Mallow Orchid Poppy Rowan Sedge Sorrel Teasel Thrift Willow Yarrow'.split(
    ' ',
  );
const SKILLS = [
  'Pruning',
  'Grafting',
  'Botanical drawing',
  'Composting',
  'Seed saving',
  'Pond making',
  'Beekeeping',
  'Plant naming',
];

interface Section {
  topic: string;
  /** In each garden's own words: the section's name, and the name of the page that leads to it. */
  names: [string, string][];
  count: number;
  title(dice: Dice, index: number): string;
  text: string;
}

const SECTIONS: Section[] = [
  {
    topic: 'garden/plant',
    names: [
      ['Plant finder', 'Collections'],
      ['Plants A to Z', 'Explore'],
    ],
    count: 48,
    title: (dice, index) =>
      `${index < PLANTS.length ? 'Common' : dice.pick(['Marsh', 'Alpine', 'Sea'])} ${PLANTS[index % PLANTS.length].toLowerCase()}`,
    text: 'A {hardy|tender|native} {perennial|shrub|species} that flowers in {May|June|August}. It likes {damp|sandy|chalky} soil and {sun|shade}, and grows to {20-180} cm.',
  },
  {
    topic: 'garden/news',
    names: [
      ['News', 'About us'],
      ['Latest stories', 'The garden'],
    ],
    count: 30,
    title: (dice, index) =>
      dice.phrase(
        `{New glasshouse for|Volunteers rescue|A good year for} the ${PLANTS[index % PLANTS.length].toLowerCase()}${index < PLANTS.length ? '' : ' beds'}`,
      ),
    text: 'The director announced on {Monday|Friday} that {12-90} volunteers and {a grant|the trustees} made it possible. Visitors can see the result {from spring|this week}.',
  },
  {
    topic: 'learning/school-visit',
    names: [
      ['Schools', 'Education'],
      ['For teachers', 'Learn with us'],
    ],
    count: 8,
    title: (_dice, index) => `Year ${index + 1} class visit`,
    text: 'A {morning|day} for up to {20-32} pupils, tied to the curriculum. Teachers get a worksheet, and coaches park free.',
  },
  {
    topic: 'learning/course',
    names: [
      ['Adult courses', 'Education'],
      ['Courses and workshops', 'Learn with us'],
    ],
    count: 16,
    title: (_dice, index) =>
      `${SKILLS[index % SKILLS.length]} ${index < SKILLS.length ? 'for beginners' : 'masterclass'}`,
    text: '{4-10} weekly sessions with a tutor, on {Tuesday|Thursday} evenings. The fee of £{60-240} covers tools and materials. Enrol early: the course has {8-14} places.',
  },
];

const GARDENS = ['Fernhollow', 'Saltmarsh'];

function garden(name: string, variant: number) {
  const dice = new Dice(variant + 1999);
  const host = `${slugOf(name)}.example`;
  const pages: { name: string; content: string; topic?: string }[] = [];
  const links = (titles: string[]) =>
    `<ul>${each(titles, (title) => `<li><a href="${slugOf(title)}.html">${title}</a></li>`)}</ul>`;
  const add = (title: string, body: string, topic?: string, file = `${slugOf(title)}.html`) => {
    const content = `<!doctype html>
<html lang="en"><head><meta charset="utf-8"><title>${title}</title><link rel="canonical" href="https://${host}/${file}">
<style>body{font:16px/1.6 Georgia,serif;max-width:40em;margin:auto;padding:1em;color:#26332a}a{color:${variant ? '#0e7490' : '#3f6212'}}header{border-bottom:1px solid #ccd}</style></head>
<body><header><a href="index.html">${name} Botanic Garden</a></header><h1>${title}</h1>${body}</body></html>`;
    pages.push({ name: `${host}/${file}`, content, topic });
  };
  const gateways = [...new Set(SECTIONS.map(({ names }) => names[variant][1]))];
  add(`Welcome to ${name}`, `<p>Open every day from ten.</p>${links(gateways)}`, undefined, 'index.html');
  for (const gateway of gateways)
    add(
      gateway,
      links(SECTIONS.filter(({ names }) => names[variant][1] === gateway).map(({ names }) => names[variant][0])),
    );
  for (const { topic, names, count, title, text } of SECTIONS) {
    const titles = Array.from({ length: count }, (_, index) => title(dice, index));
    add(names[variant][0], links(titles));
    for (const own of titles)
      add(
        own,
        `<p>${dice.phrase(text)}</p><h2>See also</h2>${links(
          dice.several(
            titles.filter((other) => other !== own),
            2,
          ),
        )}`,
        topic,
      );
  }
  return pages;
}

export const gardenPages = () => GARDENS.map(garden);

export default {
  title: 'Focused crawling',
  description: 'Seven strategies race to a garden’s courses, replayed with no network.',
  files: () =>
    gardenPages()
      .flat()
      .map(({ name, content }) => ({ name, content })),
  cells() {
    const [taught, [home]] = gardenPages();
    const paths = ['garden', 'garden/news', 'garden/plant', 'learning', 'learning/course', 'learning/school-visit'];
    const params = {
      mode: 'replay',
      starts: [home.name],
      topics: paths.map((path) => ({ path, good: path === 'learning/course' })),
      examples: taught.flatMap(({ name, topic }) => (topic ? { page: name, topic } : [])),
    };
    return [
      { id: 'about', step: 'note', params: { text: NOTE } },
      { id: 'crawl', step: 'crawl', inputs: ['corpus'], params },
    ];
  },
} satisfies ExampleCorpus;
