import { defineConfig } from 'vitest/config';

const PACKAGE_TEST = 'tools/package.test.ts';

export default defineConfig(({ mode }) => ({
  test: {
    include: [mode === 'package' ? PACKAGE_TEST : '{src,bench,tools,web}/**/*.test.ts'],
    exclude: ['package', 'all'].includes(mode) ? [] : [PACKAGE_TEST],
    // The default leaves a processor idle, which is half of a small machine.
    maxWorkers: '100%',
    // These only catch a hang: no test asserts a speed.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 30_000 } },
  },
}));
