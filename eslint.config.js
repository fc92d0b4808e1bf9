import js from '@eslint/js';
import lit from 'eslint-plugin-lit';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import { readdirSync } from 'node:fs';
import ts from 'typescript-eslint';

const TESTS = ['**/*.test.ts', '**/testing/**'];
const NOT_GAMES = ['cli', 'game', 'testing', 'wasm', 'worker'];
const GAMES = readdirSync(new URL('src', import.meta.url), { withFileTypes: true })
  .filter((entry) => entry.isDirectory() && !NOT_GAMES.includes(entry.name))
  .map((entry) => entry.name);

/** Imports point one way (docs/architecture.md): `folder` may import nothing from `above`. */
function layer(folder, above, { node = false } = {}) {
  const patterns = [
    { regex: `^(\\.\\./)+(src/)?(${above.join('|')})/`, message: 'That layer is not below this.' },
    ...(node ? [] : [{ regex: '^node:', message: 'This code also runs in the browser.' }]),
  ];
  return {
    files: [`${folder}/**/*.ts`],
    ignores: [...TESTS, '**/platform/node*.ts'],
    rules: { 'no-restricted-imports': ['error', { patterns }] },
  };
}

const FRONT_ENDS = ['web', 'cli'];
const ABOVE_GAMES = [...FRONT_ENDS, 'bench', 'worker'];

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
  layer('web', ['cli']),
  layer('src/cli', ['web'], { node: true }),
  layer('bench', FRONT_ENDS),
  layer('src/worker', [...FRONT_ENDS, 'bench']),
  ...GAMES.map((game) =>
    layer(`src/${game}`, [...ABOVE_GAMES, ...GAMES.filter((other) => other !== game)]),
  ),
  layer('src/wasm', [...ABOVE_GAMES, ...GAMES]),
  layer('src/game', [...ABOVE_GAMES, ...GAMES, 'wasm']),
);
