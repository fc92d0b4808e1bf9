import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import '../../ui/dialog.js';
import type { BoardElement } from '../components/board-element.js';
import { SHORTCUTS } from '../keyboard.js';
import type { Workbench } from '../state/workbench.js';
import './export-form.js';
import './new-game-form.js';
import './open-form.js';

const HEADINGS = {
  new: 'New game',
  open: 'Open',
  export: 'Export',
  settings: 'Board settings',
  help: 'Help',
};

function keyRow(keys: string, meaning: string): TemplateResult {
  return html`<tr>
    <th scope="row"><kbd>${keys}</kbd></th>
    <td>${meaning}</td>
  </tr>`;
}

function renderHelp(rules: string): TemplateResult {
  return html`<div class="stack">
    <p>${rules}</p>
    <p>
      The values of lines and moves are for the side to move. An <strong>estimate</strong> may
      change as the engine looks further; a <strong>proven</strong> result will not.
    </p>
    <table aria-label="Keys">
      ${SHORTCUTS.map(({ shown, meaning }) => keyRow(shown, meaning))}
      ${keyRow('a–z, 0–9', 'Type a move, then Enter')}
      ${keyRow('Tab', 'Reach the board; there the arrows and Enter play, and Esc leaves')}
    </table>
  </div>`;
}

export function renderDialog<Position>(
  workbench: Workbench<Position>,
  board: BoardElement<Position> | null,
): unknown {
  const { dialog, parts, view } = workbench;
  if (!dialog) return nothing;
  const contents = {
    new: () => html`<pb-new-game-form .workbench=${workbench}></pb-new-game-form>`,
    open: () => html`<pb-open-form .workbench=${workbench}></pb-open-form>`,
    export: () => html`<pb-export-form .workbench=${workbench} .board=${board}></pb-export-form>`,
    settings: () => html`<div class="stack">${parts.settings?.()}</div>`,
    help: () => renderHelp(view.rules),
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
