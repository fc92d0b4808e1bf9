import { html, LitElement, nothing, type CSSResultGroup, type TemplateResult } from 'lit';
import { query } from 'lit/decorators.js';
import type { Move } from '../../src/game/game.js';
import { sharedStyles } from '../ui/styles.js';
import type { BoardElement } from './components/board-element.js';
import './components/editor-panel.js';
import './components/engine-panel.js';
import './components/evaluation-bar.js';
import './components/move-controls.js';
import type { MoveControls } from './components/move-controls.js';
import './components/review-graph.js';
import './components/side-tabs.js';
import './components/status-line.js';
import './components/tool-bar.js';
import { renderDialog } from './dialogs/dialogs.js';
import { Keyboard } from './keyboard.js';
import { pageStyles } from './page.styles.js';
import { Workbench } from './state/workbench.js';
import type { GameView } from './view.js';

/** The analysis board of any game. A game's page extends it, and passes its view. */
export abstract class AnalysisPage<Position> extends LitElement {
  static override styles: CSSResultGroup = [sharedStyles, pageStyles];

  private readonly workbench: Workbench<Position>;
  @query('.board > *') private board!: BoardElement<Position> | null;
  @query('pb-move-controls') private controls!: MoveControls | null;

  constructor(view: GameView<Position>) {
    super();
    this.workbench = new Workbench(this, view);
    new Keyboard(this.workbench, (text) => this.controls?.startTyping(text));
  }

  private playMove({ detail }: CustomEvent<Move>): void {
    this.workbench.play(detail);
  }

  private editCell({ detail }: CustomEvent<number>): void {
    const { view, tool, draft } = this.workbench;
    if (view.editor && draft !== null) {
      this.workbench.edit(view.editor.tools[tool].apply(draft, detail));
    }
  }

  private renderStage(): TemplateResult {
    const { workbench } = this;
    const { parts, scene, study, review } = workbench;
    const showsGraph = !scene.editing && (review.running || study.reviews.length > 0);
    return html`<div class="board">${parts.board(scene)}</div>
      <pb-status-line .workbench=${workbench}></pb-status-line>
      ${scene.editing ? nothing : parts.overlays?.()}
      ${showsGraph ? html`<pb-review-graph .workbench=${workbench}></pb-review-graph>` : nothing}`;
  }

  private renderSide(): TemplateResult {
    const { workbench } = this;
    if (workbench.draft !== null) {
      return html`<div class="side stack">
        <pb-editor-panel class="card" .workbench=${workbench}></pb-editor-panel>
      </div>`;
    }
    return html`<pb-evaluation-bar .workbench=${workbench}></pb-evaluation-bar>
      <pb-move-controls class="card" .workbench=${workbench}></pb-move-controls>
      <div class="side stack">
        <pb-engine-panel class="card" .workbench=${workbench}></pb-engine-panel>
        <pb-side-tabs class="card" .workbench=${workbench}></pb-side-tabs>
      </div>`;
  }

  override render(): TemplateResult | typeof nothing {
    const { workbench } = this;
    if (!workbench.ready) return nothing;
    return html`<div class="layout" @play-move=${this.playMove} @edit-cell=${this.editCell}>
        <pb-tool-bar .workbench=${workbench}></pb-tool-bar>
        <div class="stage stack">${this.renderStage()}</div>
        ${this.renderSide()}
      </div>
      ${renderDialog(workbench, this.board)}
      ${workbench.importer.dragging ? html`<div class="drop-target">Drop to open</div>` : nothing}`;
  }
}
