import { createControl } from '../../../../runtime/task-control.js';
import { Core } from '../../../../runtime/core.js';
import { pickOne } from '../../../../base/random.js';
import { testHost } from '../../../../testing/host.js';
import { engines } from '../../engines.js';
import { checkers } from '../../rules/game.js';
import { Tables } from '../../tables/tables.js';
import { WIN } from '../scores.js';

const CORE = new URL('../wasm/core.wasm', import.meta.url);

/** An engine in the test's own thread. `kind` is `wasm`, `checked` or `ts`. */
export async function testEngine(kind) {
  const host = testHost({ checked: kind === 'checked', threads: true });
  const tasks = await (kind === 'ts' ? engines.ts(host) : engines.wasm(host));
  return {
    /** Without endgame tables, unless the options ask for them. */
    analyse: (position, options, control = createControl()) =>
      tasks.analyse({ position, tables: 0, ...options }, control),
    perft: (position, depth, control = createControl()) =>
      tasks.perft({ position, depth }, control),
  };
}

/** Gives the score that the endgame tables have for a position, which ignores the draw rules. */
export async function tableScores(pieces) {
  const host = testHost();
  const tables = new Tables(await Core.load(host, CORE), host.cache);
  await tables.build(pieces, createControl());
  return (position) => {
    const plies = tables.memory.pliesOf(position);
    return plies === null ? 0 : (plies % 2 ? 1 : -1) * (WIN - plies);
  };
}

/** A task that pauses at every other poll, far more often than slices of 10 ms would make it. */
export function oftenPausing() {
  let polls = 0;
  return {
    ...createControl(),
    interrupted: () => ++polls % 2 === 0,
    resume: async () => polls < 1e4,
  };
}

export const fromFen = (fen) => checkers.start({ fen });

/** Every position of a game of random moves, but the last. */
export function randomGame(random) {
  const positions = [];
  for (let position = checkers.start(); !checkers.outcome(position);) {
    positions.push(position);
    position = checkers.play(position, pickOne(checkers.legalMoves(position), random));
  }
  return positions;
}

/** Pieces of alternate colours on random squares; those on an end row, and some more, are kings. */
export function randomPosition(pieces, random) {
  const free = Array.from({ length: 32 }, (_, index) => index + 1);
  const armies = [[], []];
  for (let piece = 0; piece < pieces; piece++) {
    const [square] = free.splice(Math.floor(random() * free.length), 1);
    const crowned = square <= 4 || square >= 29 || random() < 0.4;
    armies[piece % 2].push(`${crowned ? 'K' : ''}${square}`);
  }
  return fromFen(`${pickOne(['B', 'W'], random)}:W${armies[0]}:B${armies[1]}`);
}
