import { defaultClientConditions, defineConfig } from 'vite';
import { ISOLATION_HEADERS } from './src/cli/isolation.ts';

export default defineConfig({
  root: 'web',
  base: './',
  resolve: { conditions: ['plybench-source', ...defaultClientConditions] },
  worker: { format: 'es' },
  server: { host: '127.0.0.1', headers: ISOLATION_HEADERS },
  build: { outDir: '../dist/site', emptyOutDir: true, assetsInlineLimit: 0, target: 'es2022' },
});
