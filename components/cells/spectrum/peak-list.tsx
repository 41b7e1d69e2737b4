import clsx from 'clsx';
import type { Peak } from '@/lib/frequency/types.ts';
import { counted } from '@/lib/support/strings.ts';
import { principalParts } from '@/lib/templates/pick.ts';
import { Swatch } from '../../charts/index.ts';
import { Checkbox, formatCount } from '../../ui/index.ts';
import { kindColor, KINDS } from './kinds.ts';
import type { PlotActions } from './use-gestures.ts';

interface PeakListProps extends PlotActions {
  peaks: Peak[];
  picked: ReadonlySet<number>;
  focused: number | undefined;
}

const SHOWN_ECHOES = 4;

/** Page templates first, then the rest by strength, with echoes under their fundamentals. */
export function PeakList({ peaks, picked, focused, onToggle, onFocus }: PeakListProps) {
  const echoesOf = (f: number) => peaks.filter(({ parts: [part] }) => part.kind === 'echo' && part.of === f);
  const tucked = new Set(peaks.flatMap(({ f }) => echoesOf(f)).filter(({ f }) => !picked.has(f)));
  const isPage = (peak: Peak) => Number(peak.parts[0].kind === 'page');
  const listed = peaks.filter((peak) => !tucked.has(peak)).sort((a, b) => isPage(b) - isPage(a));
  return (
    <ul
      aria-label="Peaks"
      className="max-h-64 space-y-0.5 overflow-y-auto rounded-lg border p-1 @3xl:absolute @3xl:inset-0 @3xl:max-h-none"
    >
      {listed.map((peak) => {
        const {
          f,
          parts: [{ kind, pageCount, site }],
        } = peak;
        const others = principalParts(peak).length - 1;
        const echoes = echoesOf(f)
          .sort((a, b) => a.f - b.f)
          .slice(0, SHOWN_ECHOES);
        return (
          <li key={f} className={clsx('rounded-md px-2', f === focused ? 'bg-accent-soft' : 'hover:bg-hover')}>
            <div className="flex items-center gap-2.5">
              <Checkbox
                label={`Pick peak ${f}`}
                hideLabel
                checked={picked.has(f)}
                onChange={() => (onToggle(peak), onFocus(f))}
              />
              <button
                type="button"
                aria-current={f === focused}
                onClick={() => onFocus(f)}
                className="min-w-0 flex-1 py-1.5 text-left"
              >
                <span className="flex items-center gap-1.5">
                  <span className="mr-auto font-semibold tabular-nums">{formatCount(f)}</span>
                  <span className="text-xs text-muted">{KINDS[kind].label}</span>
                  <Swatch color={kindColor(kind)} />
                </span>
                <span className="block truncate text-xs text-muted">
                  {counted(pageCount, 'page')}
                  {site !== undefined && ` · ${site}`}
                  {others > 0 && ` and ${others} more`}
                </span>
              </button>
            </div>
            {echoes.length > 0 && (
              <p className="flex flex-wrap items-center gap-x-0.5 pb-1 pl-6 text-2xs text-muted">
                <span className="mr-1">Echoes</span>
                {echoes.map((echo) => (
                  <button
                    key={echo.f}
                    type="button"
                    aria-label={`Echo at ${echo.f}`}
                    aria-current={echo.f === focused}
                    onClick={() => onFocus(echo.f)}
                    className="h-6 min-w-6 rounded px-1 tabular-nums hover:bg-hover aria-[current=true]:bg-accent-soft aria-[current=true]:text-accent"
                  >
                    {formatCount(echo.f)}
                  </button>
                ))}
              </p>
            )}
          </li>
        );
      })}
    </ul>
  );
}
