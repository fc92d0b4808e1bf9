import { BALLOT_PLIES, ballotOf, openingName } from '../../../src/games/checkers/rules/ballots.js';
import { bitOf, pieceAt, sameBoard, type Piece } from '../../../src/games/checkers/rules/board.js';
import { checkersFormats } from '../../../src/games/checkers/records/formats.js';
import { checkers } from '../../../src/games/checkers/rules/game.js';
import type { CheckersPosition } from '../../../src/games/checkers/rules/position.js';
import type { GameRecord, MoveNode } from '../../../src/records/record.js';
import { mainLine, recordOf } from '../../../src/records/tree.js';
import type { EditorTool, GameView } from '../../analysis/view.js';
import { ballotPicker } from './ballot-picker.js';
import { bookShelf } from './book/shelf.js';

const BALLOT_TAG = 'Ballot';

/** The position with `piece` on a square, or without it if it is there already. */
function toggled(
  position: CheckersPosition,
  square: number,
  piece: Piece | null,
): CheckersPosition {
  const present = pieceAt(position, square);
  const placed = present?.side === piece?.side && present?.king === piece?.king ? null : piece;
  const put = (set: number, holds = false): number =>
    ((set & ~bitOf(square)) | (holds ? bitOf(square) : 0)) >>> 0;
  return {
    black: put(position.black, placed?.side === 'first'),
    white: put(position.white, placed?.side === 'second'),
    kings: put(position.kings, placed?.king),
    toMove: position.toMove,
    history: [],
  };
}

function tool(label: string, piece: Piece | null): EditorTool<CheckersPosition> {
  return {
    label,
    side: piece?.side,
    apply: (position, cell) => toggled(position, cell + 1, piece),
  };
}

function remarkOn(line: readonly MoveNode<CheckersPosition>[]): string | null {
  const [move] = checkers.legalMoves(line[line.length - 1].position);
  if (move?.includes('x')) return 'A capture is compulsory.';
  if (!sameBoard(line[0].position, checkers.start())) return null;
  return openingName(line.slice(1).map((node) => node.move ?? ''));
}

/** Any three moves are some ballot: one counts if it stands alone, or if the header names it. */
function openingOf({ root, tags }: GameRecord<CheckersPosition>): GameRecord<CheckersPosition> {
  const line = mainLine(root).slice(1);
  const isMeant = line.length === BALLOT_PLIES || tags.some(({ name }) => name === BALLOT_TAG);
  const isUsual = sameBoard(root.position, checkers.start());
  const ballot = isMeant && isUsual && ballotOf(line.map(({ move }) => move ?? ''));
  if (!ballot) return recordOf(checkers, root.position);
  const tag = { name: BALLOT_TAG, values: [String(ballot.acf)] };
  return recordOf(checkers, root.position, ballot.moves, [tag]);
}

export const checkersView: GameView<CheckersPosition> = {
  game: checkers,
  formats: checkersFormats,
  engines: ['wasm', 'ts'],
  rules:
    'Black moves first. Men go diagonally forwards and kings both ways, captures are compulsory, and whoever cannot move loses.',
  book: bookShelf,
  numbersPairs: true,
  givesChances: true,
  nearSide: 'second',
  editor: {
    tools: [
      tool('man', { side: 'first', king: false }),
      tool('king', { side: 'first', king: true }),
      tool('man', { side: 'second', king: false }),
      tool('king', { side: 'second', king: true }),
      tool('Erase', null),
    ],
    clear: ({ toMove }) => ({ black: 0, white: 0, kings: 0, toMove, history: [] }),
    withTurn: (position, toMove) => ({ ...position, toMove, history: [] }),
    faultOf: ({ black, white }) => (black && white ? null : 'Each side needs at least one piece.'),
  },
  newGameFields: ballotPicker,
  setupOf: (start) =>
    sameBoard(start, checkers.start()) ? {} : { fen: checkers.formatPosition(start) },
  remarkOn,
  openingOf,
};
