import { css, html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { base } from '../../ui/styles.js';
import { WorkbenchElement } from '../components/workbench-element.js';
import { SHORTCUTS } from '../keyboard.js';

@customElement('pb-help-text')
export class HelpText extends WorkbenchElement {
  static override styles = [
    base,
    css`
      dl {
        display: grid;
        grid-template-columns: repeat(auto-fit, minmax(230px, 1fr));
        gap: 8px;
      }
      dl > div {
        display: grid;
        grid-template-columns: 70px 1fr;
      }
    `,
  ];

  override render(): TemplateResult {
    const keys = SHORTCUTS.map(
      ({ shown, meaning }) =>
        html`<div>
          <dt><kbd>${shown}</kbd></dt>
          <dd>${meaning}</dd>
        </div>`,
    );
    return html`<div class="stack">
      <p>${this.workbench.view.rules}</p>
      <p>
        The values of lines and moves are for the side to move. An <strong>estimate</strong> may
        change as the engine looks further; a <strong>proven</strong> result will not. “Win in 7”
        counts plies, the moves of both sides.
      </p>
      <h3>Keys</h3>
      <dl>${keys}</dl>
      <p>
        To type a move, just start typing, and press <kbd>Enter</kbd>. <kbd>Tab</kbd> reaches the
        board: there the arrows go from cell to cell, <kbd>Enter</kbd> plays and
        <kbd>Esc</kbd> leaves.
      </p>
    </div>`;
  }
}
