// A search of four plies by the rules alone, which shares no code with the core.
import { EMPTY, stoneOf } from '../../src/games/gomoku/rules/position.js';
import type { GomokuPosition, Stone } from '../../src/games/gomoku/rules/position.js';
import { DIRECTIONS, isWinningLength, stepFrom } from '../../src/games/gomoku/rules/rows.js';
import type { Direction } from '../../src/games/gomoku/rules/rows.js';
import { opponentOf } from '../../src/game/game.js';

class PlainBoard {
  private readonly cells: Stone[];
  readonly empty: number[];

  constructor(private readonly position: GomokuPosition) {
    this.cells = [...position.cells];
    this.empty = [...this.cells.keys()].filter((cell) => this.cells[cell] === EMPTY);
  }

  /** The cells where `stone` would complete a row. */
  fives(stone: Stone): number[] {
    return this.empty.filter((cell) => DIRECTIONS.some((way) => this.completes(cell, way, stone)));
  }

  /** How many cells would complete a row through `cell`, if `stone` stood there. */
  foursAt(cell: number, stone: Stone): number {
    const { size, row } = this.position;
    if (this.cells[cell] !== EMPTY) return 0;
    return this.with(cell, stone, () => {
      let fours = 0;
      for (const way of DIRECTIONS) {
        for (const sign of [-1, 1]) {
          const steps = sign * (1 + this.run(cell, way, sign, stone));
          const gap = Math.abs(steps) < row ? stepFrom(size, cell, way, steps) : -1;
          if (this.cells[gap] === EMPTY && this.completes(gap, way, stone)) fours++;
        }
      }
      return fours;
    });
  }

  with<Value>(cell: number, stone: Stone, look: () => Value): Value {
    this.cells[cell] = stone;
    const value = look();
    this.cells[cell] = EMPTY;
    return value;
  }

  private completes(cell: number, way: Direction, stone: Stone): boolean {
    const length = 1 + this.run(cell, way, 1, stone) + this.run(cell, way, -1, stone);
    return isWinningLength(this.position, length);
  }

  private run(cell: number, way: Direction, sign: number, stone: Stone): number {
    for (let length = 0; ; length++) {
      const next = stepFrom(this.position.size, cell, way, sign * (length + 1));
      if (next < 0 || this.cells[next] !== stone) return length;
    }
  }
}

/** Every move but those that are seen to lose within four plies. */
export function plainDefences(position: GomokuPosition): number[] {
  const board = new PlainBoard(position);
  const [own, other] = [stoneOf(position.toMove), stoneOf(opponentOf(position.toMove))];
  const wins = board.fives(own);
  if (wins.length > 0) return wins;
  const blocks = board.fives(other);
  if (blocks.length > 0) return blocks.length === 1 ? blocks : [];
  const forks = board.empty.filter((cell) => board.foursAt(cell, other) > 1);
  return board.empty.filter(
    (cell) =>
      board.with(cell, own, () => forks.every((fork) => board.foursAt(fork, other) < 2)) ||
      board.foursAt(cell, own) > 0,
  );
}
