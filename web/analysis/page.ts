import { SignalWatcher } from '@lit-labs/signals';
import { html, LitElement, nothing, type CSSResultGroup, type TemplateResult } from 'lit';
import { query, state } from 'lit/decorators.js';
import type { Move } from '../../src/game/game.js';
import { QueryController } from '../shell/route.js';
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
import { listenForInput } from './input.js';
import { listenForKeys } from './keyboard.js';
import { pageStyles } from './page.styles.js';
import { Workbench, type CreateParts } from './state/workbench.js';
import type { GameView } from './view.js';

/** A touchpad sends many small turns of the wheel, which add up to a step. */
const WHEEL_STEP_PX = 40;

/** The analysis board of any game. A game's page extends it, and passes its view and its parts. */
export abstract class AnalysisPage<Position> extends SignalWatcher(LitElement) {
  static override styles: CSSResultGroup = [sharedStyles, pageStyles];

  /** Made anew each time that the page is put into the document. */
  private workbench!: Workbench<Position>;
  private stay = new AbortController();
  private readonly address = new QueryController(
    this,
    (query) => void this.workbench.visit(query, history.state),
  );
  private wheel = 0;
  /** A file is being dragged over the page. */
  @state() private dragging = false;
  @query('.board > *') private board!: BoardElement<Position> | null;
  @query('pb-move-controls') private controls!: MoveControls | null;

  constructor(
    private readonly view: GameView<Position>,
    private readonly createParts: CreateParts<Position>,
  ) {
    super();
  }

  override connectedCallback(): void {
    this.stay = new AbortController();
    const { signal } = this.stay;
    const workbench = new Workbench(this.view, this.createParts, this.address, signal);
    this.workbench = workbench;
    listenForKeys(this, workbench, () => this.controls?.startTyping());
    listenForInput(workbench, (dragging) => (this.dragging = dragging));
    // The browser then asks before it closes a page whose work is not in storage.
    const warnOfLoss = (event: Event): void => {
      if (workbench.desk.store.atRisk) event.preventDefault();
    };
    addEventListener('beforeunload', warnOfLoss, { signal });
    super.connectedCallback();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.stay.abort();
  }

  private playMove({ detail }: CustomEvent<Move>): void {
    this.workbench.play(detail);
  }

  private editCell({ detail }: CustomEvent<number>): void {
    const { editor } = this.workbench;
    editor.edit({ tool: editor.tool, cell: detail });
  }

  private stepByWheel(event: WheelEvent): void {
    const { work, editor } = this.workbench;
    if (event.ctrlKey || editor.draft !== null) return;
    event.preventDefault();
    const isFine = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL;
    this.wheel += event.deltaY * (isFine ? 1 : WHEEL_STEP_PX);
    if (Math.abs(this.wheel) < WHEEL_STEP_PX) return;
    if (this.wheel > 0) work.forward();
    else work.back();
    this.wheel = 0;
  }

  private renderStage(): TemplateResult {
    const { workbench } = this;
    const { parts, scene, review, concealed } = workbench;
    const isReviewed = review.running || review.shown.scores.length > 0;
    const showsGraph = isReviewed && !scene.editing && !concealed;
    return html`<div class="board" @wheel=${this.stepByWheel}>${parts.board(scene)}</div>
      <pb-status-line .workbench=${workbench}></pb-status-line>
      ${scene.editing ? nothing : parts.overlays?.()}
      ${showsGraph ? html`<pb-review-graph .workbench=${workbench}></pb-review-graph>` : nothing}`;
  }

  private renderSide(): TemplateResult {
    const { workbench } = this;
    if (workbench.editor.draft !== null) {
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
    if (!workbench.address.ready) return nothing;
    const reviewing =
      ['review', 'explorer'].includes(workbench.screen.tab) && workbench.editor.draft === null;
    return html`<div
        class="layout ${reviewing ? 'reviewing' : ''}"
        @play-move=${this.playMove}
        @edit-cell=${this.editCell}
      >
        <pb-tool-bar .workbench=${workbench}></pb-tool-bar>
        <div class="stage stack">${this.renderStage()}</div>
        ${this.renderSide()}
      </div>
      ${renderDialog(workbench, this.board)}
      ${this.dragging ? html`<div class="drop-target">Drop to open</div>` : nothing}`;
  }
}
