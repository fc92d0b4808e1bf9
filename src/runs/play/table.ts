// The state of a game against the engine: its moves, and who holds which side.
import { scoreOf } from '../../records/draft.js';
import { opponentOf, type Game, type Move, type Outcome, type Side } from '../../game/game.js';
import type { MoveNode, Path, RecordSummary } from '../../records/record.js';
import { mainLine } from '../../records/tree.js';
import { nodeAfter, type PlayedLine } from '../../records/played-line.js';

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

  private get nodes(): MoveNode<Position>[] {
    return this.turns.filter(({ conceded }) => !conceded).map(({ node }) => node);
  }

  private get turn(): Turn<Position> {
    return this.turns[this.turns.length - 1];
  }

  /** Returns whether the players exchanged sides, as they do if the same side is to move again. */
  play(move: Move): boolean {
    const { game, seats, side } = this;
    const node = nodeAfter(game, this.turn.node, move);
    const exchanged = game.toMove(node.position) === side && !game.outcome(node.position);
    this.turns.push({
      node,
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

  /** The tree that the game began from, if any, with the moves that were played as its main line. */
  root(): MoveNode<Position> {
    const { nodes } = this;
    return nodes.reduceRight((child, node, at) => ({
      ...node,
      children: [child, ...node.children.filter((other) => other !== nodes[at + 1])],
    }));
  }

  /** Where the former main line ends in `root()`: it is the first variation where the game left it. */
  formerEnd(): Path {
    const { nodes } = this;
    const former = mainLine(nodes[0]);
    const fork = nodes.findIndex((node, at) => node !== former[at]);
    return former.slice(1).map((_, at) => Number(at + 1 === fork));
  }

  /** Whether the game now ends otherwise than the record that it began from. */
  get isChanged(): boolean {
    const [before, now] = [this.turns[0].node, this.turn.node].map((node) => mainLine(node).at(-1));
    return before !== now || (this.isAtEnd && !!this.turn.conceded);
  }

  /** The record may go on from the position on the board. */
  private get isAtEnd(): boolean {
    return this.turn.node.children.length === 0;
  }

  summary(): Partial<RecordSummary> {
    const { seats, outcome } = this;
    return {
      first: PLAYER_NAMES[seats.first],
      second: PLAYER_NAMES[seats.second],
      result: outcome && this.isAtEnd ? scoreOf(outcome) : '*',
    };
  }
}
