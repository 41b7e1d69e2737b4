import { Keyboard, Monitor, Moon, Search, Sun, SunMoon } from 'lucide-react';
import Link from 'next/link';
import { useState, type ReactNode } from 'react';
import { Button, IconButton, Menu } from '../ui/index.ts';
import { allCommands, useCommands, useKeyboard, type ScopedCommand } from './commands.ts';
import { KeysDialog } from './keys-dialog.tsx';
import { Palette } from './palette.tsx';
import { currentTheme, setTheme } from './theme.ts';

const THEMES = [
  { theme: 'light', label: 'Light theme', icon: Sun },
  { theme: 'dark', label: 'Dark theme', icon: Moon },
  { theme: 'system', label: 'System theme', icon: Monitor },
] as const;

/** The bar at the top of every route. It also hosts the keyboard and the palette. */
export function AppBar({ children }: { children?: ReactNode }) {
  const [shown, setShown] = useState<{ View: typeof Palette; commands: ScopedCommand[] }>();
  const [ticked, setTicked] = useState<string>();
  const show = (View: typeof Palette) => () => setShown({ View, commands: allCommands() });
  const themes = THEMES.map((entry) => ({
    ...entry,
    checked: entry.theme === ticked,
    run: () => setTheme(entry.theme),
  }));
  useKeyboard();
  useCommands([
    { label: 'Find a command', icon: Search, keys: 'Mod+K', minor: true, whileTyping: true, run: show(Palette) },
    { label: 'Keyboard shortcuts', icon: Keyboard, keys: '?', minor: true, run: show(KeysDialog) },
    ...themes.map(({ label, icon, run }) => ({ label, icon, run, minor: true })),
  ]);
  return (
    <header className="flex h-12 shrink-0 items-center gap-1 border-b bg-surface px-3">
      <Link
        href="/"
        prefetch={false}
        aria-label="Unmold: all notebooks"
        className="flex shrink-0 items-center gap-2 rounded-md p-1 text-base font-semibold tracking-tight"
      >
        <span className="size-6 bg-[url(/icon.svg)]" />
        <span className="max-sm:hidden">Unmold</span>
      </Link>
      <div className="flex min-w-0 flex-1 items-center gap-1">{children}</div>
      <Button variant="ghost" icon={Search} keys="Mod+K" onClick={show(Palette)} className="max-md:hidden">
        Commands
      </Button>
      <IconButton
        icon={Keyboard}
        label="Keyboard shortcuts"
        keys="?"
        onClick={show(KeysDialog)}
        className="max-md:hidden"
      />
      <Menu
        trigger={<IconButton icon={SunMoon} label="Theme" />}
        entries={themes}
        onOpenChange={() => setTicked(currentTheme())}
      />
      {shown && <shown.View commands={shown.commands} onClose={() => setShown(undefined)} />}
    </header>
  );
}
