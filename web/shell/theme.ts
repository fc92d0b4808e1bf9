import { Preferences } from '../ui/preferences.js';

const preferences = new Preferences('theme', { theme: ['system', 'light', 'dark'] });

export function isDark(): boolean {
  const { theme } = preferences.values;
  return theme === 'system' ? matchMedia('(prefers-color-scheme: dark)').matches : theme === 'dark';
}

export function applyTheme(): void {
  document.documentElement.dataset.theme = preferences.values.theme;
}

export function toggleTheme(): void {
  preferences.set({ theme: isDark() ? 'light' : 'dark' });
  applyTheme();
}
