// Choosing games by their headers. Case and accents never matter.
import { plainSigns } from '../../base/text.js';
import { opponentOf, type Side } from '../../game/game.js';
import type { Visit } from './find.js';
import type { Header } from './segment.js';

/** A game must meet every field that is given. */
export interface Query {
  /** Each must stand somewhere in the header. */
  readonly words?: string;
  /** Words of one player's name, in any order. */
  readonly player?: string;
  /** The player's colour. */
  readonly side?: Side;
  /** With a player, `won` and `lost` are theirs. */
  readonly result?: Side | 'draw' | 'won' | 'lost';
  /** Whole words of the opening's name, or up to three first moves. */
  readonly opening?: string;
  /** Years, both included. A game with no date has the year in its event's name. */
  readonly since?: number;
  readonly until?: number;
}

const SIDES: readonly Side[] = ['first', 'second'];
const YEAR = /(?<!\d)(?:1[5-9]|20)\d\d/;

function fold(text: string): string {
  return plainSigns(text).normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
}

function wordsOf(text: string): string[] {
  return fold(text)
    .split(/[\s,:]+/)
    .filter(Boolean);
}

/** Names and events repeat from game to game, so each is looked at once. */
function remembering<Answer>(ask: (text: string) => Answer): (text: string) => Answer {
  const answers = new Map<string, Answer>();
  return (text) => {
    let answer = answers.get(text);
    if (answer === undefined) answers.set(text, (answer = ask(text)));
    return answer;
  };
}

/** Tests a name for every word of `player`. */
export function namedLike(player: string): (name: string) => boolean {
  const words = wordsOf(player);
  return remembering((name) => words.every((word) => fold(name).includes(word)));
}

export function matcherOf(query: Query): (game: Header) => boolean {
  const { words = '', player = '', side, result, opening = '', since, until } = query;
  const tests = wordsOf(words).map((word) => {
    const has = remembering((text) => fold(text).includes(word));
    return ({ first, second, event, date, result, opening, line }: Header) =>
      [first, second, event, date, result, opening, line].some(has);
  });
  if (player.trim()) {
    const isPlayer = namedLike(player);
    const hasResult = ({ winner }: Header, own: Side) =>
      result === 'won' ? winner === own : result !== 'lost' || winner === opponentOf(own);
    const sides = side ? [side] : SIDES;
    tests.push((game) => sides.some((own) => isPlayer(game[own]) && hasResult(game, own)));
  }
  if (result && result !== 'won' && result !== 'lost') tests.push((game) => game.winner === result);
  if (opening.trim()) {
    const phrase = `${wordsOf(opening).join(' ')} `;
    const has = remembering((name) => ` ${wordsOf(name).join(' ')} `.includes(` ${phrase}`));
    tests.push((game) => has(game.opening) || (!game.setUp && `${game.line} `.startsWith(phrase)));
  }
  if (since || until) {
    const yearOf = remembering((text) => Number(YEAR.exec(text)?.[0]));
    tests.push(({ date, event }) => {
      const year = yearOf(date) || yearOf(event);
      return year >= (since ?? 0) && year <= (until ?? Infinity);
    });
  }
  return (game) => tests.every((test) => test(game));
}

/**
 * Tests whether the player has `side` of a position with `toMove` to move. In a mirrored game that
 * is the other colour.
 */
export function playedBy(
  toMove: Side,
  { player = '', side }: Pick<Query, 'player' | 'side'>,
): (visit: Visit) => boolean {
  if (!player.trim()) return () => true;
  const isPlayer = namedLike(player);
  return ({ game, mover }) =>
    (side !== opponentOf(toMove) && isPlayer(game[mover])) ||
    (side !== toMove && isPlayer(game[opponentOf(mover)]));
}
