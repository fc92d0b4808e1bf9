import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { messageOf } from '../../../src/base/errors.js';
import { sharedStyles } from '../../ui/styles.js';
import { WorkbenchElement } from '../components/workbench-element.js';
import { parseLink } from '../storage/link.js';

/** The game's own fields are those of a link, so one reader serves both. */
@customElement('pb-new-game-form')
export class NewGameForm extends WorkbenchElement {
  static override styles = sharedStyles;

  private submit(event: SubmitEvent): void {
    event.preventDefault();
    const fields = [...new FormData(event.target as HTMLFormElement, event.submitter)];
    const query = new URLSearchParams(Object.fromEntries(fields) as Record<string, string>);
    try {
      this.workbench.startGame(parseLink(this.workbench.view, query));
    } catch (error) {
      this.workbench.screen.showProblem(messageOf(error));
    }
  }

  override render(): TemplateResult {
    const { view, position, screen, desk } = this.workbench;
    const { problem } = screen;
    return html`<form class="stack" @submit=${this.submit}>
      ${view.newGameFields?.(position)}
      ${problem ? html`<p class="banner bad" role="alert">${problem}</p>` : nothing}
      <div class="row">
        <button class="primary">Start</button>
        <span class="muted small">
          ${
            desk.store.failure
              ? 'Saving fails, so your present work stays under Open only until this page closes.'
              : 'Your present work is kept: find it under Open.'
          }
        </span>
      </div>
    </form>`;
  }
}
