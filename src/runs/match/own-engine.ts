import type { OpeningBook } from '../../game/book.js';
import type { Engine } from '../../game/engine.js';
import { MAX_SEED } from '../../base/limits.js';
import type { Contestant, GameSoFar } from '../../game/contestant.js';
import { EngineClient } from '../../worker/client.js';
import type { Entrant } from './entrant.js';

/** Long enough for the runtime to have compiled the search's hot code properly. */
const WARM_UP_MS = 200;

/** Our engine in a worker. It keeps its tree or table through a game, and nothing between games. */
export class OwnEngine<Position> implements Contestant<Position> {
  private readonly engine: EngineClient<Engine<unknown>>;
  private isWarm = false;
  private seed = 0;

  constructor(
    game: string,
    private readonly entrant: Entrant,
    private readonly book?: OpeningBook<Position>,
  ) {
    this.engine = new EngineClient(game, { engine: entrant.engine });
  }

  async prepare(start: Position, seed: number): Promise<void> {
    const { search } = this.entrant;
    this.seed = ((search.seed ?? 1) + seed) % (MAX_SEED + 1);
    if (!this.isWarm && search.timeMs !== undefined) {
      await this.engine.analyse(start, { ...search, timeMs: WARM_UP_MS, reuse: false });
    }
    this.isWarm = true;
    // A search of one node empties the tree or table here, rather than on the first move's time.
    await this.engine.analyse(start, { ...search, timeMs: undefined, nodes: 1, reuse: false });
  }

  async move({ position }: GameSoFar<Position>): Promise<string> {
    const search = { ...this.entrant.search, seed: this.seed };
    const answer = this.book?.answer(position, search);
    return (answer ?? (await this.engine.analyse(position, search))).bestMove ?? '';
  }

  close(): void {
    this.engine.close();
    this.isWarm = false;
  }
}
