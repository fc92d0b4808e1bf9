// What was played in a position, and how it turned out.
import type { Move } from '../../game/game.js';
import type { StudiedGame } from '../games/studied-game.js';
import { addResult, noResults, type Results } from '../report.js';
import { movesByKey, type Visit } from './find.js';

/** Results are for the side to move. A game with no result counts in `games` alone. */
export interface ExploredMove extends Results {
  readonly move: Move;
}

export interface Exploration extends Results {
  /** Most played first. */
  readonly moves: readonly ExploredMove[];
}

interface Row {
  readonly results: Results;
  /** The moves that lead there, which are the same but for a symmetry. */
  readonly twins: readonly Move[];
  /** How many games wrote each. */
  readonly written: number[];
}

/** Counts the visits of one position. Each move is named as it would be played there. */
export class Tally<Position> {
  private readonly all = noResults();
  private readonly legal: Map<number, Move[]>;
  /** By the key that a move leads to. */
  private readonly rows = new Map<number, Row>();

  constructor(studied: StudiedGame<Position>, position: Position) {
    this.legal = movesByKey(studied, position);
  }

  get exploration(): Exploration {
    const moves = [...this.rows.values()].map(({ results, twins, written }) => ({
      move: twins[written.indexOf(Math.max(...written))],
      ...results,
    }));
    return { ...this.all, moves: moves.sort((one, other) => other.games - one.games) };
  }

  add({ game, mover, move, leadsTo }: Visit): void {
    addResult(this.all, game, mover);
    if (move === null || this.legal.size === 0) return;
    const { results, twins, written } = this.rows.get(leadsTo) ?? this.addRow(leadsTo, move);
    addResult(results, game, mover);
    const twin = twins.length > 1 ? twins.indexOf(move) : -1;
    if (twin >= 0) written[twin]++;
  }

  private addRow(key: number, move: Move): Row {
    // A record may hold what the board does not offer, such as a pass.
    const twins = this.legal.get(key) ?? [move];
    const row = { results: noResults(), twins, written: twins.map(() => 0) };
    this.rows.set(key, row);
    return row;
  }
}
