import { defaultClientConditions, defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { ISOLATION_HEADERS } from './src/cli/isolation.ts';

/** The first visit stores every file of the site, so that all pages then work offline. */
const offline = VitePWA({
  registerType: 'autoUpdate',
  injectRegister: 'script-defer',
  manifest: {
    name: 'plybench',
    short_name: 'plybench',
    theme_color: '#1f6f5c',
    icons: [{ src: 'icon.svg', sizes: 'any', type: 'image/svg+xml' }],
  },
  workbox: {
    globPatterns: ['**/*.{html,css,js,wasm,bin,json}'],
    maximumFileSizeToCacheInBytes: 16 * 2 ** 20,
    inlineWorkboxRuntime: true,
    navigateFallback: null,
    skipWaiting: true,
    clientsClaim: true,
  },
});

export default defineConfig({
  root: 'web',
  base: './',
  plugins: [offline],
  define: { OFFERED_TABLES: JSON.stringify('../tables/') },
  resolve: { conditions: ['plybench-source', ...defaultClientConditions] },
  worker: { format: 'es' },
  server: { host: '127.0.0.1', headers: ISOLATION_HEADERS },
  build: {
    outDir: '../dist/site',
    emptyOutDir: true,
    assetsInlineLimit: 0,
    // The detector of encodings is this large, and loads only when a file is opened.
    chunkSizeWarningLimit: 1250,
    target: 'es2022',
    // Writing the service worker takes longer than the bundle, which is no cause for a warning.
    rolldownOptions: { checks: { bundlerTimings: false } },
  },
});
