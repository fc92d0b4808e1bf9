import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import type { Analysis, Line } from '../../../src/game/analysis.js';
import { describeCount } from '../../../src/study/describe.js';
import { MAX_LINES } from '../../../src/base/limits.js';
import { opponentOf } from '../../../src/game/game.js';
import { canShareMemory } from '../../../src/worker/client.js';
import { selectField } from '../../ui/controls.js';
import { icon, iconButton } from '../../ui/icons.js';
import { sharedStyles } from '../../ui/styles.js';
import { estimatedPercent, labelScore } from '../values.js';
import { labelChances } from './chance-bar.js';
import './engine-lines.js';
import { analysisStyles, WorkbenchElement } from './workbench-element.js';

/** These tabs are not about the position, and need the room that the lines would take. */
const ROOMY_TABS = ['games', 'practice'];
const ENGINE_NAMES = { wasm: 'WASM', ts: 'TypeScript' };

function describeSearch({ depth, nodes, ms }: Analysis): string {
  const speed = ms >= 1 ? ` · ${describeCount((nodes / ms) * 1000)}/s` : '';
  return `${depth > 0 ? `Depth ${depth} · ` : ''}${describeCount(nodes)} nodes${speed}`;
}

/** The live analysis: its switch, its verdict, its lines and the engine's settings. */
@customElement('pb-engine-panel')
export class EnginePanel extends WorkbenchElement {
  static override styles = [
    sharedStyles,
    analysisStyles,
    css`
      header {
        display: grid;
        grid-template-columns: auto minmax(0, 1fr) auto;
        align-items: center;
        gap: 0 12px;
        padding: 4px 8px 8px 14px;
      }
      header .row {
        flex-wrap: nowrap;
        min-height: 28px;
      }
      header .detail {
        grid-column: 1 / -1;
      }
      .verdict {
        font-size: 18px;
        font-weight: 650;
        font-variant-numeric: tabular-nums;
      }
      .badge {
        display: inline-flex;
        align-items: center;
        gap: 2px;
        font-weight: 500;
      }
      .badge .icon {
        width: 14px;
        stroke-width: 3;
      }
      .chances {
        min-height: 1lh;
      }
      .chances,
      .effort {
        font-variant-numeric: tabular-nums;
      }
      [role='switch'] {
        width: 38px;
        height: 24px;
        margin: 0;
        border-radius: 12px;
        background: radial-gradient(circle, var(--surface) 8.5px, transparent 9.5px) left / 24px
          no-repeat var(--border-strong);
        appearance: none;
        cursor: pointer;
        transition: background-position 0.15s;
      }
      [role='switch']:checked {
        background-color: var(--accent);
        background-position: right;
      }
      @media (width < 400px) {
        header .row:not(.detail) {
          flex-wrap: wrap;
          gap: 0 8px;
          min-height: 48px;
          align-content: center;
        }
        .verdict {
          font-size: 16px;
        }
      }
      .more {
        padding: 10px 14px;
        border-top: 1px solid var(--border);
      }
    `,
  ];

  @state() private showsSettings = false;

  private describeVerdict({ proven, score, winRate }: Line): string {
    const { players, toMove } = this.workbench;
    const moverLeads = proven ? proven.result === 'win' : (score ?? winRate - 0.5) >= 0;
    const { name } = players[moverLeads ? toMove : opponentOf(toMove)];
    if (proven?.result === 'draw') return 'Draw';
    if (proven) return `${name} wins${proven.plies ? ` in ${proven.plies}` : ''}`;
    if (score === undefined) return `${name} ${estimatedPercent(Math.max(winRate, 1 - winRate))}%`;
    return score === 0 ? 'Level 0.00' : `${name} ${labelScore(Math.abs(score))}`;
  }

  private describeWait(): string {
    const { analysis, engine, concealed, outcome } = this.workbench;
    if (engine.failure) return 'The engine has stopped';
    if (concealed) return 'Hidden while you play';
    if (!analysis.shown) return 'Switch it on to see the best moves';
    if (outcome) return 'The game is over: step back to analyse';
    return engine.activity ? `The engine is ${engine.activity}…` : 'Stopped';
  }

  private renderAction(): TemplateResult | typeof nothing {
    const { analysis, engine, outcome } = this.workbench;
    if (!engine.available || !analysis.shown || outcome) return nothing;
    if (analysis.running) {
      return html`<button class="chip" @click=${() => analysis.stop()}>Stop</button>`;
    }
    if (analysis.current?.lines.every(({ proven }) => proven)) return nothing;
    return html`<button class="chip" @click=${() => analysis.goDeeper()}>Go deeper</button>`;
  }

  private renderVerdict({ lines: [best], limited, doubt }: Analysis): TemplateResult {
    const kind = best.proven
      ? html`<span class="badge good">${icon('check')} Proven</span>`
      : html`<span class="badge muted" title=${doubt ? `Because ${doubt}` : nothing}>
          ${doubt ? 'Weak estimate' : 'Estimate'}
        </span>`;
    const verdict = `${limited ? `${best.move}: ` : ''}${this.describeVerdict(best)}`;
    return html`<span class="verdict ellipsis">${verdict}</span> ${kind}`;
  }

  /** Its row stays while a value is awaited, so that the lines below do not jump. */
  private renderChances(): TemplateResult | typeof nothing {
    const { analysis, players, toMove, view } = this.workbench;
    if (!view.givesChances || !analysis.shown) return nothing;
    const chances = analysis.current?.lines[0].chances;
    return html`<div class="detail chances small">
      ${chances && labelChances(players, toMove, chances)}
    </div>`;
  }

  private renderSettings(): TemplateResult {
    const { engine, analysis } = this.workbench;
    return html`<div class="more stack">
      <div class="fields">
        ${selectField('Engine', engine.settings, 'engine', (kind) => ENGINE_NAMES[kind])}
        ${selectField('Threads', engine.settings, 'threads')}
        ${selectField('Memory', engine.settings, 'memoryMb', (size) => `${size} MB`)}
        ${selectField('Lines', analysis.settings, 'lines', (lines) => (lines === MAX_LINES ? 'Every move' : `${lines}`))}
        ${selectField('Search time', analysis.settings, 'seconds', (time) => `${time} s`)}
      </div>
      <p class="muted small" ?hidden=${canShareMemory()}>
        This host sends no isolation headers, so the engine has one thread.
      </p>
    </div>`;
  }

  override render(): TemplateResult {
    const { workbench } = this;
    const { analysis, engine, concealed } = workbench;
    const { current } = analysis;
    const { enabled } = analysis.settings.values;
    const toggleSettings = (): void => void (this.showsSettings = !this.showsSettings);
    return html`
      <header>
        <input
          type="checkbox"
          role="switch"
          aria-label="Live analysis"
          .checked=${enabled && !concealed}
          ?disabled=${concealed}
          @change=${() => analysis.settings.set({ enabled: !enabled })}
        />
        <div class="row">
          ${current ? this.renderVerdict(current) : html`<strong>Analysis</strong>`}
        </div>
        ${iconButton('settings', 'Engine settings', toggleSettings)} ${this.renderChances()}
        <div class="row detail">
          <span class="effort muted small ellipsis spacer">
            ${current ? describeSearch(current) : this.describeWait()}
          </span>
          ${this.renderAction()}
        </div>
      </header>
      ${this.showsSettings ? this.renderSettings() : nothing}
      ${
        engine.failure
          ? html`<div class="more row" role="alert">
              <p class="banner bad spacer">Stopped because ${engine.failure}</p>
              <button @click=${() => engine.restart()}>Restart the engine</button>
            </div>`
          : nothing
      }
      ${
        analysis.shown && !engine.failure && !ROOMY_TABS.includes(workbench.screen.tab)
          ? html`<pb-engine-lines .workbench=${workbench}></pb-engine-lines>`
          : nothing
      }
      ${current?.notes?.map((note) => html`<p class="more muted small">${note}</p>`)}
    `;
  }
}
