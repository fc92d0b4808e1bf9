import { defineConfig } from 'vitest/config';

export default defineConfig({
  ssr: { resolve: { conditions: ['plybench-source', 'node', 'import'] } },
  test: {
    include: ['{src,bench,tools,web}/**/*.test.ts'],
    // These only catch a hang: no test asserts a speed.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 30_000 } },
  },
});
