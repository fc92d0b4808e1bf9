// The games of a match in pairs, and how much each pair adds to what the others show.
//
// Engines that meet an opening again often play the same game again: always under a node limit,
// and for many moves under a clock. So the games that go the same way, with A on the same side,
// share the weight of one game, and a pair has the lesser weight of its two.
import type { GameResult } from '../result-schema.js';
import type { Pair } from './elo.js';

/** Games that part within so many plies of the opening differ as much as two openings do. */
export const LANDMARK_PLIES = 8;

/** Games that have something in common. */
interface Family {
  readonly id: number;
  size: number;
}

interface Member {
  readonly score: number;
  /** The games with the very same moves. */
  readonly replays: Family;
  /** The games that pass through the same landmark. */
  readonly kin: Family;
}

function weigh(games: readonly Member[]): Pair {
  let [points, sharers] = [0, 1];
  for (const { score, replays, kin } of games) {
    points += score;
    sharers = Math.max(sharers, replays.size, kin.size);
  }
  return { games: games.length, points, weight: 1 / sharers };
}

/** Nothing here depends on the order in which the games are added. */
export class Pairs {
  private readonly families = new Map<string, Family>();
  private readonly finished: Member[][] = [];
  private readonly begun = new Map<number, Member>();

  /** Returns whether the game finishes its pair. */
  add({ index, score, start, opening, moves, landmark }: GameResult): boolean {
    const early = landmark ?? [start, moves.slice(0, opening.length + LANDMARK_PLIES)];
    const game = {
      score,
      replays: this.join(['replays', index % 2, start, moves, score]),
      kin: this.join(['kin', index % 2, early]),
    };
    const number = Math.ceil(index / 2);
    const twin = this.begun.get(number);
    if (!twin) this.begun.set(number, game);
    else this.finished.push(index % 2 === 1 ? [game, twin] : [twin, game]);
    return twin !== undefined && this.begun.delete(number);
  }

  weighFinished(): Pair[] {
    return this.finished.map(weigh);
  }

  weighAll(): Pair[] {
    return [...this.weighFinished(), ...Array.from(this.begun.values(), (game) => weigh([game]))];
  }

  /** A's points in each game but the replays. A pair stays whole, or one colour would count more. */
  distinctScores(): number[] {
    const keyOf = (pair: Member[]): string => pair.map(({ replays }) => replays.id).join();
    const paired = [...new Map(this.finished.map((pair) => [keyOf(pair), pair])).values()].flat();
    const single = new Map(Array.from(this.begun.values(), (game) => [game.replays, game]));
    for (const { replays } of paired) single.delete(replays);
    return [...paired, ...single.values()].map(({ score }) => score);
  }

  private join(likeness: unknown[]): Family {
    const key = JSON.stringify(likeness);
    const family = this.families.get(key) ?? { id: this.families.size, size: 0 };
    this.families.set(key, family);
    family.size++;
    return family;
  }
}
