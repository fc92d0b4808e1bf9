import { InputError } from '../../../src/base/errors.js';
import { MAX_REPERTOIRE_FILE_MB } from '../../../src/base/limits.js';
import type { Side } from '../../../src/game/game.js';
import { readRecord } from '../../../src/records/reader.js';
import type { MoveNode } from '../../../src/records/record.js';
import type { StudiedGame } from '../../../src/study/games/studied-game.js';
import {
  mergeTrees,
  Repertoire,
  rescheduled,
  withoutMove,
} from '../../../src/study/practice/repertoire.js';
import { piecesOf } from '../../analysis/pieces.js';
import { recordsIn } from '../../analysis/read-pieces.js';
import { askToPersist } from '../../analysis/storage/work-store.js';
import { newId } from '../../ui/ids.js';
import { updateRepertoire } from '../store/database.js';
import type { StoredRepertoire } from '../store/schemas.js';
import type { Library } from './library.js';

/** Resolves with a function that takes the change back. */
type Undoable = Promise<() => Promise<void>>;

/** Reads and changes the repertoires. A change is made to what the store has, whoever wrote that. */
export class Repertoires<Position> {
  private readonly trees = new WeakMap<StoredRepertoire, Repertoire<Position>>();

  constructor(
    private readonly studied: StudiedGame<Position>,
    private readonly library: Library<Position>,
  ) {}

  treeOf(stored: StoredRepertoire): Repertoire<Position> {
    if (!this.trees.has(stored)) {
      this.trees.set(stored, new Repertoire(this.studied, this.rootOf(stored), stored.side));
    }
    return this.trees.get(stored)!;
  }

  create(name: string, side: Side, root: MoveNode<Position>): Promise<void> {
    const made = { id: newId(), game: this.studied.game.id, name, side, cards: {} };
    askToPersist();
    return this.update(made.id, () => ({ ...made, text: this.textOf(root) }));
  }

  /** Adds every line of a tree. */
  async add(stored: StoredRepertoire, root: MoveNode<Position>): Promise<void> {
    if (!this.treeOf(stored).beginsAt(root.position)) {
      throw new InputError('the game on the board begins from another position');
    }
    await this.edit(stored.id, (own) => mergeTrees(own, root));
  }

  /** Adds the lines of every record of a file, or none. Resolves with how many records it has. */
  async addFile(stored: StoredRepertoire, file: Blob): Promise<number> {
    const tree = this.treeOf(stored);
    if (file.size > MAX_REPERTOIRE_FILE_MB * 2 ** 20) {
      throw new InputError(`a file of lines may have ${MAX_REPERTOIRE_FILE_MB} MB`);
    }
    const roots: MoveNode<Position>[] = [];
    for await (const [result] of recordsIn(this.studied.formats, piecesOf(file))) {
      if (!result.ok || !tree.beginsAt(result.record.root.position)) {
        const fault = result.ok ? 'it begins from another position' : result.error;
        throw new InputError(`record ${result.index}, line ${result.line}: ${fault}`);
      }
      roots.push(result.record.root);
    }
    await this.edit(stored.id, (own) => roots.reduce(mergeTrees, own));
    return roots.length;
  }

  /** Takes out the move that leads from one position to the other, and all that follows it. */
  async removeMove(stored: StoredRepertoire, from: Position, to: Position): Undoable {
    await this.edit(stored.id, (own) => withoutMove(this.studied, own, from, to));
    return () => this.edit(stored.id, (own) => mergeTrees(this.rootOf(stored), own));
  }

  async delete(stored: StoredRepertoire): Undoable {
    await this.update(stored.id, () => undefined);
    return () => this.update(stored.id, () => stored);
  }

  /** Sets when a position is next asked for. */
  answer(id: string, position: Position, recalled: boolean): Promise<void> {
    const key = this.studied.keyOf(position);
    return this.update(id, (stored) => {
      const card = rescheduled(stored?.cards[key], recalled, Date.now());
      return stored && { ...stored, cards: { ...stored.cards, [key]: card } };
    });
  }

  private rootOf({ text }: Pick<StoredRepertoire, 'text'>): MoveNode<Position> {
    return readRecord(this.studied.formats, text).root;
  }

  private textOf(root: MoveNode<Position>): string {
    const text = this.studied.formats.writers[0].write({ tags: [], root });
    // A line from another game may break this one's rules, as a swap does without the pie rule.
    this.rootOf({ text });
    return text;
  }

  private edit(
    id: string,
    change: (root: MoveNode<Position>) => MoveNode<Position>,
  ): Promise<void> {
    return this.update(
      id,
      (stored) => stored && { ...stored, text: this.textOf(change(this.rootOf(stored))) },
    );
  }

  private async update(...change: Parameters<typeof updateRepertoire>): Promise<void> {
    await updateRepertoire(...change);
    await this.library.refresh();
  }
}
