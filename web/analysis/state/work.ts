import { computed, signal, type Signal } from '@lit-labs/signals';
import type { Game, Move, Outcome, Side } from '../../../src/game/game.js';
import type { GameRecord, MoveNode, Path, Tag } from '../../../src/records/record.js';
import {
  addMove,
  endOfLine,
  nodesAlong,
  promote,
  removeNode,
  updateAt,
  type Cursor,
} from '../../../src/records/tree.js';
import type { Contents, Contest, Score, SetUp } from './contents.js';
import { graft, pathAlong } from './lines.js';

export interface Action {
  readonly label: string;
  run(): void;
  /** The way on, which Space takes too. */
  readonly primary?: boolean;
}

/** What the person is told, and what they can do next. */
export interface Prompt {
  readonly text: string;
  readonly tone?: 'good' | 'warning' | 'bad';
  readonly actions?: readonly Action[];
}

/** A task on a scratch game, which holds nothing of the answer. The page hides the engine. */
export interface Exercise {
  readonly prompt: Prompt;
  /** It takes no move just now. */
  readonly waiting: boolean;
  /** Takes the person's moves, which do not reach the tree by themselves. */
  play(move: Move): void;
}

interface Deletion<Position> {
  /** From the root to the deleted node. Paths shift with later edits; moves stay the same. */
  readonly line: readonly MoveNode<Position>[];
  readonly index: number;
}

/** One game being worked on: all of it that is saved, and the current move. */
export class Work<Position> {
  private readonly saved: Signal.State<Contents<Position>>;
  private readonly cursor = signal<Path>([]);
  private readonly deletions = signal<readonly Deletion<Position>[]>([]);
  private readonly task = signal<Exercise | null>(null);
  // A reader of the tree is not woken by a score, nor a reader of the position by a comment.
  private readonly tree = computed(() => this.contents.root);
  private readonly nodes = computed(() => nodesAlong(this.root, this.path));
  private readonly board = computed(() => this.node.position);
  private readonly received = signal<Contents<Position> | null>(null);

  constructor(
    private readonly game: Game<Position>,
    start: GameRecord<Position> & Partial<Contents<Position>>,
  ) {
    const { tags, root, scores = new Map(), contest = null, setUp = null } = start;
    this.saved = signal<Contents<Position>>({ tags, root, scores, contest, setUp });
    this.goTo(start.cursor ?? endOfLine(root));
  }

  /** Immutable: every edit gives a new value. */
  get contents(): Contents<Position> {
    return this.saved.get();
  }

  get root(): MoveNode<Position> {
    return this.tree.get();
  }

  get path(): Path {
    return this.cursor.get();
  }

  get record(): GameRecord<Position> {
    return { tags: this.contents.tags, root: this.root, cursor: this.path };
  }

  /** From the root to the current move. */
  get line(): readonly MoveNode<Position>[] {
    return this.nodes.get();
  }

  get node(): MoveNode<Position> {
    return this.line[this.line.length - 1];
  }

  get position(): Position {
    return this.board.get();
  }

  get toMove(): Side {
    return this.game.toMove(this.position);
  }

  get outcome(): Outcome | null {
    return this.game.outcome(this.position);
  }

  get onMainLine(): boolean {
    return this.path.every((index) => index === 0);
  }

  get canGoForward(): boolean {
    return this.node.children.length > 0;
  }

  get canUndoDeletion(): boolean {
    return this.deletions.get().length > 0;
  }

  get exercise(): Exercise | null {
    return this.task.get();
  }

  /** The latest edit was made in another tab. */
  get editedElsewhere(): boolean {
    return this.contents === this.received.get();
  }

  goTo(path: Path): void {
    this.cursor.set(path.slice(0, nodesAlong(this.root, path).length - 1));
  }

  /** Goes along a line of another copy of this game, as far as this one has its moves. */
  goAlong(line: readonly MoveNode<Position>[]): void {
    this.goTo(pathAlong(this.root, line));
  }

  back(): void {
    this.goTo(this.path.slice(0, -1));
  }

  forward(): void {
    if (this.canGoForward) this.goTo([...this.path, 0]);
  }

  toEnd(): void {
    if (this.canGoForward) this.goTo(endOfLine(this.root, this.path));
  }

  /** Goes to the next or the previous alternative at the nearest fork. */
  switchVariation(step: 1 | -1): void {
    const forks = this.line.slice(0, -1);
    const depth = forks.findLastIndex(({ children }) => children.length > 1);
    const index = this.path[depth] + step;
    if (!forks[depth]?.children[index]) return;
    this.goTo([...this.path.slice(0, depth), index]);
  }

  /** Adds a line here, and steps through the first `steps` of its moves. */
  play(moves: readonly Move[], steps = moves.length): void {
    const { root, path } = moves.reduce<Cursor<Position>>(
      (cursor, move) => addMove(this.game, cursor, move),
      this,
    );
    this.update({ root, path: path.slice(0, this.path.length + steps) });
  }

  annotate(notes: Pick<MoveNode<Position>, 'comment' | 'judgement'>): void {
    this.replaceTree(updateAt(this.root, this.path, (node) => ({ ...node, ...notes })));
  }

  /** The new tree must still hold the current move. */
  replaceTree(root: MoveNode<Position>): void {
    this.update({ root, path: this.path });
  }

  promote(): void {
    this.update(promote(this));
  }

  delete(): void {
    const { line, path } = this;
    if (path.length === 0) return;
    this.deletions.set([...this.deletions.get(), { line, index: path[path.length - 1] }]);
    this.update(removeNode(this));
  }

  /** Puts the last deleted branch back, and keeps whatever was done since. */
  undoDeletion(): void {
    const deletion = this.deletions.get().at(-1);
    if (!deletion) return;
    this.deletions.set(this.deletions.get().slice(0, -1));
    const { root, twins } = graft(this.root, deletion.line, deletion.index);
    this.update({ root, path: pathAlong(root, deletion.line) });
    const { scores } = this.contents;
    this.score(
      twins.flatMap(([kept, dropped]) => {
        const score = scores.get(dropped);
        return score && !scores.has(kept) ? [[kept, score] as const] : [];
      }),
    );
  }

  /** Records the review of moves, each by the position that it leads to. */
  score(scores: readonly (readonly [Position, Score])[]): void {
    if (scores.length > 0) this.edit({ scores: new Map([...this.contents.scores, ...scores]) });
  }

  setTags(tags: readonly Tag[]): void {
    this.edit({ tags });
  }

  setContest(contest: Contest | null): void {
    this.edit({ contest });
  }

  setSetUp(setUp: SetUp<Position> | null): void {
    this.edit({ setUp });
  }

  setExercise(exercise: Exercise | null): void {
    this.task.set(exercise);
  }

  /** Takes over what another tab has made of this game. */
  receive(contents: Contents<Position>): void {
    const { line } = this;
    const followsPlay = this.node.children.length === 0;
    this.saved.set(contents);
    this.received.set(contents);
    this.goAlong(line);
    if (followsPlay && this.line.length === line.length) this.toEnd();
  }

  private update({ root, path }: Cursor<Position>): void {
    if (root !== this.root) this.edit({ root });
    this.cursor.set(path);
  }

  private edit(change: Partial<Contents<Position>>): void {
    this.saved.set({ ...this.contents, ...change });
  }
}
