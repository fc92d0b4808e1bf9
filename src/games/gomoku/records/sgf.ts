// SGF with GM[4]. A cell is two letters, column then row: `hh` is h8.
import { InputError, quote } from '../../../base/errors.js';
import { MAX_GOMOKU_ROW, MIN_GOMOKU_ROW } from '../../../base/limits.js';
import { parseWhole } from '../../../base/values.js';
import { opponentOf, type Setup, type Side } from '../../../game/game.js';
import { addChild, allNodes, tagValue, type DraftNode } from '../../../records/draft.js';
import { locate, type Warn } from '../../../records/reader.js';
import type { GameRecord, MoveNode } from '../../../records/record.js';
import { COLOUR_LETTERS, requireGame } from '../../../records/sgf/properties.js';
import { moveIn, TreeBuilder, type WrittenMove } from '../../../records/sgf/read.js';
import type { SgfNode } from '../../../records/sgf/syntax.js';
import { joinRepeated } from '../../../records/sgf/values.js';
import { formatNotes, formatStones, writeTree } from '../../../records/sgf/write.js';
import { cellIndex, COLOURS, type GomokuPosition } from '../rules/position.js';
import * as rules from '../rules/rules.js';
import { isExactByName, readByLikelyRule, refuseOtherRules } from './variants.js';

type Node = DraftNode<GomokuPosition>;

const GAME_NUMBER = '4';
/** Ours: SGF has no way to say that a row of another length wins. */
const ROW = 'ROW';
const LETTERS = 'abcdefghijklmnopqrstuvwxyz';
const TWO_LETTERS = /^[a-z]{2}$/i;

function pointOf(size: number, cell: number): string {
  return LETTERS[cell % size] + LETTERS[Math.floor(cell / size)];
}

function nameOf(point: string): string {
  return TWO_LETTERS.test(point) ? point[0] + (LETTERS.indexOf(point[1].toLowerCase()) + 1) : point;
}

function withTurn(node: Node, toMove: Side): Node {
  return node.position.toMove === toMove
    ? node
    : addChild(node, null, { ...node.position, toMove });
}

class GomokuTreeBuilder extends TreeBuilder<GomokuPosition> {
  protected readonly ownSetup = [ROW];

  protected moveOf(source: SgfNode): WrittenMove | null {
    const move = moveIn(source);
    // The result says who resigned.
    return move?.text === 'resign' ? null : move;
  }

  protected point(text: string): string {
    return text;
  }

  protected addMove(parent: Node, { side, text }: WrittenMove, source: SgfNode): Node {
    const { position } = parent;
    if (side !== position.toMove) this.warn(`${COLOURS[side]} moves out of turn`);
    if (text === '' || text === 'pass' || (text === 'tt' && position.size < 20)) {
      return addChild(parent, null, { ...position, toMove: opponentOf(side) });
    }
    if (!TWO_LETTERS.test(text)) refuseOtherRules(text);
    const before = withTurn(parent, side);
    const prefix = `illegal move by ${COLOURS[side]}: `;
    const move = locate(source.offset, () => rules.parseMove(position, nameOf(text)), prefix);
    return addChild(before, move, rules.play(before.position, move));
  }

  protected setUp(before: GomokuPosition, source: SgfNode): GomokuPosition {
    const cellOf = (text: string): number => rules.parseCell(before.size, nameOf(text));
    const { cells, toMove } = this.arrange(before, before.size, cellOf, source);
    const position = {
      ...before,
      cells,
      toMove,
      recent: cells === before.cells ? before.recent : [],
    };
    rules.checkPosition(position);
    return position;
  }
}

/** A record without `GM` is by the standard one of Go, but programs for gomoku leave it out too. */
function checkGame(root: SgfNode, warn: Warn): void {
  const value = (name: string): string => tagValue(root.properties, name).trim();
  requireGame(root.properties, GAME_NUMBER, 'five in a row');
  if (value('GM')) return;
  const [first] = allNodes(root).flatMap((node) => moveIn(node) ?? []);
  const isHex = /^hex/i.test(value('EV')) || /\d/.test(first?.text ?? '');
  if (isHex || value('KM') || value('HA')) {
    throw new InputError(`this has no GM, and is a game of ${isHex ? 'Hex' : 'Go'} by its looks`);
  }
  warn('the game does not state GM: read as five in a row');
}

export function readSgf(source: SgfNode, setup: Setup, warn: Warn): GameRecord<GomokuPosition> {
  checkGame(source, warn);
  const builder = new GomokuTreeBuilder(warn);
  const top = builder.withOpeningSetup(source);
  const header = joinRepeated(top.properties);
  const value = (name: string): string => tagValue(header, name).trim();
  const stated = isExactByName(value('RU'));
  if (stated === undefined && value('RU')) warn(`the rules ${quote(value('RU'))} are not known`);
  const size = value('SZ') || setup.size;
  if (!size)
    warn(`the game does not state SZ: read as ${rules.DEFAULT_SIZE}×${rules.DEFAULT_SIZE}`);
  const row = value(ROW) ? parseWhole(ROW, value(ROW), MIN_GOMOKU_ROW, MAX_GOMOKU_ROW) : setup.row;
  const read = (exact: boolean): GameRecord<GomokuPosition> =>
    builder.build(top, rules.start({ size, row, exact }));
  const { tags, root } = readByLikelyRule(stated ?? setup.exact, read, warn);
  return { tags: tags.filter(({ name }) => name !== 'RU' || stated === undefined), root };
}

function formatSetup(before: GomokuPosition, after: GomokuPosition, stateTurn = false): string {
  const stones = formatStones(before, after, (cell) => pointOf(after.size, cell));
  const isSame = !stones && before.toMove === after.toMove;
  return isSame && !stateTurn ? '' : `${stones}PL[${COLOUR_LETTERS[after.toMove]}]`;
}

function formatNode(before: GomokuPosition, node: MoveNode<GomokuPosition>): string {
  const { move, position } = node;
  const point = move && pointOf(before.size, cellIndex(before.size, move));
  const action = point
    ? `${COLOUR_LETTERS[before.toMove]}[${point}]`
    : formatSetup(before, position);
  return `;${action}${formatNotes(node, [ROW]).join('')}`;
}

export function writeSgf({ tags, root }: GameRecord<GomokuPosition>): string {
  const { size, row, exact } = root.position;
  const named = { name: 'RU', values: [exact ? 'exact' : 'freestyle'] };
  const header = joinRepeated([named, ...tags]);
  const ownRow = row === rules.DEFAULT_ROW ? '' : `${ROW}[${row}]`;
  const empty = rules.start({ size: String(size), row });
  // Under a root that sets nothing up, a set-up would be taken for the start of the game.
  const setup = formatSetup(empty, root.position, root.children[0]?.move === null);
  const opening = `(;FF[4]GM[${GAME_NUMBER}]CA[UTF-8]SZ[${size}]${ownRow}`;
  const notes = formatNotes(root, [ROW], header).toSpliced(header.length, 0, setup);
  return writeTree(root, [opening, ...notes], formatNode);
}
