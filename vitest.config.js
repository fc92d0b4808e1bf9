import { defineConfig } from 'vitest/config';

const PACKAGE_TEST = 'tools/package.test.ts';
const BROWSER_TESTS = 'web/**/*.browser.test.ts';

export default defineConfig(({ mode }) => {
  // A process and its modules serve file after file, so these tests must leave them as they were.
  const shared = {
    name: 'shared',
    isolate: false,
    include:
      mode === 'package' ? [PACKAGE_TEST] : ['{src,bench,tools}/**/*.test.ts', BROWSER_TESTS],
    exclude: ['package', 'all'].includes(mode) ? [] : [PACKAGE_TEST],
  };
  // Tests of a page's state replace modules and globals, so each file has its own.
  const web = { name: 'web', include: ['web/**/*.test.ts'], exclude: [BROWSER_TESTS] };

  return {
    test: {
      projects: (mode === 'package' ? [shared] : [shared, web]).map((test) => ({
        extends: true,
        test,
      })),
      // The default leaves a processor idle, which is half of a small machine.
      maxWorkers: '100%',
      // These only catch a hang: no test asserts a speed.
      testTimeout: 120_000,
      hookTimeout: 120_000,
      expect: { poll: { timeout: 30_000 } },
    },
  };
});
