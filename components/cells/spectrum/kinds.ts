import type { PeakKind, PeakPart } from '@/lib/frequency/types.ts';
import { counted } from '@/lib/support/strings.ts';
import { seriesColor } from '../../charts/index.ts';
import type { Highlight } from '../../page-view/index.ts';
import { formatCount } from '../../ui/index.ts';

export const KINDS: Record<PeakKind, { label: string; tint: NonNullable<Highlight['color']> }> = {
  page: { label: 'Page template', tint: 0 },
  record: { label: 'Records', tint: 1 },
  optional: { label: 'Optional part', tint: 2 },
  echo: { label: 'Echo', tint: 5 },
  shared: { label: 'Common markup', tint: 'grey' },
  duplicate: { label: 'Copies', tint: 3 },
};

export function kindColor(kind: PeakKind): string {
  const { tint } = KINDS[kind];
  return typeof tint === 'number' ? seriesColor(tint) : 'var(--color-faint)';
}

/** What a part is, in one sentence. */
export function explain({ f, kind, of, pageCount, site }: PeakPart): string {
  const pages = `${counted(pageCount, 'page')}${site === undefined ? '' : ` of ${site}`}`;
  const each = formatCount(Math.round(f / pageCount));
  const sentences: Record<PeakKind, string> = {
    page: `Once on each of ${pages}.`,
    record: `${formatCount(f)} times on ${pages}${pageCount > 1 ? `, about ${each} a page` : ''}.`,
    optional: `Text that ${pages} add to the template at ${formatCount(of ?? 0)}.`,
    echo: `Text that the peak at ${formatCount(of ?? 0)} holds ${formatCount(Math.round(f / (of ?? f)))} times over.`,
    shared: `On ${pages} that share no template.`,
    duplicate: `${pages} that are exact copies, which makes no template.`,
  };
  return sentences[kind];
}
