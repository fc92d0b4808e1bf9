// Finds the dead and captured cells that a proof's steps can then name.
import type { Board, Point } from '../../certificate/board.js';
import { isBypassed, type Kill, type Layout, type Pair } from '../../certificate/steps.js';

const [LOST, OPEN, OWN] = [0, 1, 2];
const RING_LENGTH = 6;
const RINGS = 2 ** RING_LENGTH;

/** By the usable places of a ring, and then by its stones. */
const DEAD = Uint8Array.from({ length: RINGS * RINGS }, (_, index) =>
  Number(isBypassed(index >> RING_LENGTH, index % RINGS)),
);

/** A layout to try stones on, with a byte for each point. */
export class Sketch {
  private constructor(
    private readonly board: Board,
    private readonly points: Uint8Array,
  ) {}

  static of(board: Board, { stones, carrier }: Layout): Sketch {
    const points = new Uint8Array(board.outside + 1);
    for (const point of [...board.cellsIn(stones), ...board.edges]) points[point] = OWN;
    for (const cell of board.cellsIn(carrier & ~stones)) points[cell] = OPEN;
    return new Sketch(board, points);
  }

  /** Gives the loser what is dead or captured by the loser, and lists it in order. */
  concedeAll(): Pair[] {
    return this.fill(LOST, [...this.board.rings.keys()]);
  }

  /** The reply that kills a move of the loser's with the fewest cells, if there is one. */
  killOf(move: Point): Kill | null {
    let best: Kill | null = null;
    for (const reply of this.board.rings[move]) {
      if (this.points[reply] !== OPEN) continue;
      const trial = new Sketch(this.board, this.points.slice());
      trial.points[move] = LOST;
      trial.points[reply] = OWN;
      const pairs = trial.isDead(move) ? [] : trial.fill(OWN, [...this.board.rings[reply]]);
      if (trial.isDead(move) && (!best || pairs.length < best.pairs.length)) {
        best = { move, reply, pairs };
      }
    }
    return best;
  }

  private fill(owner: number, pending: Point[]): Pair[] {
    const { points, board } = this;
    const filled: Pair[] = [];
    for (const cell of pending) {
      if (points[cell] !== OPEN) continue;
      const partner = this.isDead(cell) ? cell : this.capturedWith(cell, owner);
      if (partner === undefined) continue;
      points[cell] = points[partner] = owner;
      filled.push([cell, partner]);
      pending.push(...board.rings[cell], ...board.rings[partner]);
    }
    return filled;
  }

  private capturedWith(cell: Point, owner: number): Point | undefined {
    const { points } = this;
    return this.board.rings[cell].find((partner) => {
      if (points[partner] !== OPEN) return false;
      points[cell] = points[partner] = owner;
      const captured = this.isDead(cell) && this.isDead(partner);
      points[cell] = points[partner] = OPEN;
      return captured;
    });
  }

  private isDead(cell: Point): boolean {
    const ring = this.board.rings[cell];
    let index = 0;
    for (let place = 0; place < RING_LENGTH; place++) {
      const point = this.points[ring[place]];
      if (point !== LOST) index |= (point === OWN ? RINGS + 1 : RINGS) << place;
    }
    return DEAD[index] === 1;
  }
}
