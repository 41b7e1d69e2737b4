/** One registry behind the keyboard, the command palette and the list of keys. */
import type { LucideIcon } from 'lucide-react';
import { createContext, useContext, useEffect, useRef } from 'react';

export interface Command {
  label: string;
  run: () => void;
  /** "F", "1", "?", "Space", "Alt+ArrowUp", "Mod+Shift+Z". Mod is ⌘ or Ctrl. */
  keys?: string;
  icon?: LucideIcon;
  disabled?: boolean;
  /** Lets its keys through while the user types in a field. */
  whileTyping?: boolean;
  /** Every cell has it, so it is listed for the active cell alone. */
  everyCell?: boolean;
  /** Seldom wanted, so it is listed after the others. */
  minor?: boolean;
}

/** A cell or the viewer. Its element carries the id as `data-scope`. */
export interface Scope {
  id: string;
  title: string;
}

export interface ScopedCommand extends Command {
  scope: Scope | undefined;
}

export const ScopeContext = createContext<Scope | undefined>(undefined);

const registered = new Set<{ current: ScopedCommand[] }>();
let lastScope: string | undefined;

/** Offers commands in the palette. Within a cell, their keys work only while that cell has the focus. */
export function useCommands(commands: (Command | false | undefined)[]): void {
  const scope = useContext(ScopeContext);
  const latest = useRef<ScopedCommand[]>([]);
  useEffect(() => {
    latest.current = commands.flatMap((command) => (command ? [{ ...command, scope }] : []));
  });
  useEffect(() => {
    registered.add(latest);
    return () => void registered.delete(latest);
  }, []);
}

/** The scope that has the focus, or had it last: a focused button may be gone after its click. */
export function activeScope(): string | undefined {
  lastScope = document.activeElement?.closest<HTMLElement>('[data-scope]')?.dataset.scope ?? lastScope;
  return lastScope;
}

/** Those of the active scope come first, then the global ones, then the rest. */
export function allCommands(): ScopedCommand[] {
  const active = activeScope();
  const rank = ({ scope, minor }: ScopedCommand) => (minor ? 3 : !scope ? 1 : scope.id === active ? 0 : 2);
  return [...registered]
    .flatMap(({ current }) => current)
    .filter(({ everyCell, scope }) => !everyCell || scope?.id === active)
    .sort((a, b) => rank(a) - rank(b));
}

type KeyPress = Pick<KeyboardEvent, 'key' | 'code' | 'altKey' | 'ctrlKey' | 'metaKey' | 'shiftKey'>;

export function matchesKeys(event: KeyPress, keys: string): boolean {
  const parts = keys.toLowerCase().split(/\+(?!$)/);
  const key = parts.at(-1) ?? '';
  // On a Mac, Alt turns a letter into a symbol.
  const pressed =
    event.key === ' ' ? 'space' : event.altKey && /^Key/.test(event.code) ? event.code.slice(3) : event.key;
  // Which symbols and digits need Shift depends on the keyboard.
  const shiftMatters = /^[a-z]/.test(key);
  return (
    pressed?.toLowerCase() === key &&
    parts.includes('mod') === (event.ctrlKey || event.metaKey) &&
    parts.includes('alt') === event.altKey &&
    (!shiftMatters || parts.includes('shift') === event.shiftKey)
  );
}

const TYPING = 'input:not([type=checkbox], [type=radio]), textarea, select, [contenteditable]';
const OVERLAY = '[role=dialog], [role=menu]';
const PRESSABLE = 'button, a, summary, input';

function runPressed(event: KeyboardEvent): void {
  const { target } = event;
  if (event.defaultPrevented || event.isComposing || !(target instanceof Element) || target.closest(OVERLAY)) return;
  if (target.matches(PRESSABLE) && (matchesKeys(event, 'Space') || matchesKeys(event, 'Enter'))) return;
  const typing = target.matches(TYPING);
  const active = activeScope();
  const command = allCommands().find(
    ({ keys, scope, disabled, whileTyping }) =>
      keys && !disabled && (!scope || scope.id === active) && (whileTyping || !typing) && matchesKeys(event, keys),
  );
  if (!command) return;
  event.preventDefault();
  command.run();
}

export function useKeyboard(): void {
  useEffect(() => {
    const listening = new AbortController();
    window.addEventListener('keydown', runPressed, listening);
    window.addEventListener('focusin', activeScope, listening);
    return () => listening.abort();
  }, []);
}
