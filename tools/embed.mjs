// Bundles what a page loads by a script tag into dist/embed: the elements, and the library.
import { copyFileSync, rmSync } from 'node:fs';
import { resolve } from 'node:path';
import { build } from 'rolldown';

const FOLDER = 'dist/embed';
/** The large parts that the elements load on demand. They are built once, with the library. */
const SHARED = { engine: 'src/worker/client.ts', decode: 'src/base/decode.ts' };

/** @type {import('rolldown').BuildOptions} */
const COMMON = {
  platform: 'browser',
  resolve: {
    conditionNames: ['plybench-source', 'browser', 'import', 'default'],
    alias: { '#platform': resolve('src/worker/platform/script-tag.ts') },
  },
  transform: { target: 'es2022' },
  checks: { bundlerTimings: false },
  output: {
    dir: FOLDER,
    minify: true,
    comments: { annotation: false },
    assetFileNames: '[name]-[hash][extname]',
  },
};

/** The elements are built apart, so that they carry nothing that only the library uses. */
function buildElements() {
  const paths = Object.fromEntries(
    Object.entries(SHARED).map(([name, file]) => [resolve(file), `./${name}.js`]),
  );
  return build({
    ...COMMON,
    input: { embed: 'web/embed/index.ts' },
    external: (id, _, isResolved) => isResolved && id in paths,
    makeAbsoluteExternalsRelative: false,
    // `lit` imports its element classes for their effects, though a diagram needs only templates.
    treeshake: { moduleSideEffects: (id) => !id.includes('node_modules') },
    output: { ...COMMON.output, paths, chunkFileNames: 'part-[hash].js' },
  });
}

function buildLibrary() {
  return build({
    ...COMMON,
    input: { library: 'src/index.ts', worker: 'src/worker/platform/browser-worker.ts', ...SHARED },
    experimental: { resolveNewUrlToAsset: true },
  });
}

export async function buildEmbed() {
  rmSync(FOLDER, { recursive: true, force: true });
  await Promise.all([buildElements(), buildLibrary()]);
  copyFileSync('web/embed/api.ts', `${FOLDER}/embed.d.ts`);
}
