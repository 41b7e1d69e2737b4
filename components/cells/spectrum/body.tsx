import { ZoomOut } from 'lucide-react';
import { useMemo, useRef, useState } from 'react';
import { PEAK_KINDS } from '@/lib/frequency/types.ts';
import type step from '@/lib/steps/spectrum/step.ts';
import { ChartExportMenu, Legend } from '../../charts/index.ts';
import type { BodyProps } from '../../notebook/index.ts';
import { Button, Callout, Empty, Segmented, Select, Spinner } from '../../ui/index.ts';
import { Notes, PickButtons, Settings } from './controls.tsx';
import type { Measure } from './geometry.ts';
import { useStepQuery } from './hooks.ts';
import { kindColor, KINDS } from './kinds.ts';
import { PeakFocus } from './peak-focus.tsx';
import { PeakList } from './peak-list.tsx';
import { Plot } from './plot.tsx';
import { usePicks } from './use-picks.ts';
import { useZoom } from './use-zoom.ts';

type Props = BodyProps<typeof step>;

const MEASURES = [
  { value: 'F', label: 'Peaks, F(f)' },
  { value: 'V', label: 'Zipf, V(f)' },
] as const;

const ALL_SITES = -1;

/** The spectrum in view. One site's, or one with more frequencies described, is counted when asked for. */
function useSpectrum({ result: { summary } }: Props) {
  const [view, setView] = useState<{ site?: string; include: number[] }>({ include: [] });
  const site = summary.sites.find(({ name }) => name === view.site)?.name;
  const asks = site !== undefined || view.include.length > 0;
  const recount = useStepQuery('recount', asks ? { site, include: view.include } : undefined, { keepPrevious: true });
  return {
    site,
    spectrum: (asks && recount.data) || summary.spectrum,
    counting: asks && recount.isFetching,
    error: asks ? recount.error : null,
    showSite: (name: string | undefined) => setView({ site: name, include: [] }),
    describe: (f: number) => setView({ site, include: [...new Set([...view.include, f])] }),
  };
}

/** Other pages have other frequencies, so what was in focus is forgotten with them. A change of pick keeps it. */
export function SpectrumBody(props: Props) {
  const { pages, characters, maxLength } = props.result.summary.spectrum;
  return <Explorer key={`${pages} ${characters} ${maxLength}`} {...props} />;
}

function Explorer(props: Props) {
  const { sites } = props.result.summary;
  const { site, spectrum, counting, error, showSite, describe } = useSpectrum(props);
  const { peaks } = spectrum;
  const picks = usePicks(props, peaks, site);
  const svg = useRef<SVGSVGElement>(null);
  const [measure, setMeasure] = useState<Measure>('F');
  const zoom = useZoom(spectrum, measure);
  const [looked, setLooked] = useState<number>();
  const leading = useMemo(() => peaks.find(({ parts }) => parts[0].kind === 'page') ?? peaks.at(0), [peaks]);
  const focused = looked ?? leading?.f;
  const peak = peaks.find(({ f }) => f === focused);
  const onFocus = (f: number) => {
    setLooked(f);
    if (!peaks.some((one) => one.f === f)) describe(f);
  };
  const chooseSite = (index: number) => {
    showSite(sites[index]?.name);
    setLooked(undefined);
    zoom.jumpTo();
  };
  const shared = { picked: picks.frequencies, focused, onFocus, onToggle: picks.togglePeak };
  const kinds = PEAK_KINDS.filter((kind) => peaks.some(({ parts }) => parts[0].kind === kind));

  return (
    <>
      <div className="flex flex-wrap items-center gap-2" aria-busy={counting}>
        <Segmented label="Plot" value={measure} options={MEASURES} onChange={setMeasure} />
        {sites.length > 0 && sites[0].pages < props.result.summary.spectrum.totalPages && (
          <Select
            label="Site"
            className="max-w-64"
            value={sites.findIndex(({ name }) => name === site)}
            options={[
              { value: ALL_SITES, label: 'All pages' },
              ...sites.map(({ name, pages }, value) => ({ value, label: `${name} (${pages})` })),
            ]}
            onChange={chooseSite}
          />
        )}
        {counting && <Spinner label="Counting…" />}
        <span className="flex-1" />
        {zoom.isZoomed && (
          <Button size="sm" variant="ghost" icon={ZoomOut} onClick={() => zoom.glideTo()}>
            Reset zoom
          </Button>
        )}
        <PickButtons {...props} />
        <Settings {...props} />
        <ChartExportMenu svg={svg} name="spectrum" />
      </div>
      <div className="-mt-2">
        <Plot spectrum={spectrum} measure={measure} zoom={zoom} svg={svg} {...shared} />
        <div className="mt-1 flex flex-wrap justify-between gap-x-6 gap-y-1">
          <Legend items={kinds.map((kind) => ({ label: KINDS[kind].label, color: kindColor(kind) }))} />
          <p className="text-xs text-muted">
            {peaks.length > 0 && 'Click a peak to pick it · ← → and Space · '}Drag to zoom
          </p>
        </div>
      </div>
      {error && (
        <Callout tone="danger" title="These pages could not be counted">
          {error.message}
        </Callout>
      )}
      <Notes {...props} spectrum={spectrum} picks={picks} settled={!counting && site === undefined} />
      {focused !== undefined && (
        <div className="grid gap-4 @3xl:grid-cols-[15.5rem_minmax(0,1fr)]">
          <div className="relative min-w-0">
            <PeakList peaks={peaks} {...shared} />
          </div>
          {peak ? (
            <PeakFocus peak={peak} picks={picks} />
          ) : (
            <Empty title={counting ? `Finding the fragments at f = ${focused}…` : `No fragments at f = ${focused}`}>
              {!counting && 'The strings that occur this often are too short to be part of a template.'}
            </Empty>
          )}
        </div>
      )}
    </>
  );
}
