import { markedExample, unmarked } from '../../evaluation/marked-page.ts';
import { unique } from '../../support/collections.ts';
import { CLASS_NAMES } from '../../wrappers/delimiters/classes.ts';
import { pageLabelOf } from '../../wrappers/labels/stored.ts';
import type { ExampleCorpus } from '../example.ts';
import { markedPages, SITES } from './sites.ts';

const LABELLED_PAGES = 5;

const GUIDE = `Each of these sites is laid out to need another of Kushmerick's wrapper classes, and five pages of each are labelled.

- **plain-list** needs only the strings left and right of each value (LR).
- **head-and-tail** has look-alike offers above and below its list, so the wrapper must know where to start and stop (HLRT).
- **adverts-between** has adverts among its offers, so each record needs an opening delimiter (OCLR).
- **adverts-everywhere** has both (HOCLRT).
- **town-guide** lists people under towns (N-LR), and **staff-and-footer** ends with a look-alike (N-HLRT).
- **missing-prices** leaves some prices out, which only a nested class can allow, and only in its last field.
- **any-order** swaps its fields about, which no class allows.

In the Compare cell, open a square that says “none” to see the occurrence that rules the class out.`;

const example: ExampleCorpus = {
  title: 'Wrapper classes',
  description: 'Eight small sites on which the six wrapper classes really differ, labelled and ready to compare.',
  files: () => SITES.flatMap(markedPages).map(({ name, source }) => ({ name, content: unmarked(source) })),
  cells() {
    const labels = SITES.flatMap((site) =>
      markedPages(site)
        .slice(0, LABELLED_PAGES)
        .map(({ name, source }) => pageLabelOf(markedExample(name, source, site.fields, site.inherited))),
    );
    const fields = unique(SITES.flatMap((site) => site.fields));
    return [
      { id: 'guide', step: 'note', params: { text: GUIDE } },
      { id: 'label', step: 'label', inputs: ['corpus'], params: { fields, labels, method: 'lr' } },
      { id: 'compare', step: 'compare', inputs: ['label'], params: { methods: ['auto', ...CLASS_NAMES] } },
    ];
  },
};

export default example;
