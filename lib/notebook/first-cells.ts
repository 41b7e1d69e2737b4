import type { ExampleCell } from '../examples/example.ts';
import type { Page } from '../page/page.ts';

/** The cells that a new notebook has below its Corpus cell. */
export function firstCells(_pages: Page[]): ExampleCell[] {
  return [
    { id: 'spectrum', step: 'spectrum', inputs: ['corpus'] },
    { id: 'templates', step: 'templates', inputs: ['spectrum'] },
    { id: 'content', step: 'content', inputs: ['templates'] },
  ];
}
