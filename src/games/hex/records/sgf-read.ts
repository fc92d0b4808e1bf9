// From an SGF tree to a record of Hex.
import { addChild, allNodes, tagValue, type DraftNode } from '../../../records/draft.js';
import { InputError } from '../../../base/errors.js';
import type { Setup } from '../../../game/game.js';
import { locate, type Warn } from '../../../records/reader.js';
import type { GameRecord } from '../../../records/record.js';
import { COLOUR_LETTERS } from '../../../records/sgf/properties.js';
import { TreeBuilder, type WrittenMove } from '../../../records/sgf/read.js';
import type { SgfNode } from '../../../records/sgf/syntax.js';
import { joinRepeated } from '../../../records/sgf/values.js';
import { mainLine } from '../../../records/tree.js';
import { COLOURS, formatSize, parseCell, parseSize } from '../rules/board.js';
import { SWAP_SIDES, type HexPosition } from '../rules/position.js';
import { fitsPieRule, isSwap, parseRecordedMove, play, start } from '../rules/rules.js';
import { withTurn } from './line.js';
import { dialectOf, hasSetup, type Dialect } from './sgf-dialect.js';
import { impliesPieRule, PIE_RULE } from './sgf-properties.js';

type Node = DraftNode<HexPosition>;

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

class HexTreeBuilder extends TreeBuilder<HexPosition> {
  protected readonly ownSetup = [PIE_RULE];

  constructor(
    private readonly dialect: Dialect,
    warn: Warn,
  ) {
    super(warn);
  }

  protected moveOf(source: SgfNode): WrittenMove | null {
    return this.dialect.moveOf(source);
  }

  protected point(text: string): string {
    return this.dialect.cell(text);
  }

  protected addMove(parent: Node, { side, text }: WrittenMove, source: SgfNode): Node {
    if (parent.move === SWAP_SIDES && side !== parent.position.toMove) {
      this.warn(`${COLOURS[side]} moves out of turn after ${SWAP_SIDES}: read as it is written`);
    }
    const before = withTurn(parent, side);
    const prefix = `illegal move by ${COLOURS[side]}: `;
    const move = locate(source.offset, () => parseRecordedMove(before.position, text), prefix);
    return addChild(before, move, play(before.position, move));
  }

  protected setUp(before: HexPosition, source: SgfNode): HexPosition {
    const { columns, rows, resigned } = before;
    const cellOf = (text: string): number => parseCell(before, this.point(text));
    const position = {
      columns,
      rows,
      ...this.arrange(before, columns, cellOf, source),
      swap: false,
    };
    const pie = tagValue(source.properties, PIE_RULE);
    const swap = (pie ? pie === '1' : before.swap) && fitsPieRule(position);
    return { ...position, swap, ...(resigned && !hasSetup(source) ? { resigned } : {}) };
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
  const builder = new HexTreeBuilder(dialect, warn);
  const top = builder.withOpeningSetup(source);
  const swap = hasSwap || setup.swap || impliesPieRule(joinRepeated(top.properties));
  const record = builder.build(top, start({ size: size ?? setup.size, swap }));
  checkResult(record, warn);
  return record;
}
