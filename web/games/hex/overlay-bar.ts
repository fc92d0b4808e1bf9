import { css, html, svg, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { HexPosition } from '../../../src/games/hex/rules/position.js';
import { WorkbenchElement } from '../../analysis/components/workbench-element.js';
import { plural } from '../../analysis/values.js';
import { toggleChip } from '../../ui/controls.js';
import { sharedStyles } from '../../ui/styles.js';
import { SIGN_SHAPES } from './draw-position.js';
import { TINTS, type Sign } from './marks.js';
import { labelMustplay } from './mustplay.js';
import type { Overlays } from './overlays.js';
import { shortestPath } from './shortest-path.js';

function signKey(sign: Sign, meaning: string): TemplateResult {
  return key(svg`<path d=${SIGN_SHAPES[sign]} fill="currentColor" />`, meaning);
}

function key(shape: unknown, meaning: string): TemplateResult {
  return html`<span><svg viewBox="-8 -8 16 16" aria-hidden="true">${shape}</svg>${meaning}</span>`;
}

/** The switches of the overlays, and a legend of those that are on. */
@customElement('pb-overlay-bar')
export class OverlayBar extends WorkbenchElement<HexPosition> {
  static override styles = [
    sharedStyles,
    css`
      .row {
        justify-content: center;
        gap: 6px;
      }
      .legend {
        gap: 0 16px;
        min-height: 19px;
        margin-top: 6px;
      }
      svg {
        width: 14px;
        margin-right: 4px;
        vertical-align: -2px;
      }
    `,
  ];

  @property({ attribute: false }) overlays!: Overlays;

  private describePaths(): TemplateResult[] {
    const { position, players } = this.workbench;
    return (['first', 'second'] as const).map((side) => {
      const path = shortestPath(position, side);
      const line = svg`<path d="M-8 0H8" stroke="currentColor" stroke-width="2.5"
        stroke-dasharray=${side === 'second' ? '4 2' : 'none'} />`;
      const need = path ? `needs ${plural(path.needed, 'stone')}` : 'is cut off';
      return key(line, `${players[side].name} ${need}`);
    });
  }

  private renderLegend(): unknown[] {
    const { switches, knowledge } = this.overlays;
    const { winRates, proofs, connections, mustplay, inferior, graph } = switches.values;
    const { players, toMove, analysis, position } = this.workbench;
    const outline = svg`<path d="M0-7 6-3.5v7L0 7-6 3.5v-7Z" fill="none"
      stroke=${TINTS.mustplay} stroke-width="2" />`;
    return [
      winRates && analysis.shown && html`<span>${players[toMove].name}’s win rates in %</span>`,
      proofs && html`<span><b>W</b> wins, <b>L</b> loses</span>`,
      connections && signKey('carrier', 'carrier'),
      mustplay && key(outline, labelMustplay(knowledge, position)),
      inferior && [
        signKey('dead', 'dead'),
        signKey('captured', 'captured'),
        signKey('dominated', 'dominated'),
      ],
      graph && [html`<span>Vertices count their neighbours</span>`, this.describePaths()],
    ].filter(Boolean);
  }

  override render(): TemplateResult {
    const { switches } = this.overlays;
    return html`<div class="row" role="group" aria-label="Overlays">
        ${toggleChip('Win rates', switches, 'winRates')} ${toggleChip('Proofs', switches, 'proofs')}
        ${toggleChip('Connections', switches, 'connections')}
        ${toggleChip('Mustplay', switches, 'mustplay')}
        ${toggleChip('Inferior cells', switches, 'inferior')}
        ${toggleChip('Graph', switches, 'graph')}
      </div>
      <p class="row legend muted small">${this.renderLegend()}</p>`;
  }
}
