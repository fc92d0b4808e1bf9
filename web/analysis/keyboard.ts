import type { ReactiveController } from 'lit';
import { isTextField, releaseFocus, targetOf } from '../ui/focus.js';
import type { Workbench } from './state/workbench.js';

interface Shortcut {
  readonly key: string;
  readonly shown: string;
  readonly meaning: string;
  run<Position>(workbench: Workbench<Position>): void;
}

function shortcut(key: string, shown: string, meaning: string, run: Shortcut['run']): Shortcut {
  return { key, shown, meaning, run };
}

export const SHORTCUTS = [
  shortcut('ArrowLeft', '←', 'Previous move', ({ study }) => study.back()),
  shortcut('ArrowRight', '→', 'Next move', ({ study }) => study.forward()),
  shortcut('ArrowUp', '↑', 'Previous variation', ({ study }) => study.switchVariation(-1)),
  shortcut('ArrowDown', '↓', 'Next variation', ({ study }) => study.switchVariation(1)),
  shortcut('Home', 'Home', 'Start of the game', ({ study }) => study.goTo([])),
  shortcut('End', 'End', 'End of the line', ({ study }) => study.toEnd()),
  shortcut(' ', 'Space', 'Play the best move', (workbench) => workbench.playBest()),
  shortcut('Delete', 'Delete', 'Delete from this move on', (workbench) => workbench.deleteMove()),
  shortcut('Control+z', 'Ctrl+Z', 'Undo the delete', ({ study }) => study.undoDeletion()),
  shortcut('f', 'f', 'Flip the board', (workbench) => workbench.flip()),
  shortcut('?', '?', 'This help', (workbench) => workbench.showDialog('help')),
];

/** A digit this soon after `f` shows that a cell such as f6 was meant, and no flip. */
const SAME_WORD_MS = 1000;

/** Whether the focused control has its own use for the key. */
function belongsToControl(event: KeyboardEvent): boolean {
  const target = targetOf(event);
  // The field for moves lets the keys through while it is empty.
  if (target?.matches('.passes-keys')) return (target as HTMLInputElement).value !== '';
  if (isTextField(event) || target?.matches('select')) return true;
  return event.key === ' ' && !!target?.matches('button, input, summary');
}

/** The page's keys. */
export class Keyboard<Position> implements ReactiveController {
  private flippedAt = -Infinity;

  constructor(
    private readonly workbench: Workbench<Position>,
    private readonly startTyping: (text?: string) => void,
  ) {
    workbench.host.addController(this);
    // Before the button acts, so that a dialog which it opens does not return the focus to it.
    workbench.host.addEventListener('click', this.onClick, { capture: true });
  }

  hostConnected(): void {
    addEventListener('keydown', this.onKey);
  }

  hostDisconnected(): void {
    removeEventListener('keydown', this.onKey);
  }

  private readonly onClick = (event: MouseEvent): void => {
    const control = targetOf(event)?.closest('button, [type=checkbox]');
    if (control && event.detail > 0 && !this.workbench.dialog) releaseFocus();
  };

  private readonly onKey = (event: KeyboardEvent): void => {
    const { workbench } = this;
    if (event.defaultPrevented || event.altKey || workbench.dialog) return;
    if (event.key === 'Escape') return releaseFocus();
    if (belongsToControl(event)) return;
    const key = event.ctrlKey || event.metaKey ? `Control+${event.key}` : event.key;
    if (workbench.draft !== null && key !== 'f' && key !== '?') return;

    const known = SHORTCUTS.find((candidate) => candidate.key === key);
    if (known) {
      event.preventDefault();
      known.run(workbench);
    } else if (/^[a-z\d]$/i.test(key)) {
      const meantCell =
        event.timeStamp - this.flippedAt < SAME_WORD_MS &&
        workbench.scene.legalMoves.some((move) => move.startsWith(`f${key}`));
      if (meantCell) workbench.flip();
      this.startTyping(meantCell ? 'f' : '');
    }
    this.flippedAt = key === 'f' ? event.timeStamp : -Infinity;
  };
}
