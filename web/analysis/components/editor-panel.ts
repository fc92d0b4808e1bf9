import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { sharedStyles } from '../../ui/styles.js';
import { analysisStyles, swatch, WorkbenchElement } from './workbench-element.js';

/** The tools of the position editor. The board sends the clicks. */
@customElement('pb-editor-panel')
export class EditorPanel extends WorkbenchElement {
  static override styles = [sharedStyles, analysisStyles];

  override render(): TemplateResult | typeof nothing {
    const { game, editor, players, view } = this.workbench;
    const { draft, fault } = editor;
    if (!view.editor || draft === null) return nothing;
    const tools = view.editor.tools.map(
      ({ label, side }, tool) =>
        html`<button aria-pressed=${tool === editor.tool} @click=${() => editor.pickTool(tool)}>
          ${side ? html`${swatch(players[side])} ${players[side].name}` : nothing} ${label}
        </button>`,
    );
    const turns = (['first', 'second'] as const).map(
      (side) =>
        html`<button
          aria-pressed=${side === game.toMove(draft)}
          @click=${() => editor.edit({ turn: side })}
        >
          ${players[side].name} to move
        </button>`,
    );
    return html`<div class="panel stack">
      <h2>Edit the position</h2>
      <p class="muted">Choose what to place, then click the board. A second click takes it off.</p>
      <div class="row" role="group" aria-label="What to place">${tools}</div>
      <h3>Turn</h3>
      <div class="row" role="group" aria-label="Turn">${turns}</div>
      <h3>Board</h3>
      <div class="row">
        <button @click=${() => editor.edit({ clear: true })}>Clear</button>
        <button ?disabled=${!editor.canUndo} @click=${() => editor.undo()}>Undo</button>
      </div>
      ${fault ? html`<p class="banner bad" role="alert">${fault}</p>` : nothing}
      <p class="muted small">The position opens as a new game. Back returns to this one.</p>
      <div class="row">
        <button class="primary" ?disabled=${!!fault} @click=${() => editor.finish()}>
          Analyse it
        </button>
        <button @click=${() => editor.cancel()}>Cancel</button>
      </div>
    </div>`;
  }
}
