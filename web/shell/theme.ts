import { Preferences } from '../ui/preferences.js';

const preferences = new Preferences('theme', { theme: ['system', 'light', 'dark'] });

export const SYSTEM_DARK = matchMedia('(prefers-color-scheme: dark)');

export function isDark(): boolean {
  const { theme } = preferences.values;
  return theme === 'system' ? SYSTEM_DARK.matches : theme === 'dark';
}

export function applyTheme(): void {
  document.documentElement.dataset.theme = preferences.values.theme;
}

export function toggleTheme(): void {
  preferences.set({ theme: isDark() ? 'light' : 'dark' });
  applyTheme();
}
