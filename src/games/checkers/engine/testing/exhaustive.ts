// An exhaustive search under the draw rules, on the plain rules and with no pruning, to judge the
// engines' proofs by. It covers all that king moves can reach, and asks the tables about the rest.
import { pickOne } from '../../../../base/random.js';
import { checkers } from '../../rules/game.js';
import { legalRoutes, playRoute } from '../../rules/rules.js';
import { WIN, scoreOfMove } from '../scores.js';

const keyOf = ({ black, white, toMove }) => `${black} ${white} ${toMove}`;

export class Phase {
  private readonly indices = new Map();
  /** For each position, the positions after its king moves, and the best score of its others. */
  private readonly steps = [];
  private readonly exits = [];
  private readonly unrepeated = [];

  /** `scoreAfterReset` values a position after a capture or a man's move. */
  constructor(
    start,
    private readonly scoreAfterReset,
  ) {
    const boards = [start];
    this.indices.set(keyOf(start), 0);
    for (const board of boards) {
      const steps = [];
      let exit = -WIN;
      for (const route of legalRoutes(board)) {
        const after = playRoute({ ...board, history: [] }, route);
        if (after.history.length === 0) {
          exit = Math.max(exit, scoreOfMove(scoreAfterReset(after)));
          continue;
        }
        const key = keyOf(after);
        if (!this.indices.has(key)) this.indices.set(key, boards.push(after) - 1);
        steps.push(this.indices.get(key));
      }
      this.steps.push(steps);
      this.exits.push(exit);
    }
  }

  /** The true score of each legal move. */
  scoresOfMoves(position) {
    const visits = [...position.history, position].map((board) => this.indexOf(board));
    const twice = visits.filter((index, at) => visits.indexOf(index) < at);
    const scores = this.scoresWith(79 - position.history.length, twice);
    const scoreOf = (after) =>
      after.history.length > 0 ? scores[this.indexOf(after)] : this.scoreAfterReset(after);
    return Object.fromEntries(
      checkers
        .legalMoves(position)
        .map((move) => [move, scoreOfMove(scoreOf(checkers.play(position, move)))]),
    );
  }

  /** The positions of a game of random king moves. With `backtracks`, some are taken back. */
  wander(start, random, backtracks) {
    const game = [start];
    for (;;) {
      const position = game.at(-1);
      const seen = position.history.map(keyOf);
      const options = checkers
        .legalMoves(position)
        .map((move) => checkers.play(position, move))
        .filter((after) => after.history.length > 0 && !checkers.outcome(after))
        .filter((after) => this.steps[this.indexOf(after)].length > 0);
      const repeats = backtracks && random() < 0.7;
      const preferred = options.filter((after) => seen.includes(keyOf(after)) === repeats);
      if (options.length === 0) return game;
      game.push(pickOne(preferred.length > 0 ? preferred : options, random));
    }
  }

  private indexOf(board) {
    return this.indices.get(keyOf(board));
  }

  /**
   * Every position's score with so many quiet plies left. A winner never needs a position twice, so
   * only those that have occurred `twice` already are drawn by repetition.
   */
  private scoresWith(left, twice) {
    const { steps, exits } = this;
    const layers = twice.length > 0 ? [] : this.unrepeated;
    while (layers.length <= left) {
      const later = layers.at(-1);
      const scores = new Int16Array(steps.length);
      for (let index = 0; index < steps.length; index++) {
        const isLost = steps[index].length === 0 && exits[index] === -WIN;
        if (!later && !isLost) continue;
        let least = Infinity;
        for (const step of steps[index]) least = Math.min(least, later[step]);
        scores[index] = Math.max(exits[index], least < Infinity ? scoreOfMove(least) : -WIN);
      }
      for (const index of twice) scores[index] = 0;
      layers.push(scores);
    }
    return layers[left];
  }
}
