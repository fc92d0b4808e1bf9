// The Chromium that browser tests and the study benchmark drive.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium, type Browser, type BrowserContext } from 'playwright-core';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
const QUIET = ['--disable-gpu', '--disable-quic', '--disable-background-networking'];

export const NO_CHROMIUM = 'no Chromium was found on PATH or in CHROME_PATH';

export const executablePath =
  process.env.CHROME_PATH ||
  (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => NAMES.map((name) => join(folder, name)))
    .find((path) => existsSync(path));

export function launchChromium(): Promise<Browser> {
  return chromium.launch({ executablePath, args: QUIET });
}

/** With a profile on disk. Without one, IndexedDB is only in memory. */
export function launchProfile(folder: string): Promise<BrowserContext> {
  return chromium.launchPersistentContext(folder, { executablePath, args: QUIET, locale: 'en-GB' });
}
