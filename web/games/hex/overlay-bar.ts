import { css, html, nothing, svg, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { hex } from '../../../src/games/hex/rules/game.js';
import type { HexPosition } from '../../../src/games/hex/rules/position.js';
import { recordOf } from '../../../src/records/tree.js';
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

  private describeWinRates(): TemplateResult {
    const { players, toMove } = this.workbench;
    const rates = `${players[toMove].name}’s win rates in %`;
    if (!this.overlays.swapMap) return html`<span>${rates}</span>`;
    const fair = svg`<circle r="6" fill=${TINTS.best} />`;
    return html`<span>Swap map: ${rates} if there is no swap</span>${key(fair, 'fairest')}`;
  }

  /** An empty board shows its swap map once the pie rule is in force. */
  private offerSwapMap(): unknown {
    const { desk, position, analysis } = this.workbench;
    if (!analysis.shown || position.swap || position.cells.some(Boolean)) return nothing;
    const open = (): void => {
      desk.keepUnlessBare();
      desk.open(recordOf(hex, { ...position, swap: true }));
      this.overlays.switches.set({ winRates: true, priors: false });
    };
    return html`<button class="chip" @click=${open}>Swap map</button>`;
  }

  private renderLegend(): unknown[] {
    const { switches, knowledge, shortlist } = this.overlays;
    const { proofs, connections, mustplay, inferior, graph, priors, owners } = switches.values;
    const { position } = this.workbench;
    const outline = svg`<path d="M0-7 6-3.5v7L0 7-6 3.5v-7Z" fill="none"
      stroke=${TINTS.mustplay} stroke-width="2" />`;
    return [
      shortlist.isOpen && html`<span>Click the cells to analyse; Shift adds a region</span>`,
      this.overlays.showsWinRates && this.describeWinRates(),
      priors && html`<span>The network’s priors in %</span>`,
      owners && signKey('captured', 'likelier owner'),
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
    const { switches, shortlist } = this.overlays;
    const { analysis, outcome } = this.workbench;
    return html`<div class="row" role="group" aria-label="Overlays">
        ${toggleChip('Win rates', switches, 'winRates')} ${toggleChip('Proofs', switches, 'proofs')}
        ${toggleChip('Connections', switches, 'connections')}
        ${toggleChip('Mustplay', switches, 'mustplay')}
        ${toggleChip('Inferior cells', switches, 'inferior')}
        ${toggleChip('Graph', switches, 'graph')} ${toggleChip('Priors', switches, 'priors')}
        ${toggleChip('Owners', switches, 'owners')}
        <button
          class="chip"
          aria-pressed=${shortlist.isOpen}
          ?disabled=${!analysis.shown || outcome !== null}
          @click=${() => shortlist.toggle()}
        >
          Choose moves
        </button>
        ${this.offerSwapMap()}
      </div>
      <p class="row legend muted small">${this.renderLegend()}</p>`;
  }
}
