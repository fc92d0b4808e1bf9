import type { Game, Move } from '../../../src/game/game.js';
import type { GameRecord, MoveNode, Path, Tag } from '../../../src/records/record.js';
import type { MoveReview } from '../../../src/study/review.js';
import {
  addMove,
  endOfLine,
  mainLine,
  nodeAt,
  nodesAlong,
  promote,
  removeNode,
  updateAt,
  type Cursor,
} from '../../../src/records/tree.js';

interface Deletion<Position> {
  /** From the root to the deleted node. Paths shift with later edits; positions stay the same. */
  readonly line: readonly MoveNode<Position>[];
  readonly index: number;
}

/** A game against the engine. Turns go by ply, not by colour, which a swap may exchange. */
export interface Contest {
  /** The person moves when the number of plies played has this remainder by two. */
  readonly parity: number;
  readonly level: number;
}

/** One game being worked on: its tree, the current move, and what has been found out about it. */
export class Study<Position> implements Cursor<Position> {
  tags: readonly Tag[];
  root: MoveNode<Position>;
  path: Path;
  /** Of the main line's moves, from its start. */
  reviews: readonly MoveReview[] = [];
  contest: Contest | null = null;
  private readonly deletions: Deletion<Position>[] = [];

  constructor(
    private readonly game: Game<Position>,
    { tags, root, cursor = endOfLine(root) }: GameRecord<Position>,
    private readonly onChange: () => void = () => {},
  ) {
    this.tags = tags;
    this.root = root;
    this.path = cursor.slice(0, nodesAlong(root, cursor).length - 1);
  }

  get record(): GameRecord<Position> {
    return { tags: this.tags, root: this.root, cursor: this.path };
  }

  get node(): MoveNode<Position> {
    return nodeAt(this.root, this.path);
  }

  get line(): MoveNode<Position>[] {
    return nodesAlong(this.root, this.path);
  }

  get onMainLine(): boolean {
    return this.path.every((index) => index === 0);
  }

  /** The review of the move that led here. */
  get review(): MoveReview | undefined {
    return this.onMainLine ? this.reviews.find(({ node }) => node === this.path.length) : undefined;
  }

  get canUndoDeletion(): boolean {
    return this.deletions.length > 0;
  }

  goTo(path: Path): void {
    this.update({ root: this.root, path });
  }

  goToMainLine(plies: number): void {
    this.goTo(new Array<number>(plies).fill(0));
  }

  back(): void {
    this.goTo(this.path.slice(0, -1));
  }

  forward(): void {
    if (this.node.children.length > 0) this.goTo([...this.path, 0]);
  }

  toEnd(): void {
    this.goTo(endOfLine(this.root, this.path));
  }

  /** Goes to the next or the previous alternative at the nearest fork. */
  switchVariation(step: 1 | -1): void {
    const forks = this.line.slice(0, -1);
    const depth = forks.findLastIndex(({ children }) => children.length > 1);
    const index = this.path[depth] + step;
    if (forks[depth]?.children[index]) this.goTo([...this.path.slice(0, depth), index]);
  }

  /** Adds a line here, and steps through the first `steps` of its moves. */
  play(moves: readonly Move[], steps = moves.length): void {
    const { root, path } = moves.reduce<Cursor<Position>>(
      (cursor, move) => addMove(this.game, cursor, move),
      this,
    );
    this.update({ root, path: path.slice(0, this.path.length + steps) });
  }

  /** Goes along a line of another copy of this game, adding the moves that this one lacks. */
  follow(line: readonly MoveNode<Position>[]): void {
    const known: number[] = [];
    let node = this.root;
    for (const { move } of line.slice(1)) {
      const index = node.children.findIndex((child) => child.move === move);
      if (index < 0) break;
      known.push(index);
      node = node.children[index];
    }
    this.goTo(known);
    for (const { move } of line.slice(known.length + 1)) {
      if (move === null || !this.game.legalMoves(this.node.position).includes(move)) break;
      this.play([move]);
    }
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
    if (this.path.length === 0) return;
    this.deletions.push({ line: this.line, index: this.path[this.path.length - 1] });
    this.update(removeNode(this));
  }

  /** Puts the last deleted branch back, and keeps whatever was done since. */
  undoDeletion(): void {
    const deletion = this.deletions.pop();
    if (!deletion) return;
    const { line, index } = deletion;
    const branch = line[line.length - 1];
    this.follow(line.slice(0, -1));
    if (this.path.length < line.length - 2) return;
    // The same move may have been played again: a bare twin gives way.
    const kept = this.node.children.filter(
      ({ move, children, comment }) => move !== branch.move || children.length > 0 || comment,
    );
    const children = kept.toSpliced(index, 0, branch);
    this.update({
      root: updateAt(this.root, this.path, (node) => ({ ...node, children })),
      path: [...this.path, children.indexOf(branch)],
    });
  }

  private update({ root, path }: Cursor<Position>): void {
    if (root !== this.root) {
      const nodes = mainLine(root);
      const stale = this.reviews.findIndex(({ node, move }) => nodes[node]?.move !== move);
      if (stale >= 0) this.reviews = this.reviews.slice(0, stale);
    }
    this.root = root;
    this.path = path;
    this.onChange();
  }
}
