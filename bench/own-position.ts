import { checkers } from '../src/games/checkers/rules/game.js';
import { InputError } from '../src/base/errors.js';
import type { Game } from '../src/game/game.js';
import { hex } from '../src/games/hex/rules/game.js';
import { presetPosition } from './presets.js';
import type { WorkloadResult } from './report.js';
import {
  checkersPerft,
  checkersSearch,
  hexPlayouts,
  hexSearch,
  type Workload,
} from './workloads.js';

/** A position with kings has so many more moves than the start that depth 10 could take minutes. */
const PERFT_DEPTH = 8;
const FROM = ', from ';

function positionOf<Position>(game: Game<Position>, text: string): Position {
  const position = game.parsePosition(text);
  if (game.outcome(position)) throw new InputError('that game is over: there is nothing to search');
  return position;
}

/** The workloads of a person's own position: a checkers FEN, a HexWorld link or a preset. */
export function workloadsOn(given: string): Workload[] {
  const text = presetPosition(given);
  let workloads: Workload[];
  if (/^\W*(FEN\W*)?[BW]\s*:/i.test(text)) {
    const position = positionOf(checkers, text);
    workloads = [checkersPerft(position, PERFT_DEPTH), checkersSearch(position)];
  } else {
    const position = positionOf(hex, text);
    workloads = [hexPlayouts(position), hexSearch(position)];
  }
  return workloads.map((workload) => ({
    ...workload,
    describe: (work) => workload.describe(work) + FROM + text.trim(),
  }));
}

/** The person's own position that a result is about, if it is about one. */
export function positionIn({ description }: WorkloadResult): string | undefined {
  return description.split(FROM)[1];
}
