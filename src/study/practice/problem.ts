// Problems: a position to win or to hold against the best defence.
import type { Limits } from '../../game/analysis.js';
import { opponentOf, type Side } from '../../game/game.js';
import type { GameRecord } from '../../records/record.js';
import { mainLine, recordOf } from '../../records/tree.js';
import type { EngineClient, RunOptions } from '../../worker/client.js';
import type { Engine } from '../../game/engine.js';
import type { StudiedGame } from '../games/studied-game.js';
import type { MoveReview } from '../review.js';
import { givesAway, reaches, type Standing } from './judge.js';

/** A draw has no last move, so it counts as held after so many. */
export const MOVES_TO_HOLD = 10;

export interface Problem<Position> {
  readonly start: Position;
  /** The record's own moves from there, as the keys of their positions. */
  readonly solution: readonly number[];
  /** The result in the record's header. */
  readonly stated: Side | 'draw' | null;
  readonly drawless: boolean;
}

export interface Goal {
  readonly side: Side;
  readonly result: 'win' | 'draw';
  /** By `custom`, where nothing else tells and someone must win, that is the side to move. */
  readonly source: 'proof' | 'record' | 'estimate' | 'custom';
}

/** After a set-up, a record's moves are the solution. From the usual start, they lead to the task. */
export function problemOf<Position>(
  { formats, keyOf, isSetUp, concedes, drawless = false }: StudiedGame<Position>,
  record: GameRecord<Position>,
): Problem<Position> {
  const line = mainLine(record.root).filter(({ move }) => move === null || !concedes?.(move));
  const [{ position: start }, ...solution] = isSetUp(line[0].position) ? line : line.slice(-1);
  return {
    start,
    solution: solution.map(({ position }) => keyOf(position)),
    stated: formats.winner(record),
    drawless,
  };
}

/** The solver takes the winning side, even if the other moves first. A proof outranks the record. */
export function goalOf(
  { stated, drawless }: Problem<unknown>,
  toMove: Side,
  standing: Standing,
): Goal {
  const estimated = { win: toMove, loss: opponentOf(toMove), draw: 'draw' } as const;
  if (drawless && !standing.proven && !stated) {
    return {
      side: toMove,
      result: 'win',
      source: standing.result === 'win' ? 'estimate' : 'custom',
    };
  }
  const source = standing.proven ? 'proof' : stated ? 'record' : 'estimate';
  const winner = (standing.proven ? null : stated) ?? estimated[standing.result];
  return winner === 'draw'
    ? { side: toMove, result: 'draw', source }
    : { side: winner, result: 'win', source };
}

/** Only a proof fails an attempt. On an estimate alone it is `doubtful`, and may go on. */
export type Progress = 'solved' | 'going' | 'doubtful' | 'failed';

/** The solver's last move, and what the position was worth to them before and after it. */
export interface Attempt {
  /** Of the positions since the start. */
  readonly keys: readonly number[];
  readonly before: Standing;
  readonly after: Standing;
}

export function progressOf(
  { solution }: Problem<unknown>,
  goal: Goal,
  { keys, before, after }: Attempt,
): Progress {
  const onCourse = reaches(after, goal.result);
  if (after.proven && !onCourse) return 'failed';
  const key = keys[keys.length - 1];
  const held = goal.result === 'draw' && onCourse && keys.length >= 2 * MOVES_TO_HOLD - 1;
  if (after.bestMove === null || solution.slice(-2).includes(key) || held) return 'solved';
  // An engine that has never seen the win is no judge of a move that gives nothing away.
  return onCourse || solution.includes(key) || !givesAway(before, after) ? 'going' : 'doubtful';
}

/**
 * The problems in a reviewed game, each with its one winning move as the solution: every such move
 * that the player missed, or else the first that they found.
 */
export async function makeProblems<Position>(
  studied: StudiedGame<Position>,
  engine: EngineClient<Engine<Position>>,
  record: GameRecord<Position>,
  reviews: readonly MoveReview[],
  options: Limits & RunOptions<unknown>,
): Promise<GameRecord<Position>[]> {
  const { game, formats } = studied;
  const line = mainLine(record.root);
  const { first, second, event, date } = formats.summarise(record);
  const won = reviews.filter(({ bestWinRate }) => bestWinRate === 1);
  const problems = [];
  for (const { node, ply, side, verdict } of [
    ...won.filter(({ verdict }) => verdict),
    ...won.filter(({ verdict }) => !verdict),
  ]) {
    if (!verdict && problems.length > 0) break;
    // As text, the position sheds the past that a record of it could not hold.
    const position = game.parsePosition(game.formatPosition(line[node - 1].position));
    if (!studied.isSetUp(position) || game.legalMoves(position).length < 2) continue;
    const move = await studied.soleWin(engine, position, options);
    options.signal?.throwIfAborted();
    if (move === null || game.outcome(game.play(position, move))) continue;
    const source = [event, `ply ${ply}`].filter(Boolean).join(', ');
    const result = side === 'first' ? '1-0' : '0-1';
    const tags = formats.makeTags({ first, second, date, event: source, result });
    problems.push(recordOf(game, position, [move], tags));
  }
  return problems;
}
