import { LayoutTemplate } from 'lucide-react';
import type step from '@/lib/steps/templates/step.ts';
import { unique } from '@/lib/support/collections.ts';
import { defineCell, PAGES_ARGUMENT } from '../../notebook/index.ts';
import { TemplatesBody } from './body.tsx';

export default defineCell<typeof step>({
  title: 'Templates',
  description: 'The pages of each picked peak, with their constants and slots.',
  icon: LayoutTemplate,
  inputs: ['spectrum', 'corpus', 'crawl', 'sites'],
  theory: (
    <>
      <p>
        A page belongs to the narrowest picked peak whose fragments it holds. Lining up a template’s pages, starting
        from those fragments, gives its pattern: constants that every page has in the same order, and slots between them
        that hold the data. Each slot’s character class is the narrowest that fits the values seen.
      </p>
      <p>
        The alternation count is the same authors’ earlier method. It marks the most frequent a% of the strings of n
        characters, and raises n or a for as long as the borders between marked and unmarked text get fewer. It can stop
        too soon, which is why the spectrum replaced it.
      </p>
      <p>
        See Ikeda, Yamada and Hirokawa, “Pattern Discovery from Distributions of String Frequency” and “Eliminating
        Useless Parts in Semi-structured Documents using Alternation Counts”.
      </p>
    </>
  ),
  command({ result }) {
    const picked = result && !result.summary.automatic ? result.summary.templates.flatMap(({ picks }) => picks) : [];
    const peaks = unique(picked.map(({ f }) => f));
    return ['templates', PAGES_ARGUMENT, ...(peaks.length ? ['--peaks', peaks.join(',')] : [])];
  },
  Body: TemplatesBody,
});
