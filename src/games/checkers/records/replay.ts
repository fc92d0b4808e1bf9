// Plays a game's lines by the rules, into a move tree.
import { addChild, type DraftNode } from '../../../records/draft.js';
import { MAX_OPEN_READINGS } from '../../../base/limits.js';
import { locate, RecordFault, type Warn } from '../../../records/reader.js';
import { pieceAt, sameBoard } from '../rules/board.js';
import { parseFen } from '../rules/fen.js';
import { describeAmbiguity, matchRoutes, whyIllegal } from '../rules/notation.js';
import type { CheckersPosition } from '../rules/position.js';
import { formatRoute, legalRoutes, playRoute, START, type Route } from '../rules/rules.js';
import { isAlgebraic } from './algebraic.js';
import { joinHops } from './hops.js';
import type { Line, Step } from './lines.js';
import { variantOfMoves } from './variants.js';

type Node = DraftNode<CheckersPosition>;

const UNKNOWN_SIDE = /\?(?=\s*:)/;

/** One way to read a line so far. A short capture with several paths forks it. */
interface Reading {
  readonly position: CheckersPosition;
  readonly route: Route | null;
  readonly previous: Reading | null;
  readonly ply: number;
  /** Set when another reading came to the same board: no later move can then tell them apart. */
  doubt?: RecordFault;
}

interface Branch {
  readonly line: Line;
  readonly parent: Node;
  /** The plies from the start of the game to `parent`. */
  readonly ply: number;
}

function nameOfStep({ token, squares }: Step, ply: number): string {
  const inNumbers = isAlgebraic(token) ? ` (squares ${squares.join(', ')})` : '';
  return `${token.text.replace(/\s/g, '')}${inNumbers} at ply ${ply}`;
}

/** A FEN may have `?` for the side to move, which the move after it then shows. */
export function positionBefore(next: Step | undefined, fen: string, warn: Warn): CheckersPosition {
  const position = parseFen(fen.replace(UNKNOWN_SIDE, 'B'));
  if (!UNKNOWN_SIDE.test(fen)) return position;
  const [from] = next?.squares ?? [];
  if (from === undefined) warn('the FEN does not say who moves: read as Black');
  return { ...position, toMove: (from && pieceAt(position, from)?.side) || 'first' };
}

/** Names the short capture at which two readings of the steps up to `index` parted. */
function ambiguity(
  steps: readonly Step[],
  index: number,
  one: Reading,
  other: Reading,
): RecordFault {
  for (; one.previous !== other.previous; index--) [one, other] = [one.previous!, other.previous!];
  const routes = matchRoutes(one.previous!.position, steps[index].squares);
  return new RecordFault(
    `the capture ${nameOfStep(steps[index], one.ply)} ${describeAmbiguity(routes)}, and no later move settles it`,
    steps[index].token.offset,
  );
}

function continuations(
  previous: Reading,
  steps: readonly Step[],
  index: number,
  warn: Warn,
): Reading[] {
  const step = steps[index];
  const { position, ply, doubt } = previous;
  const { kind, text, offset } = step.token;
  if (kind === 'setup') {
    const setUp = locate(offset, () => positionBefore(steps[index + 1], text, warn));
    return [{ position: setUp, route: null, previous, ply, doubt }];
  }
  return matchRoutes(position, step.squares).map((route) => ({
    position: playRoute(position, route),
    route,
    previous,
    ply: ply + 1,
    doubt,
  }));
}

function illegalMove({ steps }: Line, index: number, { position, ply }: Reading): RecordFault {
  const step = steps[index];
  const moves = steps.filter(({ token }) => token.kind === 'move').map(({ squares }) => squares);
  const variant = position === START && ply === 0 ? variantOfMoves(moves) : null;
  const reason = whyIllegal(position, step.squares);
  const message = `illegal move ${nameOfStep(step, ply + 1)}: ${reason}`;
  return new RecordFault(variant ? `${message}; ${variant}` : message, step.token.offset);
}

/** Where each hop is a move, a player may resign or run out of time between two of them. */
function stopsMidJump(
  { token, squares }: Step,
  [{ position }, other]: readonly Reading[],
): boolean {
  const begins = (route: Route) => squares.every((square, hop) => route[hop] === square);
  return isAlgebraic(token) && !other && legalRoutes(position).some(begins);
}

/** The only reading of a line that is legal to its end, step by step. */
function settle({ line, parent, ply }: Branch, warn: Warn): Reading[] {
  let readings: Reading[] = [{ position: parent.position, route: null, previous: null, ply }];
  line.steps.forEach((_, index) => {
    const survivors: Reading[] = [];
    for (const previous of readings) {
      for (const reading of continuations(previous, line.steps, index, warn)) {
        const twin = survivors.find(({ position }) => sameBoard(position, reading.position));
        if (twin) twin.doubt ??= ambiguity(line.steps, index, twin, reading);
        else survivors.push(reading);
      }
    }
    const last = index === line.steps.length - 1;
    if (survivors.length === 0) {
      if (!last || !stopsMidJump(line.steps[index], readings))
        throw illegalMove(line, index, readings[0]);
      warn(
        `the jump ${nameOfStep(line.steps[index], readings[0].ply + 1)} is not finished: left out`,
      );
      return;
    }
    if (survivors.length > (last ? 1 : MAX_OPEN_READINGS)) {
      throw ambiguity(line.steps, index, survivors[0], survivors[1]);
    }
    readings = survivors;
  });
  if (readings[0].doubt) throw readings[0].doubt;
  const chain = [];
  for (let at = readings[0]; at.previous; at = at.previous) chain.push(at);
  return chain.reverse();
}

/** A lost pair of moves can leave the rest legal; only the numbers then show it. */
function checkNumbers({ steps }: Line, fromStart: boolean, warn: Warn): void {
  let last = fromStart ? { number: 1, index: 0 } : null;
  steps.forEach(({ number, token }, index) => {
    if (token.kind === 'setup') last = null;
    if (number === null) return;
    if (last && number - last.number > Math.ceil((index - last.index) / 2)) {
      warn(`the move numbers jump to ${number}: moves may be missing`);
    }
    last = { number, index };
  });
}

function canBegin(line: Line, position: CheckersPosition): boolean {
  const [first] = joinHops(line).steps;
  return first.token.kind === 'setup' || matchRoutes(position, first.squares).length > 0;
}

/** Adds a line to the tree, and returns the variations that branch from it. */
function playLine(branch: Branch, warn: Warn): Branch[] {
  const { line } = branch;
  const branches = line.opening.variations.map((variation) => ({ ...branch, line: variation }));
  let { parent, ply } = branch;
  settle(branch, warn).forEach((reading, index) => {
    const { notes, variations } = line.steps[index];
    const node = addChild(parent, reading.route && formatRoute(reading.route), reading.position);
    Object.assign(node, notes);
    for (const variation of variations) {
      // A variation replaces the move before it, but some people put it ahead of that move.
      const early =
        index < line.steps.length - 1 &&
        !canBegin(variation, parent.position) &&
        canBegin(variation, node.position);
      if (early) warn(`the variation after ply ${reading.ply} is read as replacing the next move`);
      branches.push({
        line: variation,
        ...(early ? { parent: node, ply: reading.ply } : { parent, ply }),
      });
    }
    parent = node;
    ply = reading.ply;
  });
  return branches;
}

export function replay(main: Line, start: CheckersPosition, warn: Warn): Node {
  if (main.steps.length === 0 && main.opening.variations.length > 0) {
    throw new RecordFault(
      'the game has a variation but no move',
      main.opening.variations[0].offset,
    );
  }
  const root = { move: null, position: start, ...main.opening.notes, children: [] };
  const queue: Branch[] = [{ line: main, parent: root, ply: 0 }];
  for (const branch of queue) {
    checkNumbers(branch.line, branch.line === main && start === START, warn);
    const joined = { ...branch, line: joinHops(branch.line) };
    for (const variation of playLine(joined, warn)) queue.push(variation);
  }
  return root;
}
