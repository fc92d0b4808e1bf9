// A game and its current move as the query of an address. docs/workbench.md lists the fields.
import { InputError, quote, requireInteger } from '../../../src/base/errors.js';
import type { Setup } from '../../../src/game/game.js';
import { MAX_LINK_LENGTH, MAX_LINK_NOTES_LENGTH } from '../../../src/base/limits.js';
import { parseDecimal } from '../../../src/base/values.js';
import { extrasOf } from '../../../src/records/omissions.js';
import type { GameRecord, MoveNode, Path } from '../../../src/records/record.js';
import { endOfLine, nodeAt, nodesAlong } from '../../../src/records/tree.js';
import { linkTo, type Query } from '../../shell/route.js';
import type { GameView } from '../view.js';
import { packRecord, parseAnnotations, unpackRecord, type NodeNotes } from './packed-record.js';

const LINK_VERSION = '1';
const GAME_FIELDS = ['v', 'size', 'swap', 'row', 'exact', 'fen', 'position', 'moves'];

type Rules<Position> = Pick<GameView<Position>, 'game' | 'setupOf'>;

export interface Link {
  readonly query: Query;
  /** What had to go to keep the address short, in words. */
  readonly leftOut: string[];
}

function startFields<Position>({ game, setupOf }: Rules<Position>, start: Position): Query {
  const position = game.formatPosition(start);
  const setup = setupOf?.(start) ?? {};
  if (game.formatPosition(game.start(setup)) !== position) return { position };
  const { size, fen, swap, row, exact } = setup;
  return { size, fen, swap: swap ? 1 : undefined, row, exact: exact ? 1 : undefined };
}

function cursorFields<Position>(root: MoveNode<Position>, path: Path): Query {
  const nodes = nodesAlong(root, path);
  const choices = path.filter((_, depth) => nodes[depth].children.length > 1);
  return {
    ply: nodeAt(root, path).children.length > 0 ? path.length : undefined,
    branch: choices.some((index) => index > 0) ? choices.join('.') : undefined,
  };
}

export function makeLink<Position>(rules: Rules<Position>, record: GameRecord<Position>): Link {
  const { root, cursor = endOfLine(root) } = record;
  const { moves, tags, notes } = packRecord(rules.game, record);
  const withNotes = (kept: readonly [string, NodeNotes][], keptTags = tags): Query => ({
    ...startFields(rules, root.position),
    moves,
    ...cursorFields(root, cursor),
    notes:
      kept.length + keptTags.length > 0
        ? JSON.stringify({ tags: keptTags, notes: Object.fromEntries(kept) })
        : undefined,
    v: LINK_VERSION,
  });
  const fits = (query: Query, length: number): boolean => linkTo('', query).length <= length;

  const whole = withNotes(Object.entries(notes));
  const notesFit = fits({ notes: whole.notes }, MAX_LINK_NOTES_LENGTH);
  if (notesFit && fits(whole, MAX_LINK_LENGTH)) return { query: whole, leftOut: [] };
  const setUps = Object.entries(notes).flatMap<[string, NodeNotes]>(([place, { position }]) =>
    position ? [[place, { position }]] : [],
  );
  const bare = withNotes(setUps, []);
  const extras = extrasOf(record);
  if (fits(bare, MAX_LINK_LENGTH)) {
    return { query: bare, leftOut: extras.filter((part) => part !== 'variations') };
  }
  const position = rules.game.formatPosition(nodeAt(root, cursor).position);
  return { query: { position, v: LINK_VERSION }, leftOut: ['the moves', ...extras] };
}

function readCursor<Position>(root: MoveNode<Position>, query: URLSearchParams): Path {
  const ply = query.get('ply');
  const plies = ply ? requireInteger('ply', /^\d+$/.test(ply) ? +ply : ply, 0, 1e9) : Infinity;
  const choices = query.get('branch')?.split('.') ?? [];
  const path: number[] = [];
  for (let node = root; node.children.length > 0 && path.length < plies;) {
    const index = node.children.length > 1 ? Number(choices.shift() ?? 0) : 0;
    node = node.children[index];
    if (!node) throw new InputError(`the game has no branch ${quote(query.get('branch') ?? '')}`);
    path.push(index);
  }
  return path;
}

export function namesGame(query: URLSearchParams): boolean {
  return GAME_FIELDS.some((name) => query.has(name));
}

export function parseLink<Position>(
  { game }: Rules<Position>,
  query: URLSearchParams,
): Required<GameRecord<Position>> {
  if ([...query.values()].join('').length > MAX_LINK_LENGTH) {
    throw new InputError(`it is longer than ${MAX_LINK_LENGTH} characters`);
  }
  const field = (name: string): string | undefined => query.get(name) || undefined;
  const version = field('v') ?? LINK_VERSION;
  if (version !== LINK_VERSION) {
    throw new InputError(`it has format ${quote(version)}, which needs a newer plybench`);
  }
  const row = field('row');
  const setup: Setup = {
    size: field('size'),
    fen: field('fen'),
    swap: field('swap') === '1',
    row: row === undefined ? undefined : parseDecimal('the row', row),
    exact: field('exact') === '1',
  };
  const { tags, root } = unpackRecord(game, {
    start: field('position') ?? game.formatPosition(game.start(setup)),
    moves: field('moves') ?? '',
    ...parseAnnotations(field('notes') ?? '{"tags":[],"notes":{}}'),
  });
  return { tags, root, cursor: readCursor(root, query) };
}
