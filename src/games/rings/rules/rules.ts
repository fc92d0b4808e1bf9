// The rules of Rings and its variants, and the moves that they allow.
import { InputError, quote, requireInteger } from '../../../base/errors.js';
import { MAX_RINGS_TAKE, MAX_RINGS_TAKES_A_PILE } from '../../../base/limits.js';

export type Triple<Item> = readonly [Item, Item, Item];

export interface Rules {
  /** How many rings a move may take from each pile, ascending. */
  readonly takes: Triple<readonly number[]>;
  /** Whether a move may take one ring from every pile that is not empty. */
  readonly allPiles: boolean;
  /** Whoever has no move wins, instead of losing. */
  readonly misere: boolean;
}

export const STANDARD_RULES: Rules = {
  takes: [[1], [1, 2], [1, 2, 3]],
  allPiles: true,
  misere: false,
};

/** The `pile` of the move that takes from every pile. */
export const ALL_PILES = 3;

export interface RingsMove {
  /** The pile's number and then the take, as in `32`; `4` for all piles. */
  readonly code: string;
  /** 0, 1, 2 or `ALL_PILES`. */
  readonly pile: number;
  readonly take: number;
}

export function mapTriple<From, To>(
  [a, b, c]: Triple<From>,
  change: (item: From, pile: number) => To,
): Triple<To> {
  return [change(a, 0), change(b, 1), change(c, 2)];
}

/** Every move of the rules, in the order in which the move table tries them. */
export function movesOf({ takes, allPiles }: Rules): RingsMove[] {
  const moves = takes.flatMap((list, pile) =>
    list.map((take) => ({ code: `${pile + 1}${take}`, pile, take })),
  );
  return allPiles ? [...moves, { code: '4', pile: ALL_PILES, take: 1 }] : moves;
}

/** The piles after a move, or `null` if they are too small for it. */
export function pilesAfter(piles: Triple<bigint>, move: RingsMove): Triple<bigint> | null {
  if (move.pile === ALL_PILES) {
    return piles.some(Boolean) ? mapTriple(piles, (rings) => (rings ? rings - 1n : 0n)) : null;
  }
  const left = piles[move.pile] - BigInt(move.take);
  return left < 0n ? null : mapTriple(piles, (rings, pile) => (pile === move.pile ? left : rings));
}

/** `2 from pile 3`. */
export function describeMove({ pile, take }: RingsMove): string {
  return pile === ALL_PILES ? '1 from every pile' : `${take} from pile ${pile + 1}`;
}

export function sameRules(one: Rules, other: Rules): boolean {
  return formatRules(one) === formatRules(other);
}

export function isStandard(rules: Rules): boolean {
  return sameRules(rules, STANDARD_RULES);
}

function checkTakes(takes: readonly number[], pile: number): void {
  const name = `pile ${pile + 1}`;
  if (takes.length > MAX_RINGS_TAKES_A_PILE) {
    throw new InputError(`${name} may have at most ${MAX_RINGS_TAKES_A_PILE} different takes`);
  }
  for (const [index, take] of takes.entries()) {
    requireInteger(`a take of ${name}`, take, 1, MAX_RINGS_TAKE);
    if (take <= takes[index - 1]) throw new InputError(`the takes of ${name} must ascend`);
  }
}

export function checkRules(rules: Rules): void {
  const { takes, allPiles, misere } = rules ?? {};
  const hasLists = Array.isArray(takes) && takes.length === 3 && [...takes].every(Array.isArray);
  if (!hasLists || typeof allPiles !== 'boolean' || typeof misere !== 'boolean') {
    throw new InputError('rules are three lists of takes, and allPiles and misere, true or false');
  }
  takes.forEach(checkTakes);
}

/** One pile's takes, such as `1,3,4` or `1-3`. An empty text means none. */
export function parsePileTakes(text: string, pile: number): number[] {
  const takes = new Set<number>();
  for (const part of text.split(/[\s,]+/).filter(Boolean)) {
    const [, from, to = from] = /^(\d+)(?:[-–](\d+))?$/.exec(part) ?? [];
    const [least, most] = [Number(from), Number(to)];
    if (!(least >= 1 && least <= most && most <= MAX_RINGS_TAKE)) {
      const wanted = `numbers from 1 to ${MAX_RINGS_TAKE}, such as 1,3,4 or 1-3`;
      throw new InputError(`the takes of pile ${pile + 1} must be ${wanted}, not ${quote(part)}`);
    }
    for (let take = least; take <= most; take++) takes.add(take);
  }
  const sorted = [...takes].sort((one, other) => one - other);
  checkTakes(sorted, pile);
  return sorted;
}

/** The takes of the three piles, such as `1/1,2/1,2,3`. */
export function parseTakes(text: string): Rules['takes'] {
  const [a, b, c, ...rest] = text.split('/');
  if (c === undefined || rest.length > 0) {
    throw new InputError(`takes are three lists, such as 1/1,2/1,2,3, not ${quote(text)}`);
  }
  return mapTriple([a, b, c], parsePileTakes);
}

export function formatTakes(takes: Rules['takes']): string {
  return takes.join('/');
}

/** How the rules differ from the standard ones: `takes=1/2/1,3 no-all-piles misere`, or nothing. */
export function formatRules({ takes, allPiles, misere }: Rules): string {
  const text = formatTakes(takes);
  const isUsual = text === formatTakes(STANDARD_RULES.takes);
  const words = [!isUsual && `takes=${text}`, !allPiles && 'no-all-piles', misere && 'misere'];
  return words.filter(Boolean).join(' ');
}

export function parseRules(text: string): Rules {
  let rules = STANDARD_RULES;
  for (const word of text.toLowerCase().split(/\s+/).filter(Boolean)) {
    if (word === 'misere' || word === 'misère') rules = { ...rules, misere: true };
    else if (word === 'no-all-piles') rules = { ...rules, allPiles: false };
    else if (word.startsWith('takes=')) rules = { ...rules, takes: parseTakes(word.slice(6)) };
    else {
      const known = 'misere, no-all-piles or takes=1/1,2/1,2,3';
      throw new InputError(`${quote(word)} is no rule of Rings: use ${known}`);
    }
  }
  return rules;
}
