import { playMoves } from '../../../../game/game.js';
import { createControl } from '../../../../runtime/task-control.js';
import { pickOne } from '../../../../base/random.js';
import { testHost } from '../../../../testing/host.js';
import { engines } from '../../engines.js';
import { hex } from '../../rules/game.js';

/** An engine in the test's own thread, with little memory unless a request asks for more. */
export function testEngine(kind, { checked = false } = {}) {
  const tasks = engines[kind](testHost({ checked }));
  return {
    analyse: (position, options = {}, control = createControl()) =>
      tasks.analyse({ position, memoryMb: 8, ...options }, control),
    trace: (position, nodes) => tasks.trace({ position, nodes }, createControl()),
    playouts: (position, count, seed = 1) =>
      tasks.playouts({ position, count, seed }, createControl()),
  };
}

export function after(size, moves = '', swap = false) {
  return playMoves(hex, hex.start({ size: String(size), swap }), moves);
}

/** Up to so many random moves, short of the end of the game. */
export function afterRandomMoves(size, count, random) {
  let position = after(size);
  for (let ply = 0; ply < count; ply++) {
    const next = hex.play(position, pickOne(hex.legalMoves(position), random));
    if (hex.outcome(next)) break;
    position = next;
  }
  return position;
}

/** Plays a game out. A player is a function from a position to its move. Returns the winner. */
export async function playOut(position, players) {
  while (!hex.outcome(position)) {
    const move = await players[position.toMove](position);
    position = hex.play(position, hex.parseMove(position, move));
  }
  return hex.outcome(position).winner;
}

export function untimed(result) {
  return { ...result, ms: 0 };
}
