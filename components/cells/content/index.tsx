import { FileText } from 'lucide-react';
import type step from '@/lib/steps/content/step.ts';
import { defineCell, PAGES_ARGUMENT } from '../../notebook/index.ts';
import { ContentBody } from './content-body.tsx';

export default defineCell<typeof step>({
  title: 'Content',
  description: 'Each page’s title and body, without its template.',
  icon: FileText,
  theory: (
    <>
      <p>
        Dropping the text that repeats is not enough, because bylines, breadcrumbs and related links differ on every
        page too. So the pages of a template are laid over each other, and each <em>slot</em>, one place in the layout,
        is judged by what it holds on all of them. The body is the slot where pages keep writing of their own. Slots of
        repeated text, links, dates, teasers or comments go.
      </p>
      <p>
        A page with no template is read by itself with Mozilla’s Readability, and its row says so. The comparison with
        Readability shows agreement, not accuracy: either may be wrong.
      </p>
    </>
  ),
  command: ({ params }) => [
    'content',
    PAGES_ARGUMENT,
    ...(params.format === 'markdown' ? ['--markdown'] : []),
    ...params.choices.flatMap(({ keep, selector }) => [keep ? '--keep' : '--drop', selector]),
    ...params.readability.flatMap((site) => ['--readability', site]),
  ],
  Body: ContentBody,
});
