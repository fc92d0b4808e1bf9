import js from '@eslint/js';
import imports from 'eslint-plugin-import-x';
import lit from 'eslint-plugin-lit';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import { readdirSync } from 'node:fs';
import ts from 'typescript-eslint';

const TESTS = ['**/*.test.ts', '**/testing/**'];
const GAMES = readdirSync(new URL('src/games', import.meta.url));

/** From the top down. Imports point down, and may skip a layer (docs/architecture.md). */
const LAYERS = [
  ['web', 'src/cli', 'src/library'],
  ['bench', 'src/study', 'src/runs'],
  ['src/worker'],
  GAMES.map((game) => `src/games/${game}`),
  ['src/runtime', 'src/records'],
  ['src/game'],
  ['src/base'],
];

/** No folder imports from one above it or beside it. */
const zones = LAYERS.flatMap((folders, level) =>
  folders.map((target) => ({
    target,
    from: LAYERS.slice(0, level + 1)
      .flat()
      .filter((folder) => folder !== target),
    message: 'That layer is not below this.',
  })),
);

const extensionAlias = { '.js': ['.ts', '.js'] };

export default defineConfig(
  { ignores: ['dist', '**/fixtures'] },
  js.configs.recommended,
  ts.configs.recommended,
  { languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  { ...lit.configs['flat/recommended'], files: ['web/**/*.ts'] },
  {
    // `asc` is the type checker of assembly/: type-aware rules would delete meaningful casts there.
    files: ['{src,bench,tools,web}/**/*.ts'],
    ignores: TESTS,
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/no-floating-promises': 'error',
      '@typescript-eslint/explicit-module-boundary-types': 'error',
    },
  },
  {
    files: ['assembly/**/*.ts'],
    // 64-bit literals are exact in AssemblyScript.
    rules: { 'no-loss-of-precision': 'off' },
  },
  {
    files: ['{src,bench,tools,web}/**/*.ts'],
    ignores: TESTS,
    plugins: { import: imports },
    settings: { 'import-x/resolver-next': [imports.createNodeResolver({ extensionAlias })] },
    rules: { 'import/no-restricted-paths': ['error', { zones }] },
  },
  {
    files: ['{src,bench,web}/**/*.ts'],
    ignores: [...TESTS, 'src/cli/**', '**/node/**', '**/node*.ts'],
    rules: {
      'no-restricted-imports': [
        'error',
        { patterns: [{ regex: '^node:', message: 'This code also runs in the browser.' }] },
      ],
    },
  },
);
