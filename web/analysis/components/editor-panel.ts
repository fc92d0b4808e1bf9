import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { messageOf } from '../../../src/base/errors.js';
import { recordOf } from '../../../src/records/tree.js';
import { sharedStyles } from '../../ui/styles.js';
import { analysisStyles, swatch, WorkbenchElement } from './workbench-element.js';

/** The tools of the position editor. The board sends the clicks. */
@customElement('pb-editor-panel')
export class EditorPanel extends WorkbenchElement {
  static override styles = [sharedStyles, analysisStyles];

  private get fault(): string | null {
    try {
      this.workbench.game.checkPosition(this.workbench.draft);
      return null;
    } catch (error) {
      return messageOf(error);
    }
  }

  private pickTool(tool: number): void {
    this.workbench.tool = tool;
    this.workbench.changed();
  }

  private finish(): void {
    const { game, draft } = this.workbench;
    this.workbench.open(recordOf(game, draft), { save: true });
  }

  override render(): TemplateResult | typeof nothing {
    const { workbench, fault } = this;
    const { game, draft, players, view } = workbench;
    const { editor } = view;
    if (!editor || draft === null) return nothing;
    const tools = editor.tools.map(
      ({ label, side }, tool) =>
        html`<button aria-pressed=${tool === workbench.tool} @click=${() => this.pickTool(tool)}>
          ${side ? html`${swatch(players[side])} ${players[side].name}` : nothing} ${label}
        </button>`,
    );
    const turns = (['first', 'second'] as const).map(
      (side) =>
        html`<button
          aria-pressed=${side === game.toMove(draft)}
          @click=${() => workbench.edit(editor.withTurn(draft, side))}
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
        <button @click=${() => workbench.edit(editor.clear(draft))}>Clear</button>
        <button @click=${() => workbench.edit(workbench.position)}>Undo all edits</button>
      </div>
      ${fault ? html`<p class="banner bad" role="alert">${fault}</p>` : nothing}
      <p class="muted small">The position opens as a new game. Back returns to this one.</p>
      <div class="row">
        <button class="primary" ?disabled=${!!fault} @click=${this.finish}>Analyse it</button>
        <button @click=${() => workbench.edit(null)}>Cancel</button>
      </div>
    </div>`;
  }
}
