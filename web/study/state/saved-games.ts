import { signal } from '@lit-labs/signals';
import { ResourceError } from '../../../src/base/errors.js';
import type { GameRecord } from '../../../src/records/record.js';
import { endOfLine, mainLine } from '../../../src/records/tree.js';
import { indexGame, type IndexedGame } from '../../../src/study/collections/segment.js';
import type { StudiedGame } from '../../../src/study/games/studied-game.js';
import { reviewedGame, type ReviewedGame } from '../../../src/study/report.js';
import { isComplete, type MoveReview } from '../../../src/study/review.js';
import type { Contents } from '../../analysis/state/contents.js';
import { packWork, unpackWork, type SavedWork } from '../../analysis/storage/saved-work.js';
import { UNTOUCHED, WorkStore } from '../../analysis/storage/work-store.js';
import type { GameView } from '../../analysis/view.js';
import { newId } from '../../ui/ids.js';

/** What the lists need of a piece of saved work. Its tree would be too large to keep. */
export interface Digest {
  readonly indexed: IndexedGame;
  /** Of the main line, from its first move up to any gap. */
  readonly reviews: readonly MoveReview[];
  /** `null` until the review is complete. */
  readonly reviewed: ReviewedGame | null;
}

/**
 * The saved work of one game: the person's own games, and the edits and reviews of imported ones.
 * It reads and writes the board's store just as another tab does.
 */
export class SavedGames<Position> {
  readonly store: WorkStore;
  private readonly games = signal<ReadonlyMap<string, SavedWork>>(new Map());
  private readonly digests = new WeakMap<SavedWork, Digest | null>();

  constructor(
    private readonly view: GameView<Position>,
    private readonly studied: StudiedGame<Position>,
    lifetime: AbortSignal,
  ) {
    const reload = (id: string): void => void this.reload(id);
    this.store = new WorkStore(lifetime, { onCopy: reload, onChange: reload });
  }

  /** By id. */
  get all(): ReadonlyMap<string, SavedWork> {
    return this.games.get();
  }

  async refresh(): Promise<void> {
    const own = (await this.store.loadAll()).filter(({ game }) => game === this.studied.game.id);
    this.games.set(new Map(own.map((work) => [work.id, work])));
  }

  /**
   * It is made when first asked for, since a reviewed collection may hold thousands. Work that is
   * damaged has none, and is left to the Open dialog, which lists it and says what is wrong.
   */
  digestOf(id: string): Digest | null {
    const work = this.all.get(id);
    if (!work) return null;
    if (!this.digests.has(work)) this.digests.set(work, this.digest(work));
    return this.digests.get(work)!;
  }

  recordOf(id: string): GameRecord<Position> | null {
    return this.digestOf(id) && unpackWork(this.view, this.all.get(id)!);
  }

  /**
   * Adds the review of `record`'s main line to its saved work, as far as that still has the same
   * moves. It does not count as the latest work, with which a page opens.
   */
  async addReviews(
    id: string,
    record: GameRecord<Position>,
    reviews: readonly MoveReview[],
  ): Promise<void> {
    const before = await this.store.load(id);
    const contents: GameRecord<Position> & Contents<Position> = before
      ? unpackWork(this.view, before)
      : { ...record, scores: new Map(), contest: null, setUp: null };
    const [line, reviewed] = [contents, record].map(({ root }) => mainLine(root));
    const fork = reviewed.findIndex(({ move }, node) => move !== line[node]?.move);
    const scores = new Map(contents.scores);
    for (const review of reviews) {
      if (fork < 0 || review.node < fork) scores.set(line[review.node].position, review);
    }
    const { revision = 0, savedAt = UNTOUCHED } = before ?? {};
    const work = packWork(
      this.view,
      { ...contents, scores },
      contents.cursor ?? endOfLine(contents.root),
    );
    this.store.save({ ...work, id, savedAt, author: newId(), revision: revision + 1 }, revision);
    await this.reload(id);
    if (this.store.failure) throw new ResourceError(this.store.failure);
  }

  /** Resolves with a function that puts the work back. */
  async delete(id: string): Promise<() => Promise<void>> {
    const putBack = await this.store.delete(id);
    await this.reload(id);
    return () => putBack().then(() => this.reload(id));
  }

  private async reload(id: string): Promise<void> {
    const work = await this.store.load(id).catch(() => undefined);
    const games = new Map(this.all);
    if (work?.game === this.studied.game.id) games.set(id, work);
    else games.delete(id);
    this.games.set(games);
  }

  private digest(work: SavedWork): Digest | null {
    const { game, formats } = this.studied;
    try {
      const record = unpackWork(this.view, work);
      const scores = mainLine(record.root).flatMap(
        ({ position }) => record.scores.get(position) ?? [],
      );
      const gap = scores.findIndex(({ outdated, ply }, index) => outdated || ply !== index + 1);
      const reviews = gap < 0 ? scores : scores.slice(0, gap);
      const isReviewed = reviews.length > 0 && isComplete(game, record.root, reviews);
      const reviewed = isReviewed ? reviewedGame(game, formats, record, reviews) : null;
      return { indexed: indexGame(this.studied, record, work.id), reviews, reviewed };
    } catch {
      return null;
    }
  }
}
