export type Theme = 'light' | 'dark' | 'system';

const STORAGE_KEY = 'unmold-theme';

/** Runs before the first paint, so that the other theme never flashes. */
export const RESTORE_THEME_SCRIPT = `document.documentElement.dataset.theme=localStorage.getItem('${STORAGE_KEY}')??'system'`;

export function currentTheme(): string | undefined {
  return document.documentElement.dataset.theme;
}

export function setTheme(theme: Theme): void {
  document.documentElement.dataset.theme = theme;
  localStorage.setItem(STORAGE_KEY, theme);
}
