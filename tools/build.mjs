// Usage: node tools/build.mjs [cores [NAME] | checked [NAME] | trainers [NAME] | lib | site]
// With no step it builds the cores, the library and the site. NAME picks cores by their path.
import { execFileSync } from 'node:child_process';
import { copyFileSync, existsSync, mkdirSync, readdirSync, rmSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { CORES } from './cores.mjs';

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
function runTool(script, options) {
  try {
    execFileSync(process.execPath, [join('node_modules', script), ...options], {
      stdio: ['ignore', 2, 2],
    });
  } catch {
    process.exit(1); // The tool has said what is wrong.
  }
}

/** @param {'release' | 'checked'} target @param {'src' | 'tools'} folder @param {string} name */
async function buildCores(target, folder, name = '') {
  for (const core of CORES) {
    const { entry, output } = core;
    if (!output.startsWith(folder) || !output.includes(name)) continue;
    const file = target === 'release' ? `${output}.wasm` : `${output}.checked.wasm`;
    const game = entry.split('/').slice(0, 2).join('/');
    const sources = ['asconfig.json', ...filesIn('assembly/common'), ...filesIn(game)];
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

/** Modules and weights stand beside the code that loads them, in `dist` as in the source. */
function copyAssets() {
  for (const file of [...filesIn('src'), ...filesIn('tools')]) {
    if (!/\.(wasm|bin)$/.test(file) || file.includes('fixtures')) continue;
    mkdirSync(join('dist', dirname(file)), { recursive: true });
    copyFileSync(file, join('dist', file));
  }
}

function buildLibrary() {
  runTool('typescript/bin/tsc', ['--project', 'tsconfig.build.json']);
  copyAssets();
}

function buildSite() {
  // Any other value, such as a test runner's, would bundle Lit's development build.
  process.env.NODE_ENV = 'production';
  runTool('vite/bin/vite.js', ['build', '--logLevel', 'warn']);
}

const [step, name] = process.argv.slice(2);
if (step === 'cores') await buildCores('release', 'src', name);
else if (step === 'trainers') await buildCores('release', 'tools', name);
else if (step === 'checked') await buildCores('checked', 'src', name);
else if (step === 'lib') buildLibrary();
else if (step === 'site') buildSite();
else {
  rmSync('dist', { recursive: true, force: true });
  await buildCores('release', 'src');
  buildLibrary();
  buildSite();
}
