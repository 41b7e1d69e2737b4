import { markedExample, unmarked } from '../../evaluation/marked-page.ts';
import { pageLabelOf } from '../../wrappers/labels/stored.ts';
import type { ExampleCorpus } from '../example.ts';
import { FIELDS, markedAnnouncements } from './announcements.ts';

const [ANNOUNCEMENTS, LABELLED] = [80, 30];

const GUIDE = `These announcements are plain text with no template: some are forms, some posters and some letters. They also name
people who are not the speaker and times that are not the start. ${LABELLED} of the ${ANNOUNCEMENTS} are labelled.

- In the Label cell, drag over any text to label it, and change the method to read RAPIER's, SRV's or WHISK's rules.
- The Compare cell scores each of them, and \`auto\`, which combines them, on labelled pages that they did not learn from.`;

const example: ExampleCorpus = {
  title: 'Seminar announcements',
  description: 'Speakers, times and places learnt from plain text that has no template.',
  files: () => markedAnnouncements(ANNOUNCEMENTS).map(({ name, source }) => ({ name, content: unmarked(source) })),
  cells() {
    const labels = markedAnnouncements(LABELLED).map(({ name, source }) =>
      pageLabelOf(markedExample(name, source, FIELDS)),
    );
    return [
      { id: 'guide', step: 'note', params: { text: GUIDE } },
      { id: 'label', step: 'label', inputs: ['corpus'], params: { fields: FIELDS, labels, method: 'auto' } },
      { id: 'compare', step: 'compare', inputs: ['label'], params: { methods: ['auto', 'rapier', 'srv', 'whisk'] } },
    ];
  },
};

export default example;
