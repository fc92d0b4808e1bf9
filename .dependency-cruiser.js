// Who may import whom (docs/architecture.md). Imports of types count like any other.

/** From the top down. Imports point down, and may skip a layer. */
const LAYERS = [
  ['tools'],
  ['web', 'src/cli', 'src/library'],
  ['bench', 'src/study', 'src/runs'],
  ['src/worker'],
  ['src/games'],
  ['src/runtime', 'src/records'],
  ['src/game'],
  ['src/base'],
];

const inAny = (folders) => `^(${folders.join('|')})(/|$)`;

const layerRules = LAYERS.flatMap((folders, level) =>
  folders.map((folder) => ({
    name: 'imports-point-down',
    from: { path: inAny([folder]) },
    to: { path: inAny(LAYERS.slice(0, level + 1).flat()), pathNot: inAny([folder]) },
  })),
);

const rules = [
  ...layerRules,
  {
    name: 'every-folder-has-a-layer',
    from: {},
    to: { path: '^src/[^/]+/', pathNot: inAny(LAYERS.flat()) },
  },
  {
    name: 'the-library-is-for-its-users',
    from: { path: '^src/', pathNot: '^src/cli/' },
    to: { path: '^src/index.ts' },
  },
  {
    name: 'games-stand-alone',
    from: { path: '^(src/games|web/games)/([^/]+)/' },
    to: { path: '^(src/games|web/games)/[^/]+/', pathNot: '^(src/games|web/games)/$2/' },
  },
  {
    name: 'cores-share-only-common',
    from: { path: '^assembly/([^/]+)/' },
    to: { pathNot: '^assembly/($1|common)/' },
  },
  { name: 'cores-are-compiled-apart', from: { pathNot: '^assembly/' }, to: { path: '^assembly/' } },
  {
    name: 'the-checker-stands-alone',
    from: { path: '^src/games/hex/certificate/(board|steps|verify)' },
    to: { pathNot: '^src/(base/(errors|limits)|games/hex/certificate/(board|steps))' },
  },
  { name: 'no-circles', from: {}, to: { circular: true } },
  { name: 'must-resolve', from: {}, to: { couldNotResolve: true } },
  {
    name: 'also-runs-in-the-browser',
    from: { path: '^(src|bench|web)/', pathNot: ['^src/cli/', '/node(/|[^/]*$)'] },
    to: { dependencyTypes: ['core'] },
  },
  {
    name: 'users-have-no-dev-dependencies',
    from: { path: '^(src|bench)/' },
    to: { dependencyTypes: ['npm-dev'], dependencyTypesNot: ['type-only'] },
  },
];

/** @type {import('dependency-cruiser').IConfiguration} */
export default {
  forbidden: rules.map((rule) => ({ ...rule, severity: 'error' })),
  options: {
    exclude: ['\\.test\\.ts$', '/testing/', '/fixtures/'],
    doNotFollow: 'node_modules',
    tsPreCompilationDeps: true,
    skipAnalysisNotInRules: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['plybench-source', 'import', 'types', 'default'],
    },
  },
};
