// Usage: node dist/tools/hex-solver/measure.js against OTHER_DIST | certificates | threads [COUNT]
// The solver's figures in docs/performance.md. Run it from the project's folder.
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { verify } from '../../src/games/hex/certificate/verify.js';
import { distinctOpenings } from '../../src/games/hex/rules/opening-map.js';
import type { SolveRequest } from '../../src/games/hex/tasks.js';
import { createEngine, hex, playMoves, type HexPosition } from '../../src/index.js';

type Engine = ReturnType<typeof createEngine<'hex'>>;

/** Each takes one thread 10 s or more. */
const HARD_OPENINGS = ['b1', 'b3', 'c3', 'g4'];
const HARD_SIZE = 8;

function after(size: number, moves: readonly string[]): HexPosition {
  return playMoves(hex, hex.start({ size: String(size) }), moves.join(' '));
}

const solved: { positions: { size: number; moves: string[] }[] } = JSON.parse(
  readFileSync('src/games/hex/solver/fixtures/solved.json', 'utf8'),
);
const SETS = {
  'solved.json': solved.positions.map(({ size, moves }) => after(size, moves)),
  '7×7 openings': distinctOpenings({ columns: 7, rows: 7 }).map((move) => after(7, [move])),
};

/** The processor's time for all threads, which a busy machine changes less than the clock's. */
async function timed<Value>(work: () => Value | Promise<Value>): Promise<[Value, number]> {
  const start = process.cpuUsage();
  const value = await work();
  const { user, system } = process.cpuUsage(start);
  return [value, (user + system) / 1e6];
}

async function warmedUp(engine: Engine, threads = 1): Promise<Engine> {
  await engine.run('solve', { position: after(6, ['a2']), ...(threads > 1 && { threads }) });
  return engine;
}

/** Solves each position by both requests in turn, and prints their totals. */
async function race(
  name: string,
  positions: readonly HexPosition[],
  entrants: readonly [Engine, Partial<SolveRequest>][],
): Promise<void> {
  const totals = entrants.map(() => ({ nodes: 0, seconds: 0, cpuSeconds: 0 }));
  for (const position of positions) {
    const winners = new Set();
    for (const [index, [engine, request]] of entrants.entries()) {
      const [solution, cpuSeconds] = await timed(() =>
        engine.run('solve', { ...request, position }),
      );
      winners.add(solution.winner);
      totals[index].nodes += solution.nodes;
      totals[index].seconds += solution.ms / 1000;
      totals[index].cpuSeconds += cpuSeconds;
    }
    if (winners.size > 1) throw new Error(`they differ on ${hex.formatPosition(position)}`);
  }
  const [first, second] = totals;
  const ratio = (field: keyof typeof first): string =>
    `${field} ${+first[field].toFixed(2)} / ${+second[field].toFixed(2)} = ${(first[field] / second[field]).toFixed(2)}`;
  console.log(`${name}: ${ratio('seconds')}, ${ratio('cpuSeconds')}, ${ratio('nodes')}`);
}

async function against(dist: string): Promise<void> {
  const other = await import(pathToFileURL(resolve(dist, 'src/index.js')).href);
  const engines = [await warmedUp(other.createEngine('hex')), await warmedUp(createEngine('hex'))];
  for (const [name, positions] of Object.entries(SETS)) {
    await race(
      name,
      positions,
      engines.map((engine) => [engine, {}]),
    );
  }
}

async function threads(count: number): Promise<void> {
  const engine = await warmedUp(createEngine('hex'), count);
  const positions = HARD_OPENINGS.map((move) => after(HARD_SIZE, [move]));
  await race(`1 thread / ${count}`, positions, [
    [engine, {}],
    [engine, { threads: count }],
  ]);
}

async function certificates(): Promise<void> {
  const engine = await warmedUp(createEngine('hex'));
  for (const [name, positions] of Object.entries(SETS)) {
    const total = { solving: 0, writing: 0, checking: 0, megabytes: 0, steps: 0, checkedFaster: 0 };
    for (const position of positions) {
      const [, solving] = await timed(() => engine.run('solve', { position }));
      const request = { position, certificate: true };
      const [{ certificate }, both] = await timed(() => engine.run('solve', request));
      const [verdict, checking] = await timed(() => verify(certificate!));
      if (!verdict.valid) throw new Error(`${hex.formatPosition(position)}: ${verdict.flaw}`);
      total.solving += solving;
      total.writing += both - solving;
      total.checking += checking;
      total.megabytes += certificate!.length / 2 ** 20;
      total.steps += verdict.steps;
      total.checkedFaster += Number(checking < solving);
    }
    console.log(`${name}: all ${positions.length} hold`, total);
  }
}

const [what, value] = process.argv.slice(2);
if (what === 'against') await against(value);
else if (what === 'threads') await threads(Number(value ?? 2));
else await certificates();
