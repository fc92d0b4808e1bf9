// Usage: node tools/build.mjs [cores [NAME] | checked [NAME] | trainers [NAME] | scalar | lib | site | embed | all]
// With no step it builds the cores, the library, the site and the embeds, unless they are up to
// date; `all` adds the cores that only tests and tools need. NAME picks cores by their path.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { CORES } from './cores.mjs';

const SOURCE_FOLDERS = ['assembly', 'src', 'bench', 'web', 'tools'];
/** Lists the sources of the last whole build. */
const STAMP = 'dist/built-from.txt';
const SCALAR_CORES = ['src/games/checkers/engine/wasm/core', 'src/games/hex/engine/wasm/core-1'];
const CORE_SETTINGS = ['asconfig.json', 'tools/cores.mjs', ...filesIn('tools/build')];

/** @param {string} folder */
function filesIn(folder) {
  return existsSync(folder)
    ? readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((name) => join(folder, name))
    : [];
}

/** @param {string} path */
function changedAt(path) {
  return existsSync(path) ? statSync(path).mtimeMs : 0;
}

/** @param {string} script @param {string[]} options */
async function runTool(script, options) {
  const tool = spawn(process.execPath, [join('node_modules', script), ...options], {
    stdio: ['ignore', 2, 2],
  });
  const [status] = await once(tool, 'exit');
  if (status !== 0) process.exit(1); // The tool has said what is wrong.
}

/** @param {'release' | 'checked'} target @param {'src' | 'tools'} folder @param {string} name */
async function buildCores(target, folder, name = '') {
  for (const core of CORES) {
    const { entry, output } = core;
    if (!output.startsWith(folder) || !output.includes(name)) continue;
    const file = target === 'release' ? `${output}.wasm` : `${output}.checked.wasm`;
    const game = entry.split('/').slice(0, 2).join('/');
    const sources = [...CORE_SETTINGS, ...['assembly/common', game].flatMap(filesIn)];
    if (sources.every((source) => changedAt(source) < changedAt(file))) continue;
    console.error(`Compiling ${file}`);
    const { compileCore } = await import('./build/compile.mjs');
    await compileCore(core, target, file).catch((error) => {
      console.error(error.message);
      process.exit(1);
    });
  }
  copyAssets();
}

/** The benchmark's cores without SIMD are made from the release builds. */
async function buildScalarCores() {
  for (const output of SCALAR_CORES) {
    const file = `${output}.scalar.wasm`;
    const sources = [`${output}.wasm`, ...filesIn('tools/scalar')];
    if (sources.every((source) => changedAt(source) < changedAt(file))) continue;
    console.error(`Lowering ${file}`);
    const { withoutSimd } = await import('./scalar/lower.mjs');
    writeFileSync(file, withoutSimd(readFileSync(`${output}.wasm`)));
  }
  copyAssets();
}

/** Modules, weights, books and C++ stand beside the code that loads them, in `dist` as in the source. */
function copyAssets() {
  for (const file of [...filesIn('src'), ...filesIn('tools')]) {
    if (!/\.(wasm|bin|json|h|cc|cuh?)$/.test(file) || file.includes('fixtures')) continue;
    mkdirSync(join('dist', dirname(file)), { recursive: true });
    copyFileSync(file, join('dist', file));
  }
}

async function buildLibrary() {
  await runTool('typescript-native/bin/tsc', ['--project', 'tsconfig.build.json']);
  copyAssets();
}

function buildSite() {
  // Any other value, such as a test runner's, would bundle Lit's development build.
  process.env.NODE_ENV = 'production';
  return runTool('vite/bin/vite.js', ['build', '--logLevel', 'warn']);
}

async function buildEmbed() {
  await (await import('./embed.mjs')).buildEmbed();
}

function listSources() {
  return [
    ...readdirSync('.').filter((file) => /\.(js|json)$/.test(file)),
    ...SOURCE_FOLDERS.flatMap(filesIn),
  ]
    .filter((file) => statSync(file).isFile() && !/\.(wasm|test\.ts|generated\.ts)$/.test(file))
    .map((file) => `${file} ${changedAt(file)}\n`)
    .join('');
}

async function buildProduct() {
  const sources = listSources();
  if (existsSync(STAMP) && readFileSync(STAMP, 'utf8') === sources) return;
  rmSync('dist', { recursive: true, force: true });
  const cores = buildCores('release', 'src').then(buildScalarCores);
  await Promise.all([buildLibrary(), cores.then(buildSite), cores.then(buildEmbed)]);
  writeFileSync(STAMP, sources);
}

const [step, name] = process.argv.slice(2);
if (step === 'cores') await buildCores('release', 'src', name);
else if (step === 'trainers') await buildCores('release', 'tools', name);
else if (step === 'checked') await buildCores('checked', 'src', name);
else if (step === 'scalar') await buildScalarCores();
else if (step === 'lib') await buildLibrary();
else if (step === 'site') await buildSite();
else if (step === 'embed') await buildEmbed();
else await buildProduct();
if (step === 'all') {
  await buildCores('checked', 'src');
  await buildCores('release', 'tools');
}
