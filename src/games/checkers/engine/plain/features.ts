// The twin of assembly/checkers/evaluation/features.ts.
import { count } from '../bitboards.js';
import { downLeft, downRight, jumpers, movingDown, movingUp, upLeft, upRight } from './moves.js';

const MAN_VALUE = 100;
const KING_BONUS = 30;
const MOST_SAFE_STEPS = 7;
const BLACK_SYSTEM = 0xaaaaaaaa | 0;

export function material(mover: number, other: number, kings: number): number {
  return (
    MAN_VALUE * (count(mover) - count(other)) +
    (kings ? KING_BONUS * (count(mover & kings) - count(other & kings)) : 0)
  );
}

export function headOf(mover: number, other: number, kings: number): number {
  return 2 * Math.min(((count(mover | other) - 2) / 5) | 0, 3) + (kings ? 1 : 0);
}

/** How many steps do not put the moving piece where it can be jumped. */
function safeSteps(mover: number, other: number, kings: number, side: number): number {
  const empty = ~(mover | other);
  const enemyDown = movingDown(other, kings, side ^ 1);
  const enemyUp = movingUp(other, kings, side ^ 1);
  const overDownRight = downRight(enemyDown);
  const overDownLeft = downLeft(enemyDown);
  const overUpLeft = upLeft(enemyUp);
  const overUpRight = upRight(enemyUp);
  const safe =
    empty &
    ~(
      (overDownRight & upLeft(empty)) |
      (overDownLeft & upRight(empty)) |
      (overUpLeft & downRight(empty)) |
      (overUpRight & downLeft(empty))
    );
  const down = movingDown(mover, kings, side);
  const up = movingUp(mover, kings, side);
  const steps =
    count(downRight(down) & safe & ~overUpLeft) +
    count(downLeft(down) & safe & ~overUpRight) +
    count(upLeft(up) & safe & ~overDownRight) +
    count(upRight(up) & safe & ~overDownLeft);
  return Math.min(steps, MOST_SAFE_STEPS);
}

export function moverContext(mover: number, other: number, kings: number, side: number): number {
  const opposition = count((mover | other) & (BLACK_SYSTEM ^ (0 - side))) & 1;
  return 2 * safeSteps(mover, other, kings, side) + opposition;
}

export function otherContext(mover: number, other: number, kings: number, side: number): number {
  const threat = jumpers(other, mover, kings, side ^ 1) ? 1 : 0;
  return 16 + 2 * safeSteps(other, mover, kings, side ^ 1) + threat;
}
