import { css, html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { messageOf } from '../../src/base/errors.js';
import type { Analysis } from '../../src/game/analysis.js';
import { lineTo, type PlayedLine } from '../../src/records/played-line.js';
import type { MoveNode } from '../../src/records/record.js';
import { mainLine, nodesAlong } from '../../src/records/tree.js';
import { layOutMoves, type Run } from '../analysis/move-runs.js';
import { knownDate, labelValue, pairing } from '../analysis/values.js';
import { icon, type IconName } from '../ui/icons.js';
import { action, cardStyles, describeTurn } from './card.js';
import type { Content } from './content.js';
import type { EmbeddedGame, Look } from './embedded-game.js';
import { analyse } from './engine.js';
import { send } from './events.js';
import { movesStyles, renderMoves } from './moves.js';
import { asImage, sceneOf } from './picture.js';

const SHOWN_PLIES = 6;

/** The inside of `<plybench-game>`: a record to step through. */
@customElement('pb-embed-viewer')
export class Viewer extends LitElement {
  static override styles = [
    cardStyles,
    movesStyles,
    css`
      .columns {
        display: flex;
        flex-wrap: wrap;
        gap: 8px 16px;
        outline-offset: 6px;
      }
      .left {
        flex: 3 1 320px;
      }
      .right {
        flex: 1 1 220px;
      }
      .controls {
        justify-content: center;
        gap: 4px;
      }
      .comment {
        max-height: 150px;
        overflow-y: auto;
        padding: 6px 10px;
        border-radius: var(--radius-small);
        background: var(--sunken);
      }
      .verdict {
        min-height: 3em;
      }
    `,
  ];

  @property({ attribute: false }) content!: Content;
  @property({ attribute: false }) embedded!: EmbeddedGame;
  @property({ attribute: false }) look!: Look;
  @property({ attribute: false }) engine = false;

  @state() private line: PlayedLine<unknown> = [];
  @state() private turned = false;
  @state() private analysing = false;
  /** Of the position on the board, or why there is none. */
  @state() private analysis: Analysis | string | null = null;
  @query('.moves') private list!: HTMLElement;
  private runs: readonly Run<unknown>[] = [];
  private search?: AbortController;

  private get node(): MoveNode<unknown> {
    return this.line[this.line.length - 1];
  }

  private get ply(): number {
    return this.line.filter(({ move }) => move !== null).length;
  }

  /** Along the line on the board. A set-up goes with the move before it. */
  goTo(ply: number): void {
    const nodes = [...this.line.slice(0, -1), ...mainLine(this.node)];
    let played = 0;
    const beyond = nodes.findIndex(({ move }) => move !== null && ++played > ply);
    this.show(beyond < 0 ? nodes : nodes.slice(0, beyond));
  }

  private show(line: PlayedLine<unknown>): void {
    if (line.at(-1) === this.node) return;
    this.line = line;
    const { position, comment = '' } = this.node;
    send(this, 'plybench-step', {
      ply: this.ply,
      move: line.findLast(({ move }) => move !== null)?.move ?? null,
      position: this.embedded.game.formatPosition(position),
      comment,
    });
  }

  private switchVariation(step: number): void {
    const choices = this.line.at(-2)?.children ?? [];
    const other = choices[choices.indexOf(this.node) + step];
    if (other) this.show(this.line.with(-1, other));
  }

  private onKey(event: KeyboardEvent): void {
    // Where there is no variation, the page scrolls as usual.
    const forks = (this.line.at(-2)?.children.length ?? 0) > 1;
    const keys: Partial<Record<string, () => void>> = {
      ArrowLeft: () => this.goTo(this.ply - 1),
      ArrowRight: () => this.goTo(this.ply + 1),
      Home: () => this.goTo(0),
      End: () => this.goTo(Infinity),
      ...(forks && {
        ArrowUp: () => this.switchVariation(-1),
        ArrowDown: () => this.switchVariation(1),
      }),
    };
    const act = keys[event.key];
    if (!act || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    act();
  }

  private async analyse(): Promise<void> {
    this.search?.abort();
    this.analysis = null;
    const { game } = this.embedded;
    const { position } = this.node;
    if (!this.analysing || game.outcome(position)) return;
    const { signal } = (this.search = new AbortController());
    const onProgress = (analysis: Analysis | string): void => {
      if (!signal.aborted) this.analysis = analysis;
    };
    onProgress(await analyse(game.id, position, { signal, onProgress }).catch(messageOf));
  }

  override willUpdate(changed: PropertyValues): void {
    if (changed.has('content')) {
      const { record, pointed } = this.content;
      this.line = pointed ?? lineTo(record, 0);
      this.runs = layOutMoves(this.embedded.game, record.root, this.embedded.numbersPairs ?? false);
    }
    this.analysing &&= this.engine;
    if (changed.has('line') || changed.has('analysing')) void this.analyse();
  }

  /** `scrollIntoView` would move the whole page too. */
  override updated(changed: PropertyValues): void {
    if (!changed.has('line')) return;
    const { list } = this;
    const current = list.querySelector<HTMLElement>('[tabindex="0"]');
    const below = (current?.offsetTop ?? 0) - list.scrollTop;
    if (below < 0 || below > list.clientHeight * 0.75)
      list.scrollTop += below - list.clientHeight / 2;
    if (list.matches(':focus-within')) current?.focus({ preventScroll: true });
  }

  private renderHeader(): TemplateResult | typeof nothing {
    const summary = this.embedded.formats?.summarise(this.content.record);
    if (!summary) return nothing;
    const details = [summary.event, knownDate(summary.date), summary.result].filter(Boolean);
    const players = pairing(summary);
    if (!players && details.length === 0) return nothing;
    return html`<div dir="auto">
      <p><strong>${players}</strong></p>
      <p class="muted small">${details.join(' · ')}</p>
    </div>`;
  }

  private renderControls(): TemplateResult {
    const { ply, analysing } = this;
    const goesOn = this.node.children.length > 0;
    const step = (picture: IconName, name: string, to: number): TemplateResult =>
      action(icon(picture), () => this.goTo(to), { name, usable: to < ply ? ply > 0 : goesOn });
    const toggle = html`<button
      aria-pressed=${analysing}
      @click=${() => (this.analysing = !analysing)}
    >
      Analyse
    </button>`;
    return html`<div class="row controls">
      ${step('first', 'Start of the game', -1)} ${step('previous', 'Previous move', ply - 1)}
      ${step('next', 'Next move', ply + 1)} ${step('last', 'End of the line', Infinity)}
      ${action(icon('flip'), () => (this.turned = !this.turned), { name: 'Flip the board' })}
      ${this.engine ? toggle : nothing}
    </div>`;
  }

  private describeAnalysis(): string {
    const { analysis } = this;
    const { game } = this.embedded;
    if (game.outcome(this.node.position)) return 'The game is over.';
    if (typeof analysis === 'string') return `No analysis: ${analysis}`;
    const best = analysis?.lines[0];
    if (!best) return 'Thinking…';
    const side = game.sides[game.toMove(this.node.position)];
    const value = `${best.proven ? 'Proven' : 'Estimate'} for ${side}: ${labelValue(best)}`;
    return `${value} · ${best.pv.slice(0, SHOWN_PLIES).join(' ')}`;
  }

  override render(): TemplateResult {
    const { content, embedded, node, line } = this;
    const look = { ...this.look, flipped: this.look.flipped !== this.turned };
    const analysis = typeof this.analysis === 'string' ? null : this.analysis;
    const board = embedded.board({ ...sceneOf(line, look), analysis }, look, false);
    // A set-up has no step of its own, so its comment goes with the move's.
    const moved = Math.max(
      0,
      line.findLastIndex(({ move }) => move !== null),
    );
    const comment = line
      .slice(moved)
      .flatMap((each) => each.comment ?? [])
      .join('\n');
    return html`<div
      class="columns"
      role="group"
      aria-label="${embedded.game.title} game. The arrow keys step through it."
      tabindex="0"
      @keydown=${this.onKey}
    >
      <div class="stack left">
        ${asImage(board, content.diagram.describe(node.position))} ${this.renderControls()}
      </div>
      <div class="stack right">
        ${this.renderHeader()}
        ${renderMoves(this.runs, {
          current: node,
          numbersPairs: embedded.numbersPairs,
          go: (path) => this.show(nodesAlong(content.record.root, path)),
        })}
        ${this.analysing ? html`<p class="verdict">${this.describeAnalysis()}</p>` : nothing}
        <div class="stack" role="status">
          <p class="muted">
            ${line[moved].move ? `After ${line[moved].move}: ` : ''}${describeTurn(embedded.game, node.position)}
          </p>
          ${comment ? html`<p class="comment" dir="auto" tabindex="0">${comment}</p>` : nothing}
        </div>
      </div>
    </div>`;
  }
}
