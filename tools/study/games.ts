// Generated games for the study benchmark.
import { pickOne, seededRandom } from '../../src/base/random.js';
import type { Move, Setup } from '../../src/game/game.js';
import { recordOf } from '../../src/records/tree.js';
import type { StudiedGame } from '../../src/study/games/studied-game.js';

const PLAYERS = 500;
const EVENTS = 200;
/** As in real games, the first moves come from a few favourites. */
const OPENING = { plies: 8, moves: 3 };
const PLIES = { least: 40, spread: 31 };
const RESULTS = ['1-0', '0-1'];

/** Random games of 55 plies on average, each as its text. The same count gives the same games. */
export function* generateGames(
  { game, formats }: StudiedGame,
  setup: Setup,
  count: number,
): Generator<string> {
  const random = seededRandom(1);
  const below = (end: number): number => Math.floor(random() * end);
  const start = game.start(setup);
  for (let made = 0; made < count; made++) {
    const moves: Move[] = [];
    const plies = PLIES.least + below(PLIES.spread);
    for (let position = start; moves.length < plies;) {
      const legal = game.legalMoves(position);
      if (legal.length === 0) break;
      const move = pickOne(
        moves.length < OPENING.plies ? legal.slice(0, OPENING.moves) : legal,
        random,
      );
      moves.push(move);
      position = game.play(position, move);
    }
    const tags = formats.makeTags({
      first: `Player ${below(PLAYERS)}`,
      second: `Player ${below(PLAYERS)}`,
      event: `Event ${below(EVENTS)}`,
      date: `${1950 + below(70)}.01.01`,
      result: pickOne(RESULTS, random),
    });
    yield `${formats.writers[0].write(recordOf(game, start, moves, tags))}\n`;
  }
}
