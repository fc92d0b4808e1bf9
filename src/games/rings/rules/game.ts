import { InputError, quote } from '../../../base/errors.js';
import { opponentOf, type Game, type Move, type Setup } from '../../../game/game.js';
import { checkPosition, formatPosition, parsePiles, parsePosition } from './position.js';
import type { RingsPosition } from './position.js';
import { describeMove, formatRules, movesOf, parseTakes, pilesAfter } from './rules.js';
import { STANDARD_RULES, type RingsMove, type Rules, type Triple } from './rules.js';

const DEFAULT_PILES = '5x7x9';
/** Larger piles are drawn as a number alone. */
const MOST_DRAWN = 30n;

/** `size` holds the piles, as in `5x7x9`. */
export interface RingsSetup extends Setup {
  /** As in `1/1,2/1,2,3`. */
  readonly takes?: string;
  readonly allPiles?: boolean;
  readonly misere?: boolean;
}

export function rulesOf({ takes, allPiles = true, misere = false }: RingsSetup): Rules {
  return {
    takes: takes === undefined ? STANDARD_RULES.takes : parseTakes(takes),
    allPiles,
    misere,
  };
}

/** A legal move, and the piles that it leaves. */
export interface Option {
  readonly move: RingsMove;
  readonly piles: Triple<bigint>;
}

export function optionsOf(piles: Triple<bigint>, rules: Rules): Option[] {
  return movesOf(rules).flatMap((move) => {
    const after = pilesAfter(piles, move);
    return after ? [{ move, piles: after }] : [];
  });
}

function legalMoves({ piles, rules }: RingsPosition): Move[] {
  return optionsOf(piles, rules).map(({ move }) => move.code);
}

function requireOption({ piles, rules }: RingsPosition, code: string): Option {
  const options = optionsOf(piles, rules);
  const option = options.find(({ move }) => move.code === code);
  if (option) return option;
  if (options.length === 0) throw new InputError('the game is over');
  const choices = options.map(({ move }) => `${move.code} (${describeMove(move)})`).join(', ');
  throw new InputError(`${quote(code)} is not a legal move: choose ${choices}`);
}

function drawPile(rings: bigint, pile: number): string {
  const drawn = rings <= MOST_DRAWN ? 'o '.repeat(Number(rings)) : '';
  return `pile ${pile + 1}: ${drawn}(${rings})`;
}

export const rings: Game<RingsPosition> = {
  id: 'rings',
  title: 'Rings',
  sides: { first: 'Bilbo', second: 'Frodo' },

  start: (setup: RingsSetup = {}) => ({
    piles: parsePiles(setup.size ?? DEFAULT_PILES),
    toMove: 'first',
    rules: rulesOf(setup),
  }),
  toMove: (position) => position.toMove,
  legalMoves,
  play: (position, move) => ({
    piles: requireOption(position, move).piles,
    toMove: opponentOf(position.toMove),
    rules: position.rules,
  }),
  outcome(position) {
    if (legalMoves(position).length > 0) return null;
    const { toMove, rules } = position;
    return { winner: rules.misere ? toMove : opponentOf(toMove), reason: 'no move' };
  },

  // People also type the pile and the take apart: `3 2`.
  parseMove: (position, text) => requireOption(position, text.replace(/\s+/g, '')).move.code,
  checkPosition,
  parsePosition,
  formatPosition,
  draw({ piles, rules }) {
    const variant = formatRules(rules);
    return [...piles.map(drawPile), ...(variant ? [`rules:  ${variant}`] : [])].join('\n');
  },
};
