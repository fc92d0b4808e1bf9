import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { HexPosition } from '../../../src/games/hex/rules/position.js';
import type { Connection } from '../../../src/games/hex/tasks.js';
import {
  analysisStyles,
  swatch,
  WorkbenchElement,
} from '../../analysis/components/workbench-element.js';
import { plural } from '../../analysis/values.js';
import { sharedStyles } from '../../ui/styles.js';
import './connect-tool.js';
import { nameEnd, SIDES } from './marks.js';
import { describeKnowledge } from './mustplay.js';
import type { Overlays } from './overlays.js';

function byImportance(one: Connection, other: Connection): number {
  return Number(!!one.key) - Number(!!other.key) || one.carrier.length - other.carrier.length;
}

/** Lists the virtual connections. Pointing at one, or choosing it, shows its carrier. */
@customElement('pb-connections-panel')
export class ConnectionsPanel extends WorkbenchElement<HexPosition> {
  static override styles = [
    sharedStyles,
    analysisStyles,
    css`
      button.item {
        min-height: 30px;
        padding: 0 8px;
      }
    `,
  ];

  @property({ attribute: false }) overlays!: Overlays;

  private renderConnection(connection: Connection): TemplateResult {
    const { overlays } = this;
    const { players, position } = this.workbench;
    const { colour, from, to, carrier, key } = connection;
    const player = players[SIDES[colour]];
    return html`<li>
      <button
        class="item"
        aria-current=${connection === overlays.chosen}
        @click=${() => overlays.choose(connection)}
        @pointerenter=${() => overlays.pointAt(connection)}
        @pointerleave=${() => overlays.pointAt(null)}
      >
        ${swatch(player)}<span class="visually-hidden">${player.name}</span>
        <span class="spacer">${nameEnd(from, position)} – ${nameEnd(to, position)}</span>
        ${key ? html`<span class="badge">needs ${key}</span>` : nothing}
        <span class="muted small">${plural(carrier.length, 'cell')}</span>
      </button>
    </li>`;
  }

  override render(): TemplateResult {
    const { knowledge, connector } = this.overlays;
    const { outcome, concealed, position, players } = this.workbench;
    if (concealed) return html`<p class="empty">Connections are hidden while you play.</p>`;
    const tool = html`<pb-connect-tool
      .workbench=${this.workbench}
      .connector=${connector}
    ></pb-connect-tool>`;
    if (connector.active) return html`<div class="panel">${tool}</div>`;
    if (!knowledge) return html`<p class="empty">${outcome ? 'The game is over.' : 'Looking…'}</p>`;
    const listed = knowledge.connections.filter(({ carrier }) => carrier.length > 0);
    return html`<div class="panel stack">
      ${tool}
      <div>
        <h3>${describeKnowledge(knowledge, position, players)}</h3>
        <p class="muted">
          A virtual connection cannot be cut while the cells of its carrier are empty.
          ${listed.length > 0 ? 'Point at one to see them.' : 'There is none yet.'}
        </p>
      </div>
      <ul class="plain" aria-label="Virtual connections">
        ${listed.sort(byImportance).map((connection) => this.renderConnection(connection))}
      </ul>
    </div>`;
  }
}
