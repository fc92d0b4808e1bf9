// The state of a game in the terminal: its moves, and who holds which side.
import { scoreOf } from '../../records/draft.js';
import { opponentOf, type Game, type Move, type Outcome, type Side } from '../../game/game.js';
import type { MoveNode, RecordSummary } from '../../records/record.js';
import type { PlayedLine } from '../input.js';

export type Mover = 'person' | 'engine';
export type Seats = Readonly<Record<Side, Mover>>;

const PLAYER_NAMES = { person: 'Player', engine: 'plybench' };

interface Turn<Position> {
  readonly node: MoveNode<Position>;
  readonly seats: Seats;
  /** Set by a resignation in a game whose rules have no move for it. */
  readonly conceded?: Outcome;
}

export class Table<Position> {
  private readonly turns: Turn<Position>[];

  constructor(
    private readonly game: Game<Position>,
    line: PlayedLine<Position>,
    seats: Seats,
  ) {
    this.turns = line.map((node) => ({ node, seats }));
  }

  get position(): Position {
    return this.turn.node.position;
  }

  get seats(): Seats {
    return this.turn.seats;
  }

  get side(): Side {
    return this.game.toMove(this.position);
  }

  get outcome(): Outcome | null {
    return this.turn.conceded ?? this.game.outcome(this.position);
  }

  private get turn(): Turn<Position> {
    return this.turns[this.turns.length - 1];
  }

  /** Returns whether the players exchanged sides, as they do if the same side is to move again. */
  play(move: Move): boolean {
    const { game, seats, side } = this;
    const position = game.play(this.position, move);
    const exchanged = game.toMove(position) === side && !game.outcome(position);
    this.turns.push({
      node: { move, position, children: [] },
      seats: exchanged ? { first: seats.second, second: seats.first } : seats,
    });
    return exchanged;
  }

  concede(): void {
    const conceded = { winner: opponentOf(this.side), reason: 'resignation' };
    this.turns.push({ ...this.turn, conceded });
  }

  /** Goes back to the person's last turn. Returns false if there was none. */
  undo(): boolean {
    const { game, turns } = this;
    const index = turns.findLastIndex(({ node, seats }, at) => {
      const next = turns[at + 1];
      return (next?.conceded || next?.node.move) && seats[game.toMove(node.position)] === 'person';
    });
    if (index >= 0) turns.length = index + 1;
    return index >= 0;
  }

  /** The game as one line, with the comments of the record that it began from. */
  root(): MoveNode<Position> {
    const nodes = this.turns.filter(({ conceded }) => !conceded).map(({ node }) => node);
    return nodes.reduceRight<MoveNode<Position>[]>(
      (children, node) => [{ ...node, children }],
      [],
    )[0];
  }

  summary(): Partial<RecordSummary> {
    const { seats, outcome } = this;
    return {
      first: PLAYER_NAMES[seats.first],
      second: PLAYER_NAMES[seats.second],
      result: outcome ? scoreOf(outcome) : '*',
    };
  }
}
