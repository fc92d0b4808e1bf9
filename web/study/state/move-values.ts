import { signal } from '@lit-labs/signals';
import type { Line } from '../../../src/game/analysis.js';
import type { Game, Move } from '../../../src/game/game.js';
import { solvedLine, valueOfMove } from '../../../src/game/solved.js';
import { SideEngine } from './side-engine.js';

const TIME_MS = 200;
/** Only the most played moves are worth a search. */
const MOST_MOVES = 16;

/** A short search after each move that the explorer lists, since the board's engine has few lines. */
export class MoveValues<Position> {
  private readonly found = signal<{ position: Position; lines: readonly Line[] } | null>(null);
  private readonly analyse;
  private requests = 0;

  constructor(
    private readonly game: Game<Position>,
    lifetime: AbortSignal,
  ) {
    this.analyse = new SideEngine<Position>(game.id, lifetime).analyser({ timeMs: TIME_MS });
  }

  linesAt(position: Position): readonly Line[] {
    const found = this.found.get();
    return found?.position === position ? found.lines : [];
  }

  /** It takes the place of any earlier request. */
  async search(position: Position, moves: readonly Move[]): Promise<void> {
    const request = ++this.requests;
    try {
      for (const move of moves.slice(0, MOST_MOVES)) {
        if (this.linesAt(position).some((line) => line.move === move)) continue;
        const line = await this.valueOf(position, move);
        if (request !== this.requests) return;
        this.found.set({ position, lines: [...this.linesAt(position), line] });
      }
    } catch {
      // The search was replaced, or the engine fails, which the board's own engine reports.
    }
  }

  private async valueOf(position: Position, move: Move): Promise<Line> {
    const after = this.game.play(position, move);
    const outcome = this.game.outcome(after);
    if (outcome) return solvedLine([move], { result: outcome.winner ? 'win' : 'draw', plies: 1 });
    const [{ winRate, score, proven }] = (await this.analyse(after)).lines;
    return {
      ...solvedLine([move], proven && valueOfMove(proven)),
      winRate: 1 - winRate,
      score: score === undefined ? undefined : 0 - score,
    };
  }
}
