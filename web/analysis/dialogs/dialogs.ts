import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import '../../embed/share-form.js';
import '../../ui/dialog.js';
import type { BoardElement } from '../components/board-element.js';
import { leftOutBy, linkWriter } from '../exports.js';
import type { Question, Screen } from '../state/screen.js';
import type { Workbench } from '../state/workbench.js';
import './export-form.js';
import './help-text.js';
import './new-game-form.js';
import './open-form.js';

const HEADINGS = {
  new: 'New game',
  open: 'Open',
  export: 'Export',
  share: 'Share',
  settings: 'Board settings',
  help: 'Help',
};

function renderQuestion({ heading, text, yes }: Question, screen: Screen): TemplateResult {
  return html`<pb-dialog heading=${heading} @close=${() => screen.answer(false)}>
    <div class="stack">
      <p>${text}</p>
      <div class="row">
        <button class="primary" @click=${() => screen.answer(true)}>${yes}</button>
        <button @click=${() => screen.answer(false)}>Cancel</button>
      </div>
    </div>
  </pb-dialog>`;
}

function renderShare<Position>(workbench: Workbench<Position>): TemplateResult {
  const { game, view, record, editor, screen } = workbench;
  if (editor.fault) {
    return html`<p class="banner warning">The set-up is not ready: ${editor.fault}</p>`;
  }
  const link = linkWriter(workbench);
  return html`<pb-share-form
    .shared=${{ game, formats: view.formats, record, flipped: screen.flipped }}
    .link=${link.write(record)}
    .leftOut=${leftOutBy(link, record)}
  ></pb-share-form>`;
}

export function renderDialog<Position>(
  workbench: Workbench<Position>,
  board: BoardElement<Position> | null,
): unknown {
  const { screen, parts } = workbench;
  const { dialog, question } = screen;
  if (question) return renderQuestion(question, screen);
  if (!dialog) return nothing;
  const contents = {
    new: () => html`<pb-new-game-form .workbench=${workbench}></pb-new-game-form>`,
    open: () => html`<pb-open-form .workbench=${workbench}></pb-open-form>`,
    export: () => html`<pb-export-form .workbench=${workbench} .board=${board}></pb-export-form>`,
    share: () => renderShare(workbench),
    settings: () => html`<div class="stack">${parts.settings?.()}</div>`,
    help: () => html`<pb-help-text .workbench=${workbench}></pb-help-text>`,
  };
  return keyed(
    dialog,
    html`<pb-dialog
      heading=${HEADINGS[dialog]}
      ?aside=${dialog === 'settings'}
      @close=${() => screen.showDialog(null)}
    >
      ${contents[dialog]()}
    </pb-dialog>`,
  );
}
