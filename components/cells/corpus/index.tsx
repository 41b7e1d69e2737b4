import { Library } from 'lucide-react';
import type step from '@/lib/steps/corpus/step.ts';
import { defineCell, PAGES_ARGUMENT } from '../../notebook/index.ts';
import { CorpusPages } from './corpus-pages.tsx';
import { Imports } from './imports.tsx';

export default defineCell<typeof step>({
  title: 'Corpus',
  description: 'Saved pages from files, folders and archives.',
  icon: Library,
  inputs: [],
  theory: (
    <>
      <p>
        Every analysis rests on having many pages of a site: what repeats from page to page is template, and what varies
        is data. This cell reads the pages and sorts them into sites, by host where they have an address and otherwise
        by the markup that they share.
      </p>
      <p>
        A flag marks a page that may have nothing to give: a shell that a script would have filled, a consent wall, an
        empty file or an exact copy of another. Flagged pages stay in until you exclude them.
      </p>
    </>
  ),
  command: () => ['pages', PAGES_ARGUMENT],
  Controls: Imports,
  Body: CorpusPages,
});
