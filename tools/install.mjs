// Installs the dependencies unless they are current, so that `npm start` works on a fresh clone.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

/** @param {string} path @returns {Record<string, {version?: string, optional?: boolean}>} */
function packagesIn(path) {
  return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')).packages : {};
}

const installed = packagesIn('node_modules/.package-lock.json');
const current =
  existsSync('node_modules/assemblyscript') &&
  Object.entries(packagesIn('package-lock.json')).every(
    ([path, { version, optional }]) => !path || optional || installed[path]?.version === version,
  );

// The flags undo what an outer `npm install --global` or `npm pack --dry-run` hands down.
if (!current) {
  execSync('npm install --include=dev --ignore-scripts --global=false --dry-run=false', {
    stdio: ['ignore', 2, 2],
  });
}
