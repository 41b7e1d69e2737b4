import { Grid3x3 } from 'lucide-react';
import { DEFAULT_SECONDS_EACH } from '@/lib/evaluation/comparison.ts';
import type step from '@/lib/steps/compare/step.ts';
import { defineCell, PAGES_ARGUMENT } from '../../notebook/index.ts';
import { Body } from './body.tsx';
import { Controls } from './controls.tsx';

export default defineCell<typeof step>({
  title: 'Compare',
  description: 'Which extraction method does best on your labelled sites.',
  icon: Grid3x3,
  inputs: ['label'],
  theory: (
    <>
      <p>
        Each method learns a wrapper for each site. It covers the site if that wrapper gets every labelled page exactly
        right. For the six classes of Nicholas Kushmerick’s “Wrapper induction: efficiency and expressiveness” the
        search is complete, so “no wrapper” is a proof.
      </p>
      <p>
        Fitting the labels says little about other pages. So the labelled pages are also split into up to five parts,
        and each part is read by a wrapper learnt from the others. A value that you accepted from a method’s proposals
        never counts in that method’s test.
      </p>
      <p>
        A lead is too close to call if swapping the two methods’ results on random pages gives one as large more than
        once in twenty times. It takes at least five pages on which they differ to call one.
      </p>
    </>
  ),
  command: ({ params: { methods, seconds } }) => [
    'compare',
    PAGES_ARGUMENT,
    '--labels',
    'labels.jsonl',
    ...(methods ? ['--methods', methods.join(',')] : []),
    ...(seconds === DEFAULT_SECONDS_EACH ? [] : ['--seconds', String(seconds)]),
  ],
  Controls,
  Body,
});
