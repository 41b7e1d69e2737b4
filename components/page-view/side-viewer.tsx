import { ChevronDown, ChevronUp, X } from 'lucide-react';
import { useCallback, useMemo, useRef, useState, type ReactNode } from 'react';
import { setAddressParams } from '../app/address.ts';
import { ScopeContext, useCommands } from '../app/commands.ts';
import { formatBytes, IconButton } from '../ui/index.ts';
import { PageView } from './page-view.tsx';
import { usePageSource } from './use-page-source.ts';
import { useViewer, ViewerContext, type Viewing } from './viewer-context.ts';

const SCOPE = { id: 'side viewer', title: 'Page viewer' };

const focusOf = ({ scrollTo, highlights }: Viewing) =>
  scrollTo ?? highlights?.find(({ active }) => active) ?? highlights?.[0];

function readAddress(): Viewing | undefined {
  const query = new URLSearchParams(location.search);
  const page = query.get('page');
  const [start, end] = (query.get('at') ?? '').split('-').map(Number);
  return page ? { page, highlights: end > start ? [{ start, end, active: true }] : [] } : undefined;
}

function writeAddress(viewing: Viewing | undefined): void {
  const focus = viewing && focusOf(viewing);
  setAddressParams({ page: viewing?.page, at: focus && `${focus.start}-${focus.end}` });
}

/** Holds what the side viewer shows, and keeps the page and the value in the address. */
export function ViewerProvider({ children }: { children: ReactNode }) {
  const [viewing, setViewing] = useState(readAddress);
  const opener = useRef<Element>(null);
  const open = useCallback((next: Viewing) => {
    if (!document.activeElement?.closest(`[data-scope="${SCOPE.id}"]`)) opener.current = document.activeElement;
    setViewing(next);
    writeAddress(next);
  }, []);
  const close = useCallback(() => {
    const hadFocus = document.activeElement?.closest(`[data-scope="${SCOPE.id}"]`);
    if (hadFocus && opener.current instanceof HTMLElement) opener.current.focus({ preventScroll: true });
    setViewing(undefined);
    writeAddress(undefined);
  }, []);
  useCommands([{ label: 'Close the page viewer', keys: 'Escape', icon: X, disabled: !viewing, run: close }]);
  return (
    <ViewerContext value={useMemo(() => ({ viewing, open, close }), [viewing, open, close])}>{children}</ViewerContext>
  );
}

export function SideViewer() {
  const { viewing, close } = useViewer();
  const { data: source } = usePageSource(viewing?.page);
  if (!viewing) return null;
  return (
    <ScopeContext value={SCOPE}>
      <aside
        aria-label={SCOPE.title}
        data-scope={SCOPE.id}
        tabIndex={-1}
        className="z-30 flex w-[min(42vw,56rem)] shrink-0 flex-col border-l bg-surface outline-none max-lg:absolute max-lg:inset-y-0 max-lg:right-0 max-lg:w-[min(100%,36rem)] max-lg:shadow-float"
      >
        <div className="flex h-14 shrink-0 items-center gap-1 border-b pr-2 pl-3">
          <div className="min-w-0 flex-1">
            <h2 className="truncate font-semibold">{source && (source.title || source.name)}</h2>
            <p className="truncate text-xs text-muted">
              {source &&
                [formatBytes(source.size), source.encoding, source.url ?? source.source].filter(Boolean).join(' · ')}
            </p>
          </div>
          {viewing.onStep && <Stepper onStep={viewing.onStep} />}
          <IconButton icon={X} label="Close the page viewer" keys="Escape" onClick={close} />
        </div>
        <PageView
          page={viewing.page}
          highlights={viewing.highlights}
          scrollTo={focusOf(viewing)}
          onPick={viewing.onPick}
          className="min-h-0 flex-1"
        />
        {viewing.details && (
          <div
            role="group"
            aria-label="Details"
            tabIndex={0}
            className="max-h-[35%] shrink-0 overflow-y-auto border-t px-3 py-2.5 -outline-offset-2"
          >
            {viewing.details}
          </div>
        )}
      </aside>
    </ScopeContext>
  );
}

function Stepper({ onStep }: { onStep: (by: -1 | 1) => void }) {
  const steps = [
    { label: 'Previous row', keys: 'K', icon: ChevronUp, run: () => onStep(-1) },
    { label: 'Next row', keys: 'J', icon: ChevronDown, run: () => onStep(1) },
  ];
  useCommands(steps);
  return steps.map(({ run, ...button }) => <IconButton key={button.label} {...button} onClick={run} />);
}
