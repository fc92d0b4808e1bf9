import js from '@eslint/js';
import lit from 'eslint-plugin-lit';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

const TESTS = ['**/*.test.ts', '**/testing/**'];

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
);
