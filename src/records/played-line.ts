// One line of play: through a record's tree, and on beyond it.
import { InputError, messageOf } from '../base/errors.js';
import type { Game, Move } from '../game/game.js';
import type { GameRecord, MoveNode, Tag } from './record.js';
import { mainLine } from './tree.js';

/** The nodes of one line, from the start of the game. Their children are those of the record. */
export type PlayedLine<Position> = readonly MoveNode<Position>[];

/** A record's main line as far as `ply`, with any set-up that the next move starts from. */
export function lineTo<Position>(
  { root }: GameRecord<Position>,
  ply?: number,
): PlayedLine<Position> {
  const nodes = mainLine(root);
  if (ply === undefined) return nodes;
  const movesAt = nodes.flatMap(({ move }, index) => (move === null ? [] : index));
  if (ply > movesAt.length) {
    throw new InputError(`there is no ply ${ply}: the main line ends at ply ${movesAt.length}`);
  }
  return nodes.slice(0, movesAt[ply]);
}

/** The child that has this move, or else a new node, which is not yet among the children. */
export function nodeAfter<Position>(
  game: Pick<Game<Position>, 'play'>,
  { position, children }: MoveNode<Position>,
  move: Move,
): MoveNode<Position> {
  const known = children.find((child) => child.move === move);
  return known ?? { move, position: game.play(position, move), children: [] };
}

/** The line with these moves, as a person writes them, played at its end. */
export function extended<Position>(
  game: Pick<Game<Position>, 'play' | 'parseMove'>,
  line: PlayedLine<Position>,
  moves = '',
): PlayedLine<Position> {
  const nodes = [...line];
  // Move numbers come along when a line is copied from a record.
  const words = moves.split(/[\s,]+/).map((word) => word.replace(/^\d+\.+/, ''));
  words.filter(Boolean).forEach((word, index) => {
    const last = nodes[nodes.length - 1];
    try {
      nodes.push(nodeAfter(game, last, game.parseMove(last.position, word)));
    } catch (error) {
      throw new InputError(`move ${index + 1}: ${messageOf(error)}`);
    }
  });
  return nodes;
}

/** A record of this line alone. */
export function recordAlong<Position>(
  line: PlayedLine<Position>,
  tags: readonly Tag[] = [],
): GameRecord<Position> {
  const [root] = line.reduceRight<MoveNode<Position>[]>(
    (children, node) => [{ ...node, children }],
    [],
  );
  return { tags, root };
}

export function lineFrom<Position>(start: Position): PlayedLine<Position> {
  return [{ move: null, position: start, children: [] }];
}
