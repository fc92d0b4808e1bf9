// What the connections decide, in words. Under the pie rule the swap is one of the answers.
import { opponentOf, type Side } from '../../../src/game/game.js';
import type { HexPosition } from '../../../src/games/hex/rules/position.js';
import { isSwap, swapMove } from '../../../src/games/hex/rules/rules.js';
import type { Knowledge } from '../../../src/games/hex/tasks.js';
import { plural } from '../../analysis/values.js';
import type { SideLook } from '../../analysis/view.js';
import { SIDES } from './marks.js';

/** How many cells meet the opponent's threat; `null` if there is no threat. */
function countDefences({ mustplay, winner }: Knowledge, { toMove }: HexPosition): number | null {
  if (winner && SIDES[winner] !== toMove) return 0;
  return mustplay && mustplay.filter((move) => !isSwap(move)).length;
}

export function describeKnowledge(
  knowledge: Knowledge,
  position: HexPosition,
  players: Readonly<Record<Side, SideLook>>,
): string {
  const [mover, other] = [position.toMove, opponentOf(position.toMove)].map(
    (side) => players[side].name,
  );
  const cells = countDefences(knowledge, position);
  const maySwap = swapMove(position) !== null;
  if (maySwap && cells === 0) return `No stone stops ${other}: the swap is the answer.`;
  if (knowledge.winner)
    return `${players[SIDES[knowledge.winner]].name} wins by connections alone.`;
  if (cells === null) return `${mover} faces no threat to connect.`;
  if (cells === 0) return `No move stops ${other} from connecting.`;
  return `${mover} must ${maySwap ? 'swap, or ' : ''}play in one of ${plural(cells, 'cell')}, or lose.`;
}

/** The legend of the mustplay's outline. */
export function labelMustplay(knowledge: Knowledge | null, position: HexPosition): string {
  if (!knowledge) return 'mustplay';
  const cells = countDefences(knowledge, position);
  if (cells === null) return 'no threat, so no mustplay';
  if (swapMove(position)) return cells > 0 ? 'any other stone loses' : 'the swap is the answer';
  return cells > 0 ? 'any other move loses' : 'every move loses';
}
