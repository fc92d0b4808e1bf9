// The Chromium that browser tests and the study benchmark drive.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium, type Browser, type BrowserContext } from 'playwright-core';

/** The headless shell is the same engine without a browser's windows, which are dear to open. */
const NAMES = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
];
const FOLDERS = (process.env.PATH ?? '').split(delimiter);
const QUIET = ['--disable-gpu', '--disable-quic', '--disable-background-networking'];

export const NO_CHROMIUM = 'no Chromium was found on PATH or in CHROME_PATH';

export const executablePath =
  process.env.CHROME_PATH ||
  NAMES.flatMap((name) => FOLDERS.map((folder) => join(folder, name))).find(existsSync);

export function launchChromium(): Promise<Browser> {
  return chromium.launch({ executablePath, args: QUIET });
}

/** With a profile on disk. Without one, IndexedDB is only in memory. */
export function launchProfile(folder: string): Promise<BrowserContext> {
  return chromium.launchPersistentContext(folder, { executablePath, args: QUIET, locale: 'en-GB' });
}
