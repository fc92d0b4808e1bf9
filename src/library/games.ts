// The rules as the library exports them: each argument is checked, since a caller may pass anything.
import * as v from 'valibot';
import { flag, mustBe, parse, remarksOn, wholeNumber } from '../base/schema.js';
import { playMoves as playTrustedMoves, type Game, type Setup } from '../game/game.js';
import { positionOf } from '../game/requests.js';
import * as checkersRules from '../games/checkers/rules/game.js';
import * as gomokuRules from '../games/gomoku/rules/game.js';
import { BLACK, EMPTY, WHITE } from '../games/hex/rules/position.js';
import * as hexRules from '../games/hex/rules/game.js';
import * as ringsRules from '../games/rings/rules/game.js';
import * as tictactoeRules from '../games/tictactoe/rules/game.js';

/** What a game's methods take. */
export interface Shapes {
  readonly setup: v.GenericSchema<unknown, Setup>;
  /** The types alone: the rules also judge boards that no game reaches, which engines refuse. */
  readonly position: v.GenericSchema;
}

export const text = v.string();

const side = v.picklist(['first', 'second'], mustBe('"first" or "second"'));
const squares = wholeNumber(-(2 ** 31), 2 ** 32 - 1);
const board = { black: squares, white: squares, kings: squares, toMove: side };
const takes = v.array(wholeNumber(1));
const pile = v.pipe(v.bigint(), v.minValue(0n, mustBe('0 or more')));
const STONES: readonly unknown[] = [EMPTY, BLACK, WHITE];

export const CHECKERS: Shapes = {
  setup: v.object({ fen: v.optional(text) }),
  position: v.object({ ...board, history: v.optional(v.array(v.object(board)), []) }),
};

/** A square board's size may be a number. */
const size = v.optional(
  v.custom<string>((given) => v.is(text, given) || v.is(v.number(), given), mustBe('a string')),
);

export const GOMOKU: Shapes = {
  setup: v.object({ size, row: v.optional(v.number()), exact: flag }),
  position: positionOf(gomokuRules.gomoku),
};

export const HEX: Shapes = {
  setup: v.object({ size, swap: flag }),
  position: v.pipe(
    v.object({
      columns: wholeNumber(1),
      rows: wholeNumber(1),
      cells: v.custom<readonly unknown[]>(
        (cells) => !!(cells as unknown[] | null)?.every?.((stone) => STONES.includes(stone)),
        mustBe('a list of 0, 1 and 2'),
      ),
      toMove: side,
      swap: flag,
      resigned: v.nullish(side),
    }),
    v.check(({ columns, rows, cells }) => cells.length === columns * rows, 'needs a stone a cell'),
  ),
};

const RINGS: Shapes = {
  setup: v.object({
    size: v.optional(
      v.pipe(
        v.nullable(text),
        v.transform((size) => size ?? undefined),
      ),
    ),
    takes: v.optional(text),
    allPiles: flag,
    misere: flag,
  }),
  position: v.object({
    piles: v.strictTuple([pile, pile, pile], mustBe('three bigints')),
    toMove: side,
    rules: v.object({
      takes: v.strictTuple([takes, takes, takes], mustBe('three lists')),
      allPiles: flag,
      misere: flag,
    }),
  }),
};

const TICTACTOE: Shapes = {
  setup: v.object({ size: v.optional(text) }),
  position: v.object({
    size: v.picklist(['3x3', '3x3x3'], mustBe('"3x3" or "3x3x3"')),
    x: wholeNumber(0),
    o: wholeNumber(0),
  }),
};

const warned = new Set<string>();

/** A position has no room for notes, so an ignored option is a warning, given once. */
export function readSetup(shapes: Shapes, given: unknown = {}): Setup {
  const setup = parse('setup', shapes.setup, given);
  for (const remark of remarksOn(given, setup)) {
    if (!warned.has(remark)) console.warn(`plybench: ${remark}`);
    warned.add(remark);
  }
  return setup;
}

function checked<Position>(game: Game<Position>, shapes: Shapes): Game<Position> {
  const read = (position: Position): Position =>
    parse('position', shapes.position, position) as Position;
  const reachable = positionOf(game);
  return {
    ...game,
    start: (setup) => game.start(readSetup(shapes, setup)),
    toMove: (position) => game.toMove(read(position)),
    legalMoves: (position) => game.legalMoves(read(position)),
    play(position, move) {
      const before = read(position);
      try {
        return game.play(before, parse('move', text, move));
      } catch {
        // The rules trust their move. If they trip over it, this says what is wrong with it.
        return game.play(before, game.parseMove(before, parse('move', text, move)));
      }
    },
    outcome: (position) => game.outcome(read(position)),
    parseMove: (position, move) => game.parseMove(read(position), parse('move', text, move)),
    checkPosition: (position) => void parse('position', reachable, position),
    parsePosition: (position) => game.parsePosition(parse('text', text, position)),
    formatPosition: (position) => game.formatPosition(read(position)),
    draw: (position) => game.draw(read(position)),
  };
}

export const checkers = checked(checkersRules.checkers, CHECKERS);
export const gomoku = checked(gomokuRules.gomoku, GOMOKU);
export const hex = checked(hexRules.hex, HEX);
export const rings = checked(ringsRules.rings, RINGS);
export const tictactoe = checked(tictactoeRules.tictactoe, TICTACTOE);

const anyGame = v.object({ play: v.function(), parseMove: v.function() }, mustBe('a game'));
const typedMoves = v.union([text, v.array(text)], mustBe('a string or a list of strings'));

/** Plays moves as a person typed them. An error says which move is at fault. */
export function playMoves<Position>(
  game: Game<Position>,
  position: Position,
  moves: string | readonly string[],
): Position {
  parse('game', anyGame, game);
  // The library's games check the position here, even if there is no move to play.
  game.toMove?.(position);
  return playTrustedMoves(game, position, parse('moves', typedMoves, moves));
}
