// Which game an SGF tree holds, and in whose way of writing it.
import { allNodes, tagValue } from '../../../records/draft.js';
import { InputError } from '../../../base/errors.js';
import { opponentOf, type Side } from '../../../game/game.js';
import type { Warn } from '../../../records/reader.js';
import { requireGame } from '../../../records/sgf/properties.js';
import { moveIn, setsUp, type WrittenMove } from '../../../records/sgf/read.js';
import type { SgfNode } from '../../../records/sgf/syntax.js';
import { SWAP_PIECES, SWAP_SIDES } from '../rules/position.js';
import { PASS } from '../rules/rules.js';
import { HEX_GAME_NUMBER, misnamesSwap, PIE_RULE } from './sgf-properties.js';

/** Little Golem names the game only at the start of the event: `twixt.ch.12.1.1`. */
const OTHER_EVENT = /^(go|twixt|havannah|reversi|gomoku|connect6|amazons|loa|dvonn|dots)\d*\./i;
const TWO_LETTERS = /^[a-z]{2}$/i;

export interface Dialect {
  /** A node's move in standard terms, or `null` if it has none. */
  moveOf(node: SgfNode): WrittenMove | null;
  cell(text: string): string;
}

function writtenMove(node: SgfNode): WrittenMove | null {
  const move = moveIn(node);
  return move && { ...move, text: move.text || PASS };
}

export function hasSetup(node: SgfNode): boolean {
  return setsUp(node, [PIE_RULE]);
}

/** `am` is a13. */
function standardCell(text: string): string {
  return TWO_LETTERS.test(text) ? text[0] + (parseInt(text[1], 36) - 9) : text;
}

function refuse(game: string, sign: string): never {
  throw new InputError(`this is a game of ${game} (${sign}), not of Hex`);
}

/** The side that plays the next move in any line, unless a set-up comes first. */
function nextMover(node: SgfNode): Side | null {
  const queue = [...node.children];
  for (const next of queue) {
    if (hasSetup(next)) continue;
    const move = writtenMove(next);
    if (move) return move.side;
    for (const child of next.children) queue.push(child);
  }
  return null;
}

/** Old HexGui and Benzene write swap-pieces and mean swap-sides; their swapper then moves again. */
function meaningOfSwap(node: SgfNode, move: WrittenMove, root: SgfNode, warn: Warn): string {
  const next = nextMover(node);
  if (next === move.side) {
    warn(`${move.text} is read as ${SWAP_SIDES}, since the same colour moves again`);
    return SWAP_SIDES;
  }
  const isOld = misnamesSwap(root.properties);
  if (next !== null || (move.text === SWAP_PIECES && !isOld)) return SWAP_PIECES;
  const guess = isOld || /hexgui/i.test(tagValue(root.properties, 'AP')) ? SWAP_SIDES : SWAP_PIECES;
  warn(`no move follows the swap to show its kind: read as ${guess}`);
  return guess;
}

function standardDialect(root: SgfNode, warn: Warn): Dialect {
  const cell = (text: string) => {
    if (TWO_LETTERS.test(text)) warn('cells of two letters are read as column, then row');
    return standardCell(text);
  };
  return {
    cell,
    moveOf(node) {
      const move = writtenMove(node);
      if (!move) return null;
      const mayMislead = move.text === 'swap' || move.text === SWAP_PIECES;
      return {
        ...move,
        text: mayMislead ? meaningOfSwap(node, move, root, warn) : cell(move.text),
      };
    },
  };
}

/** Its first mover is tagged `W`, yet is Black in the header and joins the rows. */
const LITTLE_GOLEM: Dialect = {
  cell: standardCell,
  moveOf(node) {
    const move = writtenMove(node);
    return move && { side: opponentOf(move.side), text: standardCell(move.text) };
  },
};

export function dialectOf(root: SgfNode, warn: Warn): Dialect {
  const value = (name: string) => tagValue(root.properties, name).trim();
  const game = value('GM');
  requireGame(root.properties, HEX_GAME_NUMBER, 'Hex');
  const otherEvent = game ? null : OTHER_EVENT.exec(value('EV'));
  if (otherEvent)
    refuse(
      otherEvent[1].replace(/^./, (first) => first.toUpperCase()),
      'by its event',
    );

  const nodes = allNodes(root);
  const firstMove = nodes.map(writtenMove).find(Boolean);
  const firstStone = nodes.map((node) => tagValue(node.properties, 'AB')).find(Boolean);
  const lettered = TWO_LETTERS.test(firstStone ?? firstMove?.text ?? '');
  const inverted = firstMove?.side === 'second' && !firstStone;
  const fromLittleGolem = /littlegolem/i.test(value('SO'));
  if (fromLittleGolem && inverted && (lettered || !(game || /\d/.test(firstMove.text)))) {
    return LITTLE_GOLEM;
  }
  if (game || !lettered) return standardDialect(root, warn);
  if (!inverted || value('KM') || value('HA')) refuse('Go', 'no GM, and cells of two letters');
  warn("read as Little Golem's Hex, since there is no GM and W moves first on lettered cells");
  return LITTLE_GOLEM;
}
