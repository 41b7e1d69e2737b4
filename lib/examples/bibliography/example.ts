import { shuffled } from '../../support/random.ts';
import { Dice } from '../dice.ts';
import type { ExampleCorpus } from '../example.ts';

const RECORDS = 120;
/** Every so many records there is a person's entry, which is no publication. */
const PERSON_EVERY = 40;

const APPROACHES = ['Learning', 'Indexing', 'Matching', 'Compressing', 'Repairing', 'Sampling', 'Ranking', 'Aligning'];
const SUBJECTS = ['Ordered Trees', 'Web Tables', 'Page Templates', 'Nested Records', 'Link Graphs', 'Term Patterns'];
const SETTINGS = ['from Few Examples', 'in Linear Time', 'under Noise', 'without Labels', 'at Scale', 'in One Pass'];
const JOURNALS = ['J. Imaginary Data', 'Trans. Tree Struct.', 'Wrapper Lett.', 'Ann. Semistruct. Inf.'];
const CONFERENCES = ['TREES', 'WRAP', 'SEMIDATA', 'PATMINE'];

/** A file laid out as DBLP's is. Every name, title and venue is made up. */
function bibliography(): string {
  const dice = new Dice(2003);
  const author = () => `<author>${dice.personName().replace('ö', '&ouml;')}</author>`;
  const record = (tag: string, key: string, fields: string[]) =>
    `<${tag} key="${key}">\n${fields.map((field) => `  ${field}\n`).join('')}</${tag}>`;

  const publication = (number: number) => {
    const isArticle = dice.chance(0.55);
    const page = dice.between(1, 400);
    return record(isArticle ? 'article' : 'inproceedings', `${isArticle ? 'journals' : 'conf'}/${number}`, [
      ...Array.from({ length: dice.between(1, 4) }, author),
      `<title>${dice.pick(APPROACHES)} ${dice.pick(SUBJECTS)} ${dice.pick(SETTINGS)}.</title>`,
      ...(dice.chance(0.8) ? [`<pages>${page}-${page + dice.between(5, 30)}</pages>`] : []),
      `<year>${dice.between(1995, 2024)}</year>`,
      isArticle ? `<journal>${dice.pick(JOURNALS)}</journal>` : `<booktitle>${dice.pick(CONFERENCES)}</booktitle>`,
      `<url>db/papers/${number}.html</url>`,
      ...(dice.chance(0.6) ? [`<ee>https://papers.example/${number}</ee>`] : []),
    ]);
  };
  const person = (number: number) =>
    record('www', `homepages/${number}`, [author(), '<note>Example University</note>']);

  const records = Array.from({ length: RECORDS }, (_, index) =>
    ((index + 1) % PERSON_EVERY ? publication : person)(index + 1),
  );
  const prolog = '<?xml version="1.0" encoding="UTF-8"?>\n<!DOCTYPE dblp SYSTEM "dblp.dtd">';
  return `${prolog}\n<dblp>\n${shuffled(records).join('\n')}\n</dblp>\n`;
}

const NOTE = `One XML file holds ${RECORDS} records. The Pattern cell takes each as a tree and finds their least generalised
pattern: a list of authors, a title, and double boxes for the fields that some records lack.

Three records are people's entries, not publications. A support of 95% sets them aside; raise it to 100% to see how
little is left of the pattern. Select a variable and press **F** to add it to the table.`;

const COLUMNS = {
  authors: '?/{author}/author/?',
  title: '?/title/?',
  pages: '?/title+[]',
  year: '?/year/?',
  venue: '?/year+?/?',
};

const example: ExampleCorpus = {
  title: 'Bibliography',
  description: 'An XML file of publications, from its tag tree pattern to a table of authors, titles and venues.',
  files: () => [{ name: 'bibliography.xml', content: bibliography() }],
  cells: () => [
    { id: 'about', step: 'note', params: { text: NOTE } },
    {
      id: 'pattern',
      step: 'pattern',
      inputs: ['corpus'],
      params: {
        select: 'dblp > *',
        support: 0.95,
        columns: Object.entries(COLUMNS).map(([name, path]) => ({ name, path })),
      },
    },
  ],
};

export default example;
