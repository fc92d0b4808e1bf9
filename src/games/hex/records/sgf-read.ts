// From an SGF tree to a record of Hex.
import {
  addChild,
  addComment,
  allNodes,
  tagValue,
  type DraftNode,
} from '../../../records/draft.js';
import { InputError, quote } from '../../../base/errors.js';
import type { Setup, Side } from '../../../game/game.js';
import { locate, type Warn } from '../../../records/reader.js';
import type { GameRecord, Judgement, Tag } from '../../../records/record.js';
import { mainLine } from '../../../records/tree.js';
import { cellsWith, COLOURS, formatSize, parseCell, parseSize } from '../rules/board.js';
import {
  BLACK,
  cellName,
  SWAP_SIDES,
  WHITE,
  type HexPosition,
  type Stone,
} from '../rules/position.js';
import { fitsPieRule, isSwap, parseRecordedMove, play, start } from '../rules/rules.js';
import { withTurn } from './line.js';
import { dialectOf, hasSetup, type Dialect } from './sgf-dialect.js';
import {
  COLOUR_LETTERS,
  impliesPieRule,
  JUDGEMENT_PROPERTIES,
  NODE_PROPERTIES,
  PIE_RULE,
  STONE_PROPERTIES,
  STRUCTURE_PROPERTIES,
} from './sgf-properties.js';
import type { SgfNode } from './sgf-syntax.js';
import { joinRepeated, withPoints } from './sgf-values.js';

type Node = DraftNode<HexPosition>;

const JUDGEMENTS = new Map(
  Object.entries(JUDGEMENT_PROPERTIES).map(([judgement, { name, values }]) => [
    `${name}[${values}]`,
    judgement as Judgement,
  ]),
);

function annotate(node: Node, properties: readonly Tag[]): void {
  for (const property of properties) {
    const { name, values } = property;
    const judgement = JUDGEMENTS.get(`${name}[${values}]`) ?? JUDGEMENTS.get(`${name}[${values}1]`);
    if (name === 'C') addComment(node, values.join('\n'));
    else if (judgement && !node.judgement) node.judgement = judgement;
    else (node.properties ??= []).push(property);
  }
}

function parseColour(text: string): Side {
  if (/^(b|black|1)$/i.test(text.trim())) return 'first';
  if (/^(w|white|2)$/i.test(text.trim())) return 'second';
  throw new InputError(`PL must be B or W, not ${quote(text)}`);
}

/** The size that the record states, wherever it does. */
function sizeOf(nodes: readonly SgfNode[]): string | undefined {
  const stated = nodes.flatMap(({ properties }) => properties.filter(({ name }) => name === 'SZ'));
  const sizes = new Set(
    stated.flatMap(({ values }) => values.map((text) => formatSize(parseSize(text)))),
  );
  const [size, other] = sizes;
  if (other) throw new InputError(`the game states two sizes, ${size} and ${other}`);
  return size;
}

/** HexGui puts a puzzle into a node of its own after the root: the record begins with it. */
function withOpeningSetup(root: SgfNode, dialect: Dialect): SgfNode {
  const [only, other] = root.children;
  if (!only || other || hasSetup(root) || !hasSetup(only) || dialect.moveOf(root)) return root;
  return { ...only, properties: [...root.properties, ...only.properties] };
}

class TreeBuilder {
  constructor(
    private readonly dialect: Dialect,
    private readonly warn: Warn,
  ) {}

  /** Returns the root, and the header that shared its SGF node. */
  build(top: SgfNode, empty: HexPosition): GameRecord<HexPosition> {
    const root: Node = { move: null, position: this.setUp(empty, top), children: [] };
    const inHeader = ({ name }: Tag) => !NODE_PROPERTIES.includes(name);
    const first = this.addMove(root, top) ?? root;
    const notes = this.notesOf(top);
    annotate(
      first,
      notes.filter((property) => !inHeader(property)),
    );

    const queue = [{ source: top, node: first }];
    for (const { source, node: parent } of queue) {
      for (const child of source.children) {
        const standsAlone = hasSetup(child) || !this.dialect.moveOf(child);
        const before = standsAlone
          ? addChild(parent, null, this.setUp(parent.position, child))
          : parent;
        const node = this.addMove(before, child) ?? before;
        annotate(node, this.notesOf(child));
        queue.push({ source: child, node });
      }
    }
    return { tags: notes.filter(inHeader), root };
  }

  /** What a node holds besides its move and set-up: each property once, its points as in moves. */
  private notesOf({ properties }: SgfNode): Tag[] {
    const notes = properties
      .filter(({ name }) => !STRUCTURE_PROPERTIES.includes(name))
      .map((one) => withPoints(one, (point) => this.dialect.cell(point.trim().toLowerCase())));
    return joinRepeated(notes, (name) => this.warn(`a node has ${name} twice: the first is kept`));
  }

  private addMove(parent: Node, source: SgfNode): Node | null {
    const written = this.dialect.moveOf(source);
    if (!written) return null;
    const { side, text } = written;
    if (parent.move === SWAP_SIDES && side !== parent.position.toMove) {
      this.warn(`${COLOURS[side]} moves out of turn after ${SWAP_SIDES}: read as it is written`);
    }
    const before = withTurn(parent, side);
    const prefix = `illegal move by ${COLOURS[side]}: `;
    const move = locate(source.offset, () => parseRecordedMove(before.position, text), prefix);
    return addChild(before, move, play(before.position, move));
  }

  private setUp(before: HexPosition, source: SgfNode): HexPosition {
    return locate(source.offset, () => {
      const { columns, rows, resigned } = before;
      const cells = this.placeStones(before, source);
      const stated = tagValue(source.properties, 'PL');
      const toMove = stated ? parseColour(stated) : this.inferTurn(before, cells, source);
      const position = { columns, rows, cells, toMove, swap: false };
      const pie = tagValue(source.properties, PIE_RULE);
      const swap = (pie ? pie === '1' : before.swap) && fitsPieRule(position);
      return { ...position, swap, ...(resigned && !hasSetup(source) ? { resigned } : {}) };
    });
  }

  private placeStones(before: HexPosition, { properties }: SgfNode): readonly Stone[] {
    const placed = new Map<number, Stone>();
    for (const { name, values } of properties) {
      const stone = STONE_PROPERTIES.indexOf(name) as Stone;
      if (stone < 0) continue;
      for (const cell of values.flatMap((value) => this.parseCells(before, value))) {
        if ((placed.get(cell) ?? stone) !== stone) {
          throw new InputError(`${cellName(before.columns, cell)} is set up in two ways`);
        }
        placed.set(cell, stone);
      }
    }
    return placed.size
      ? before.cells.map((stone, cell) => placed.get(cell) ?? stone)
      : before.cells;
  }

  /** One cell, or the rectangle between two corners: `a1:c2`. */
  private parseCells(board: HexPosition, value: string): number[] {
    if (!value.trim()) return [];
    const corners = value
      .split(/:(.*)/s, 2)
      .map((text) => parseCell(board, this.dialect.cell(text.trim())));
    if (corners.length === 1) return corners;
    const between = (line: (cell: number) => number) => (cell: number) =>
      (line(cell) - line(corners[0])) * (line(cell) - line(corners[1])) <= 0;
    return [...board.cells.keys()]
      .filter(between((cell) => cell % board.columns))
      .filter(between((cell) => Math.floor(cell / board.columns)));
  }

  /** Without `PL`, the next move shows whose turn it is; failing that, the count of stones. */
  private inferTurn(before: HexPosition, cells: readonly Stone[], source: SgfNode): Side {
    const [next] = source.children;
    const move = this.dialect.moveOf(source) ?? (next && this.dialect.moveOf(next));
    if (move) return move.side;
    if (cells === before.cells) return before.toMove;
    const count = (stone: Stone) => cellsWith({ ...before, cells }, stone).length;
    const side = count(BLACK) > count(WHITE) ? 'second' : 'first';
    if (!next) this.warn(`the set-up does not say who moves: ${COLOURS[side]}, by the stones`);
    return side;
  }
}

function checkResult({ tags, root }: GameRecord<HexPosition>, warn: Warn): void {
  const line = mainLine(root);
  const { resigned } = line[line.length - 1].position;
  // After swap-sides, programs differ on whether a result names the colour or the first player.
  if (!resigned || line.some(({ move }) => move === SWAP_SIDES)) return;
  if (tagValue(tags, 'RE').toUpperCase().startsWith(COLOUR_LETTERS[resigned])) {
    warn(
      `${COLOURS[resigned]} resigns, yet RE makes ${COLOURS[resigned]} the winner: both are kept`,
    );
  }
}

export function readSgf(source: SgfNode, setup: Setup, warn: Warn): GameRecord<HexPosition> {
  const dialect = dialectOf(source, warn);
  const nodes = allNodes(source);
  const size = sizeOf(nodes);
  if (!size && !setup.size && !tagValue(source.properties, 'GM')) {
    warn('the game states neither GM nor SZ: read as Hex on 11×11');
  }
  const hasSwap = nodes.some((node) => {
    const text = dialect.moveOf(node)?.text ?? null;
    return text === 'swap' || isSwap(text);
  });
  const top = withOpeningSetup(source, dialect);
  const swap = hasSwap || setup.swap || impliesPieRule(joinRepeated(top.properties));
  const record = new TreeBuilder(dialect, warn).build(
    top,
    start({ size: size ?? setup.size, swap }),
  );
  checkResult(record, warn);
  return record;
}
