import { computed, signal } from '@lit-labs/signals';
import { messageOf } from '../../../src/base/errors.js';
import { recordOf } from '../../../src/records/tree.js';
import { applyEdits, type GameView } from '../view.js';
import type { Edit } from './contents.js';
import type { Desk } from './desk.js';

/** The position editor. Its set-up is saved with the game that it was opened from. */
export class Editor<Position> {
  private readonly pickedTool = signal(0);
  private readonly edited = computed(() => {
    const { setUp } = this.desk.work.contents;
    return setUp && applyEdits(this.view, setUp);
  });

  constructor(
    private readonly view: GameView<Position>,
    private readonly desk: Desk<Position>,
  ) {}

  /** The position in the editor, while that is open. */
  get draft(): Position | null {
    return this.edited.get();
  }

  get tool(): number {
    return this.pickedTool.get();
  }

  get canUndo(): boolean {
    return !!this.desk.work.contents.setUp?.edits.length;
  }

  /** Why the draft cannot be played. */
  get fault(): string | null {
    const { draft, view } = this;
    if (draft === null) return null;
    try {
      view.game.checkPosition(draft);
      return view.editor?.faultOf?.(draft) ?? null;
    } catch (error) {
      return messageOf(error);
    }
  }

  open(): void {
    const { work } = this.desk;
    if (this.draft === null) work.setSetUp({ from: work.position, edits: [] });
  }

  pickTool(tool: number): void {
    this.pickedTool.set(tool);
  }

  edit(edit: Edit): void {
    this.change((edits) => [...edits, edit]);
  }

  undo(): void {
    this.change((edits) => edits.slice(0, -1));
  }

  cancel(): void {
    const { work } = this.desk;
    const { setUp } = work.contents;
    if (this.canUndo) this.desk.offerUndo('The set-up is discarded', () => work.setSetUp(setUp));
    work.setSetUp(null);
  }

  /** Opens the draft as a game of its own. */
  finish(): void {
    const { draft, desk } = this;
    if (draft === null || this.fault) return;
    desk.work.setSetUp(null);
    desk.open(recordOf(this.view.game, draft), { save: 'now' });
  }

  private change(change: (edits: readonly Edit[]) => readonly Edit[]): void {
    const { work } = this.desk;
    const { setUp } = work.contents;
    if (setUp) work.setSetUp({ ...setUp, edits: change(setUp.edits) });
  }
}
