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
  shortcut('ArrowLeft', '←', 'Previous move', ({ work }) => work.back()),
  shortcut('ArrowRight', '→', 'Next move', ({ work }) => work.forward()),
  shortcut('ArrowUp', '↑', 'Previous variation', ({ work }) => work.switchVariation(-1)),
  shortcut('ArrowDown', '↓', 'Next variation', ({ work }) => work.switchVariation(1)),
  shortcut('Home', 'Home', 'Start of the game', ({ work }) => work.goTo([])),
  shortcut('End', 'End', 'End of the line', ({ work }) => work.toEnd()),
  shortcut(' ', 'Space', 'Play the best move', (workbench) => workbench.playBest()),
  shortcut('Delete', 'Delete', 'Delete from this move on', (workbench) => workbench.deleteMove()),
  shortcut('Control+z', 'Ctrl+Z', 'Undo the delete', ({ work }) => work.undoDeletion()),
  shortcut('F', 'Shift+F', 'Flip the board', (workbench) => workbench.screen.flip()),
  shortcut('?', '?', 'This help', (workbench) => workbench.screen.showDialog('help')),
];

/** The keys that work in the position editor. */
const EDITOR_KEYS: Partial<Record<string, Shortcut['run']>> = {
  'Control+z': ({ editor }) => editor.undo(),
  F: ({ screen }) => screen.flip(),
  '?': ({ screen }) => screen.showDialog('help'),
};

/** Whether the focused control has its own use for the key. */
function belongsToControl(event: KeyboardEvent): boolean {
  const target = targetOf(event);
  // The field for moves lets the keys through while it is empty.
  if (target?.matches('.passes-keys')) return (target as HTMLInputElement).value !== '';
  if (target?.matches('select')) return !['ArrowLeft', 'ArrowRight'].includes(event.key);
  if (isTextField(event)) return true;
  return event.key === ' ' && !!target?.matches('button, input, summary');
}

/** A plain `f` flips too, where no move can begin with it. */
function keyOf<Position>(event: KeyboardEvent, { game, position }: Workbench<Position>): string {
  if (event.ctrlKey || event.metaKey) return `Control+${event.key}`;
  if (event.key.toLowerCase() !== 'f') return event.key;
  const beginsMove = game.legalMoves(position).some((move) => move.startsWith('f'));
  return beginsMove && !event.shiftKey ? 'f' : 'F';
}

/** Listens for the page's keys, as long as the workbench lives. */
export function listenForKeys<Position>(
  page: HTMLElement,
  workbench: Workbench<Position>,
  startTyping: () => void,
): void {
  const { screen, editor, lifetime: signal } = workbench;
  /** The arrows are going through a list of choices, and must not lose it at the first. */
  let choosingByKey = false;

  const onKey = (event: KeyboardEvent): void => {
    if (event.defaultPrevented || event.altKey || screen.covered) return;
    if (event.key === 'Escape') return releaseFocus();
    choosingByKey = belongsToControl(event);
    if (choosingByKey) return;
    const key = keyOf(event, workbench);
    const run =
      editor.draft === null ? SHORTCUTS.find((one) => one.key === key)?.run : EDITOR_KEYS[key];
    if (run) {
      event.preventDefault();
      run(workbench);
    } else if (/^[a-z\d]$/i.test(key)) startTyping();
  };
  const onClick = (event: MouseEvent): void => {
    const control = targetOf(event)?.closest('button, [type=checkbox]');
    if (control && event.detail > 0 && !screen.covered) releaseFocus();
  };
  const onChoice = (event: Event): void => {
    if (targetOf(event)?.matches('select') && !choosingByKey && !screen.covered) releaseFocus();
  };

  addEventListener('keydown', onKey, { signal });
  addEventListener('pointerdown', () => (choosingByKey = false), { signal });
  page.addEventListener('input', onChoice, { signal });
  // Before the button acts, so that a dialog which it opens does not return the focus to it.
  page.addEventListener('click', onClick, { capture: true, signal });
}
