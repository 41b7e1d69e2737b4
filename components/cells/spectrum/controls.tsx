import { RotateCcw, Settings2 } from 'lucide-react';
import { pagesCounted } from '@/lib/frequency/report.ts';
import { MOST_MAX_LENGTH, type Spectrum } from '@/lib/frequency/types.ts';
import type step from '@/lib/steps/spectrum/step.ts';
import { counted } from '@/lib/support/strings.ts';
import { ExportMenu } from '../../data-table/index.ts';
import type { BodyProps } from '../../notebook/index.ts';
import { Button, Callout, Field, IconButton, NumberInput, Popover } from '../../ui/index.ts';
import type { Picks } from './use-picks.ts';

type Props = BodyProps<typeof step>;

export function PickButtons({ params, result, setParams }: Props) {
  return (
    <>
      {(params.picks ?? result.summary.suggested).length > 0 && (
        <Button size="sm" variant="ghost" onClick={() => setParams({ picks: [] }, 'Unpick all peaks')}>
          Unpick all
        </Button>
      )}
      {params.picks && (
        <Button size="sm" icon={RotateCcw} onClick={() => setParams({ picks: null }, 'Pick peaks automatically')}>
          Pick automatically
        </Button>
      )}
    </>
  );
}

export function Settings({ params, setParams }: Props) {
  return (
    <Popover
      label="Settings and data"
      trigger={<IconButton icon={Settings2} label="Settings and data" size="sm" />}
      className="w-72 space-y-3 p-3"
    >
      <Field label="Longest substring" hint="Longer strings make clearer peaks where the alphabet is small.">
        <NumberInput
          label="Longest substring"
          value={params.maxLength}
          min={1}
          max={MOST_MAX_LENGTH}
          onCommit={(maxLength) => setParams({ maxLength }, 'Change the longest substring')}
        />
      </Field>
      <div className="flex gap-4">
        <Field label="The peaks">
          <ExportMenu table="peaks" />
        </Field>
        <Field label="Every point">
          <ExportMenu table="spectrum" />
        </Field>
      </div>
    </Popover>
  );
}

export function Notes({
  params,
  result,
  spectrum,
  picks,
  settled,
}: Props & { spectrum: Spectrum; picks: Picks; settled: boolean }) {
  const { suggested, sites } = result.summary;
  const sampled = sites.filter((site) => site.pagesCounted < site.pages);
  const { strays } = picks;
  return (
    <>
      {spectrum.pages < spectrum.totalPages && (
        <Callout tone="warn">
          This plot counts {pagesCounted(spectrum)}, so its frequencies are lower than the corpus’s.
        </Callout>
      )}
      {!params.picks && !suggested.length && (
        <Callout title="No template">
          No long text recurs once on each page, as in prose or in pages that each come from another site. To find a
          template, add several pages of one site.
        </Callout>
      )}
      {settled && strays.length > 0 && (
        <Callout
          tone="warn"
          action={
            <Button size="sm" onClick={picks.dropStrays}>
              Remove
            </Button>
          }
        >
          {counted(strays.length, 'pick')} (f = {strays.map(({ f }) => f).join(', ')}){' '}
          {strays.length === 1 ? 'is' : 'are'} not among these peaks. A pick still applies to any page that has its
          fragments.
        </Callout>
      )}
      {!params.picks && sampled.length > 0 && (
        <p className="-mt-2 text-xs text-muted">
          The automatic picks for {sampled.length === 1 ? sampled[0].name : counted(sampled.length, 'site')} were chosen
          on a sample of pages, and are applied to all.
        </p>
      )}
    </>
  );
}
