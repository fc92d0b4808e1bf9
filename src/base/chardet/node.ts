import { createRequire } from 'node:module';
import type { chardet } from 'jschardet';

const require = createRequire(import.meta.url);

/** The library weighs 1.2 MB, so it loads on first use, and `decodeText` cannot await it. */
export const detect: typeof chardet.detect = (bytes, options) =>
  require('jschardet').chardet.detect(bytes, options);
