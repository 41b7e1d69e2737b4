import { Waypoints } from 'lucide-react';
import { defineCell, PAGES_ARGUMENT } from '../../notebook/index.ts';
import { Body } from './body.tsx';
import type { Step } from './hooks.ts';
import { CLASS_FILE_NAME, KnowledgeEditor } from './knowledge.tsx';
import { Question } from './question.tsx';

export default defineCell<Step>({
  title: 'Organize',
  description: 'One table of people, projects and more from pages that share no template.',
  icon: Waypoints,
  inputs: ['corpus'],
  theory: (
    <>
      <p>
        Names, noun phrases and addresses are <em>units</em>. A heading’s units are keys that call to mind the units
        under it, and so are those before a colon or a bracket. Each unit gets the first class that claims it. Instances
        of the first item become rows, and a search along the associations fills the other columns.
      </p>
      <p>
        The method is CM-2, from Maeda, Koujitani and Nishida’s “Extraction and Reorganization of Information from WWW
        Pages Using Associative Structures”.
      </p>
    </>
  ),
  command: ({ params: { items, keyword, homesOnly, without, classes, stopWords, dictionary } }) => [
    'organize',
    PAGES_ARGUMENT,
    '--items',
    items.join(),
    ...(keyword ? ['--keyword', keyword] : []),
    ...(homesOnly ? ['--homes-only'] : []),
    ...(without.length ? ['--without', without.join()] : []),
    ...(classes || stopWords || dictionary.length ? ['--classes', CLASS_FILE_NAME] : []),
  ],
  Controls: (props) => (
    <>
      <Question {...props} />
      <KnowledgeEditor {...props} />
    </>
  ),
  Body,
});
