import { defineConfig } from 'vitest/config';

const PACKAGE_TEST = 'tools/package.test.ts';
const BROWSER_TESTS = 'web/**/*.browser.test.ts';

/** These only catch a hang: no test asserts a speed. */
const TIMEOUTS = {
  testTimeout: 120_000,
  hookTimeout: 120_000,
  expect: { poll: { timeout: 30_000 } },
};

function projectsOf(mode) {
  if (mode === 'package') return [{ name: 'package', include: [PACKAGE_TEST] }];
  if (mode === 'firefox') return [{ name: 'firefox', isolate: false, include: [BROWSER_TESTS] }];
  return [
    // A process and its modules serve file after file, so these must leave them as they were.
    {
      name: 'shared',
      isolate: false,
      include: ['{src,bench,tools}/**/*.test.ts', BROWSER_TESTS],
      exclude: mode === 'all' ? [] : [PACKAGE_TEST],
    },
    // Tests of a page's state replace modules and globals, so each file has a process of its own.
    { name: 'web', include: ['web/**/*.test.ts'], exclude: [BROWSER_TESTS] },
  ];
}

export default defineConfig(({ mode }) => ({
  test: {
    projects: projectsOf(mode).map((project) => ({ test: { ...TIMEOUTS, ...project } })),
    // The default leaves a processor idle, which is half of a small machine.
    maxWorkers: '100%',
  },
}));
