// The browsers that browser tests and the study benchmark drive.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium, firefox, type Browser, type BrowserContext } from 'playwright-core';

/** The headless shell is the same engine without a browser's windows, which are dear to open. */
const CHROMIUM_NAMES = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
];
const FOLDERS = (process.env.PATH ?? '').split(delimiter);
const QUIET = ['--disable-gpu', '--disable-quic', '--disable-background-networking'];

function onPath(names: readonly string[]): string | undefined {
  return names.flatMap((name) => FOLDERS.map((folder) => join(folder, name))).find(existsSync);
}

const executablePath = process.env.CHROME_PATH || onPath(CHROMIUM_NAMES);
const firefoxPath = process.env.FIREFOX_PATH || onPath(['firefox-esr', 'firefox']);

interface TestBrowser {
  /** Why it cannot be launched, if so. */
  readonly missing: string | false;
  launch(): Promise<Browser>;
}

export const CHROMIUM: TestBrowser = {
  missing: !executablePath && 'no Chromium was found on PATH or in CHROME_PATH',
  launch: () => chromium.launch({ executablePath, args: QUIET }),
};

/** The stock browser, which Playwright drives by WebDriver BiDi. */
export const FIREFOX: TestBrowser = {
  missing: !firefoxPath && 'no Firefox was found on PATH or in FIREFOX_PATH',
  launch: () => firefox.launch({ executablePath: firefoxPath, channel: 'moz-firefox' }),
};

/** Chromium with a profile on disk. Without one, IndexedDB is only in memory. */
export function launchProfile(folder: string): Promise<BrowserContext> {
  return chromium.launchPersistentContext(folder, { executablePath, args: QUIET, locale: 'en-GB' });
}
