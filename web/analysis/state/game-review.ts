import { computed, signal } from '@lit-labs/signals';
import type { Analysis } from '../../../src/game/analysis.js';
import type { Game } from '../../../src/game/game.js';
import type { MoveNode, Path } from '../../../src/records/record.js';
import { endOfLine, nodesAlong } from '../../../src/records/tree.js';
import { annotate, countReviewed, reviewMoves } from '../../../src/study/review.js';
import { Preferences } from '../../ui/preferences.js';
import type { Score } from './contents.js';
import type { Desk } from './desk.js';
import type { EngineRunner } from './engine-runner.js';
import { follow } from './follow.js';
import { editAsMainLine, pathAlong, treeOf } from './lines.js';
import type { Work } from './work.js';

const CHOICES = { timeMs: [300, 50, 1000, 5000] } as const;

/** One line of the game, and how far it has been reviewed. */
export interface LineReview<Position> {
  readonly path: Path;
  readonly nodes: readonly MoveNode<Position>[];
  readonly scores: readonly Score[];
  /** How many of its `total` moves have a score that is not waiting to be replaced. */
  readonly done: number;
  readonly total: number;
}

interface Target<Position> {
  readonly work: Work<Position>;
  readonly nodes: readonly MoveNode<Position>[];
}

/** Scores a line of the game move by move, into the work. */
export class GameReview<Position> {
  readonly settings: Preferences<typeof CHOICES>;
  private readonly target = signal<Target<Position> | null>(null);
  private readonly review = computed(() => this.reviewOf(this.choosePath()));

  constructor(
    private readonly game: Game<Position>,
    private readonly desk: Desk<Position>,
    private readonly engine: EngineRunner<Position>,
    lifetime: AbortSignal,
  ) {
    this.settings = new Preferences(`${game.id}.review`, CHOICES);
    follow(
      lifetime,
      () => [this.work],
      () => this.running || engine.stop('reviewing'),
    );
  }

  get running(): boolean {
    return this.engine.activity === 'reviewing' && this.target.get()?.work === this.work;
  }

  /** The line that is being reviewed, or else the reviewed line that is nearest to the cursor. */
  get shown(): LineReview<Position> {
    return this.review.get();
  }

  /** The review of the move that led to the current position. */
  get current(): Score | undefined {
    const { contents, position } = this.work;
    return contents.scores.get(position);
  }

  private get work(): Work<Position> {
    return this.desk.work;
  }

  /** Scores the moves that lack a score, in the line through `path`. */
  start(path = this.work.path): void {
    const { game, work, engine } = this;
    const { nodes, scores } = this.reviewOf(endOfLine(work.root, path));
    const gap = scores.findIndex(({ outdated, ply }, index) => outdated || ply !== index + 1);
    const options = { tags: work.contents.tags, earlier: gap < 0 ? scores : scores.slice(0, gap) };
    this.target.set({ work, nodes });
    engine.start('reviewing', async (client, signal) => {
      const analyse = async (position: Position): Promise<Analysis> => {
        const request = { ...engine.options, ...this.settings.values, position };
        const analysis = await client.run('analyse', request, { signal });
        // A further request would take the engine from whatever stopped the review.
        signal.throwIfAborted();
        return analysis;
      };
      for await (const review of reviewMoves(game, treeOf(nodes), analyse, options)) {
        const reviewed = nodesAlong(work.root, pathAlong(work.root, nodes))[review.node];
        if (!reviewed) return;
        work.score([[reviewed.position, review]]);
      }
    });
  }

  /** Reviews the shown line anew. Each score stays until its successor is there. */
  startAgain(): void {
    const { path, nodes, scores } = this.shown;
    this.work.score(
      scores.map((score) => [nodes[score.node].position, { ...score, outdated: true }]),
    );
    this.start(path);
  }

  /** Writes the findings into the tree, as comments, marks and variations. */
  addToRecord(): void {
    const { game, work } = this;
    const { path, scores } = this.shown;
    work.replaceTree(
      editAsMainLine(work.root, path, (root) => annotate(game, { tags: [], root }, scores).root),
    );
  }

  /** Leaves the game at the reviewed move, for the line that was better. */
  showBetterLine(): void {
    const line = this.current?.betterLine;
    if (!line) return;
    this.work.back();
    this.work.play(line, 1);
  }

  private choosePath(): Path {
    const { root, line, path, contents } = this.work;
    if (this.running) return pathAlong(root, this.target.get()!.nodes);
    const fork = path.findLastIndex(
      (index, depth) => index > 0 && contents.scores.has(line[depth + 1].position),
    );
    const reviewed = endOfLine(root, path.slice(0, fork + 1));
    const isBare = !nodesAlong(root, reviewed).some(({ position }) =>
      contents.scores.has(position),
    );
    return isBare ? endOfLine(root, path) : reviewed;
  }

  private reviewOf(path: Path): LineReview<Position> {
    const { root, contents } = this.work;
    const nodes = nodesAlong(root, path);
    const scores = nodes.flatMap(({ position }) => contents.scores.get(position) ?? []);
    const done = scores.filter(({ outdated }) => !outdated).length;
    return { path, nodes, scores, done, total: countReviewed(this.game, treeOf(nodes)) };
  }
}
