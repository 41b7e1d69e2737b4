import { AudioLines } from 'lucide-react';
import { DEFAULT_MAX_LENGTH } from '@/lib/frequency/types.ts';
import type step from '@/lib/steps/spectrum/step.ts';
import { defineCell, PAGES_ARGUMENT } from '../../notebook/index.ts';
import { SpectrumBody } from './body.tsx';

export default defineCell<typeof step>({
  title: 'Spectrum',
  description: 'See templates as peaks, and pick them.',
  icon: AudioLines,
  inputs: ['corpus', 'crawl', 'sites'],
  theory: (
    <>
      <p>
        Every substring of up to 30 characters is counted. V(f) is the number of different substrings that occur exactly
        f times, and F(f) = f × V(f). In prose V falls smoothly, by Zipf’s law. A template on n pages adds thousands of
        substrings that occur exactly n times, and so a spike at f = n.
      </p>
      <p>
        The pages that hold a peak’s text tell what it is: a page template, a record repeated down a list, a part that
        only some pages have, or an echo at 2n or 3n of text that a template holds more than once. A pick remembers the
        peak’s text, so it holds when pages are added or excluded.
      </p>
      <p>The method is from Ikeda, Yamada and Hirokawa, “Pattern Discovery from Distributions of String Frequency”.</p>
    </>
  ),
  command: ({ params: { maxLength } }) => [
    'spectrum',
    PAGES_ARGUMENT,
    ...(maxLength === DEFAULT_MAX_LENGTH ? [] : ['--max-length', String(maxLength)]),
  ],
  Body: SpectrumBody,
});
