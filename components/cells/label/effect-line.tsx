import type { ReactNode } from 'react';
import { METHOD_TITLES } from '@/lib/evaluation/wording.ts';
import { counted } from '@/lib/support/strings.ts';
import { formatCount, Spinner } from '../../ui/index.ts';
import type { LabelProps } from './hooks.ts';
import type { Reach } from './use-reach.ts';
import type { Sheet } from './use-sheet.ts';
import type { Visit } from './use-visit.ts';

type EffectProps = LabelProps & { visit: Visit; sheet: Sheet; reach: Map<string, Reach> };

/** What the labels come to on the whole site: at once on a sample, and then in full. */
export function EffectLine(props: EffectProps) {
  return (
    <p role="status" aria-label="Effect" className="flex min-w-56 flex-1 basis-0 items-center gap-2 tabular-nums">
      {props.sheet.isAhead && props.state.status !== 'stale' && props.state.status !== 'failed' && (
        <Spinner className="text-muted" />
      )}
      <span className="truncate">
        <Effect {...props} />
      </span>
    </p>
  );
}

function Effect({ params, result, state, visit, sheet, reach }: EffectProps): ReactNode {
  const { field, group } = visit;
  const name = <b className="font-semibold">{field}</b>;
  const sampled = sheet.preview?.fields.find((one) => one.field === field);
  if (sheet.preview && sampled) {
    return (
      <>
        {name}: {sampled.filled} of {counted(sheet.preview.pages, 'sampled page')}; this click changed {sampled.changed}
      </>
    );
  }
  if (sheet.isAhead) return <span className="text-muted">{state.reason ?? state.progress?.stage ?? 'Learning'}…</span>;
  if (group?.failure) return `${METHOD_TITLES[params.method]} has no wrapper for ${group.site}. The reason is below.`;
  const found = field === undefined ? undefined : reach.get(field);
  if (params.method === 'shopbot' && !found)
    return <span className="text-muted">ShopBot needs no labels. Any that you give will name its columns.</span>;
  if (!found || !group?.fields.length) return <span className="text-muted">Label one value to fill a column.</span>;
  const { pages, missing, changed } = found;
  const others = [...reach]
    .filter(([other, { changed }]) => other !== field && changed?.length)
    .map(([other]) => other);
  const opener = (title: string, ids: string[]) =>
    ids.length ? (
      <button type="button" className="link" title={title} onClick={() => visit.browse({ title, ids })}>
        {formatCount(ids.length)}
      </button>
    ) : (
      'none'
    );
  return (
    <>
      {name}: {formatCount(pages - missing.length)} of {counted(pages, 'page')}
      {result.groups.length > 1 && ` of ${group.name}`}
      {changed && <>; this click changed {opener(`Changed ${field}`, changed)}</>}
      {others.length > 0 && <span className="text-muted">, and also {others.join(', ')}</span>}
    </>
  );
}
