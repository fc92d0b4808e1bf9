import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import '../../ui/dialog.js';
import type { BoardElement } from '../components/board-element.js';
import type { Workbench } from '../state/workbench.js';
import './export-form.js';
import './help-text.js';
import './new-game-form.js';
import './open-form.js';

const HEADINGS = {
  new: 'New game',
  open: 'Open',
  export: 'Export',
  settings: 'Board settings',
  help: 'Help',
};

export function renderDialog<Position>(
  workbench: Workbench<Position>,
  board: BoardElement<Position> | null,
): unknown {
  const { dialog, parts } = workbench;
  if (!dialog) return nothing;
  const contents = {
    new: () => html`<pb-new-game-form .workbench=${workbench}></pb-new-game-form>`,
    open: () => html`<pb-open-form .workbench=${workbench}></pb-open-form>`,
    export: () => html`<pb-export-form .workbench=${workbench} .board=${board}></pb-export-form>`,
    settings: () => html`<div class="stack">${parts.settings?.()}</div>`,
    help: () => html`<pb-help-text .workbench=${workbench}></pb-help-text>`,
  };
  return keyed(
    dialog,
    html`<pb-dialog
      heading=${HEADINGS[dialog]}
      ?aside=${dialog === 'settings'}
      @close=${() => workbench.showDialog(null)}
    >
      ${contents[dialog]()}
    </pb-dialog>`,
  );
}
