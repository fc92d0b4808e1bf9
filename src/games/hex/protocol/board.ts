// The board of an HTP session, on which either colour may move.
//
// HexGui does not keep an engine informed of swaps, and its versions differ:
//
//     0.9   says `swap-pieces`, and takes ours, to mean swap-sides: the same colour moves again
//     0.10  sends no swap. It replays swap-pieces as a white stone, and is silent on swap-sides,
//           also when that is taken back
import { InputError, messageOf, quote } from '../../../base/errors.js';
import type { Move, Side } from '../../../game/game.js';
import { hex } from '../rules/game.js';
import { SWAP_PIECES, SWAP_SIDES, type HexPosition } from '../rules/position.js';
import { fitsPieRule, isConcession, isSwap, parseRecordedMove, PASS } from '../rules/rules.js';

interface Turn {
  readonly position: HexPosition;
  readonly move?: Move;
  /** The move is a reply to `genmove`. */
  readonly isOurs?: boolean;
}

export function parseColour(text: string): Side {
  if (/^(b|black)$/i.test(text)) return 'first';
  if (/^(w|white)$/i.test(text)) return 'second';
  throw new InputError(`${quote(text)} is no colour: write black or white`);
}

export class HtpBoard {
  isUnderHexGui = false;
  /** The empty board, and then a turn for each move. */
  private turns: Turn[];

  constructor(
    empty: HexPosition,
    public allowSwap: boolean,
  ) {
    this.turns = [{ position: empty }];
  }

  /** The board as it stands, with the side that did not move last to move. */
  get position(): HexPosition {
    return this.last.position;
  }

  private get last(): Turn {
    return this.turns[this.turns.length - 1];
  }

  clear(empty: HexPosition = this.turns[0].position): void {
    this.turns = [{ position: empty }];
  }

  /** Only White swaps: a lone white stone is a swap that a board program has replayed. */
  positionFor(side: Side = this.position.toMove): HexPosition {
    const { position, move = null, isOurs } = this.lastFor(side);
    const turned = { ...position, toMove: side };
    // If HexGui asks us to answer our own first stone, the person may well have swapped sides.
    const isClosed = isSwap(move) || (this.isUnderHexGui && isOurs);
    const isInTurn = position.cells.some(Boolean) === (side === 'second');
    return { ...turned, swap: this.allowSwap && !isClosed && isInTurn && fitsPieRule(turned) };
  }

  play(side: Side, text: string, isOurs = false): void {
    const last = this.lastFor(side);
    let before = this.positionFor(side);
    let word = text;
    if (this.isUnderHexGui && isSwap(text)) {
      // HexGui offers the swap whatever the engine's rules are, and on any board.
      before = { ...before, swap: !isSwap(last.move ?? null) && fitsPieRule(before) };
      if (before.columns !== before.rows) word = SWAP_SIDES;
    }
    const move = parsePlayed(before, word);
    // Resigning is the board program's affair: the game can still be analysed, or played on.
    const position = { ...hex.play(before, isConcession(move) ? PASS : move), swap: false };
    this.turns.splice(-1, 1, last, { position, move, isOurs });
  }

  undo(): void {
    if (this.turns.length === 1) throw new InputError('cannot undo: there is no move');
    const { move, isOurs } = this.last;
    this.turns.length -= this.isUnderHexGui && isOurs && move === SWAP_SIDES ? 2 : 1;
  }

  /** The last turn, which was a swap of sides after all if HexGui goes on with the same colour. */
  private lastFor(side: Side): Turn {
    const { last } = this;
    const isSameColour = last.move === SWAP_PIECES && last.position.toMove !== side;
    if (!this.isUnderHexGui || !isSameColour) return last;
    const { position } = this.turns[this.turns.length - 2];
    return { position: { ...position, toMove: side }, move: SWAP_SIDES };
  }
}

function parsePlayed(position: HexPosition, text: string): Move {
  try {
    return parseRecordedMove(position, text);
  } catch (error) {
    throw new InputError(`illegal move: ${messageOf(error)}`);
  }
}
