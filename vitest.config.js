import { defineConfig } from 'vitest/config';

const PACKAGE_TEST = 'tools/package.test.ts';

export default defineConfig(({ mode }) => ({
  test: {
    include: [mode === 'package' ? PACKAGE_TEST : '{src,bench,tools,web}/**/*.test.ts'],
    exclude: mode === 'package' ? [] : [PACKAGE_TEST],
    // These only catch a hang: no test asserts a speed.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 30_000 } },
  },
}));
