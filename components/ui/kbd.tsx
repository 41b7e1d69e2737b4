import { useSyncExternalStore } from 'react';

const SYMBOLS: Record<string, string> = {
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
  Enter: '↵',
  Escape: 'Esc',
};
const APPLE_NAMES: Record<string, string> = { ...SYMBOLS, Mod: '⌘', Alt: '⌥', Shift: '⇧' };
const OTHER_NAMES: Record<string, string> = { ...SYMBOLS, Mod: 'Ctrl' };

const neverChanges = () => () => {};
const platformNames = () => (/Mac|iPad/.test(navigator.userAgent) ? APPLE_NAMES : OTHER_NAMES);

/** `keys` is written as in a command: "Mod+Shift+Z". */
export function Kbd({ keys }: { keys: string }) {
  const names = useSyncExternalStore(neverChanges, platformNames, () => OTHER_NAMES);
  return (
    <span className="inline-flex gap-0.5 align-middle">
      {keys.split(/\+(?!$)/).map((key) => (
        <kbd
          key={key}
          className="min-w-4.5 rounded border border-current/20 px-1 text-center font-sans text-2xs font-medium"
        >
          {names[key] ?? key}
        </kbd>
      ))}
    </span>
  );
}
