/** How a preview says where its nodes came from. The server writes these marks and the browser reads them. */
import type { PageNode } from './node.ts';
import type { Span } from './span.ts';

/** Holds an element's mark. A text run's mark is the comment before it. */
export const MARK_ATTRIBUTE = 'data-unmold';

/** The name that an element has in the source, where the preview gives it another. */
export const TAG_ATTRIBUTE = 'data-unmold-tag';

export interface NodeMark extends Span {
  /** The node's id in the page's tree. */
  id: number;
  innerStart: number;
  innerEnd: number;
}

export function writeMark({ type, id, start, end, innerStart, innerEnd }: PageNode): string {
  return type === 'text' ? `${id} ${start} ${end}` : `${id} ${start} ${end} ${innerStart} ${innerEnd}`;
}

export function readMark(mark: string): NodeMark {
  const [id, start, end, innerStart = start, innerEnd = end] = mark.split(' ').map(Number);
  return { id, start, end, innerStart, innerEnd };
}
