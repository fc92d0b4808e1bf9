// A book as a graph: its values are backed up, and drop-out expansion finds the leaf to search next.
// A king's step is never followed, so the graph has no cycle and no draw rule can touch a score.
import { successorsOf } from '../engine/lines.js';
import { scoreOfMove } from '../engine/scores.js';
import type { Board, CheckersPosition } from '../rules/position.js';
import { keyOf, type Entries } from './entries.js';

/** Beyond this score the game is as good as decided, and a line is left alone. */
const CLEAR_SCORE = 80;

interface Link {
  readonly key: string;
  readonly position: CheckersPosition;
}

export interface Leaf {
  readonly position: CheckersPosition;
  readonly cost: number;
}

/** Which lines from a root may be expanded. */
export interface Repertoire {
  /** The side that plays only its best move, against every reply that concedes little. */
  readonly side: CheckersPosition['toMove'];
  /** The points that a move may concede, to be followed ten choices less far than the best. */
  readonly breadth: number;
  /** Whether to enter the branch that leaves the best line for this position. */
  takesBranch(board: Board): boolean;
}

export class BookGraph {
  private readonly links = new Map<string, (Link | null)[]>();

  constructor(readonly entries: Entries) {}

  /** Gives each move that stays in the book the value of where it leads: below `root`, or everywhere. */
  backUp(root?: CheckersPosition): void {
    const done = new Set<string>();
    const visit = (key: string): void => {
      const entry = this.entries.get(key);
      if (!entry || done.has(key)) return;
      done.add(key);
      this.linksOf(key).forEach((link, index) => {
        const child = link && this.entries.get(link.key);
        if (!child) return;
        visit(link.key);
        entry.scores[index] = scoreOfMove(Math.max(...child.scores));
      });
    };
    for (const key of root ? [keyOf(root)] : this.entries.keys()) visit(key);
  }

  /** The position outside the book that is cheapest to reach from `root`, if any is worth a search. */
  cheapestLeaf(root: CheckersPosition, repertoire: Repertoire): Leaf | null {
    const known = new Map<string, Leaf | null>();
    const visit = ({ key, position }: Link, onBestLine: boolean): Leaf | null => {
      const scores = this.entries.get(key)?.scores;
      if (!scores) return { position, cost: 0 };
      if (!onBestLine && known.has(key)) return known.get(key)!;
      const best = Math.max(...scores);
      let cheapest: Leaf | null = null;
      for (const [index, link] of this.linksOf(key).entries()) {
        const isBest = index === scores.indexOf(best);
        if (!link || Math.abs(scores[index]) > CLEAR_SCORE) continue;
        if (!isBest && position.toMove === repertoire.side) continue;
        if (!isBest && onBestLine && !repertoire.takesBranch(link.position)) continue;
        const toll = best - scores[index] + (scores.length > 1 ? repertoire.breadth / 10 : 0);
        if (cheapest && toll >= cheapest.cost) continue;
        const leaf = visit(link, onBestLine && isBest);
        if (!leaf || (cheapest && toll + leaf.cost >= cheapest.cost)) continue;
        cheapest = { position: leaf.position, cost: toll + leaf.cost };
      }
      if (!onBestLine) known.set(key, cheapest);
      return cheapest;
    };
    return visit({ key: keyOf(root), position: root }, true);
  }

  private linksOf(key: string): (Link | null)[] {
    let links = this.links.get(key);
    if (!links) {
      links = successorsOf({ ...this.entries.get(key)!.board, history: [] }).map(([, position]) =>
        position.history.length > 0 ? null : { key: keyOf(position), position },
      );
      this.links.set(key, links);
    }
    return links;
  }
}
