import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { rings } from '../../../../src/games/rings/rules/game.js';
import { mapTriple } from '../../../../src/games/rings/rules/rules.js';
import { contains } from '../../../../src/games/rings/tables/table.js';
import { recordOf } from '../../../../src/records/tree.js';
import '../../../embed/share-form.js';
import '../../../ui/dialog.js';
import { copyText } from '../../../ui/download.js';
import { icon, iconButton } from '../../../ui/icons.js';
import { isLabel, nameRules, SCALE, type ColourBy, type Colouring } from '../colouring.js';
import { choices, ringsStyles, swatch } from '../parts.js';
import { changeView, linkToView, PILE_LETTERS, type View } from '../view.js';
import { describeCell } from './describe.js';
import { exportCsv, exportPng } from './export.js';
import { Frame, WHOLE } from './frame.js';
import './heat-map.js';
import type { HeatMap } from './heat-map.js';
import type { Picture } from './paint.js';
import { nearestCell, Slice } from './slice.js';
import { textGrid, textGridStyles } from './text-grid.js';

const COLOUR_CHOICES: readonly (readonly [ColourBy, string])[] = [
  ['outcome', 'Outcome'],
  ['move', 'Move code'],
  ['remoteness', 'Remoteness'],
  ['grundy', 'Grundy'],
];

/** The heat map with its controls, legend and exports. */
@customElement('pb-rings-slice')
export class SliceCard extends LitElement {
  static override styles = [
    ringsStyles,
    textGridStyles,
    css`
      .stack {
        gap: 8px;
      }
      .scrubber {
        flex-wrap: nowrap;
        gap: 2px;
      }
      .scrubber input {
        flex: 1;
        min-width: 0;
      }
      .scrubber label {
        min-width: 4.2em;
        font-size: 16px;
        font-weight: 600;
        font-variant-numeric: tabular-nums;
        white-space: nowrap;
      }
      .legend {
        gap: 0 2px;
      }
      .legend button {
        min-height: 26px;
        padding: 0 6px;
        font-size: 12.5px;
        font-weight: 400;
      }
      .scale {
        flex: 1;
        height: 12px;
        margin: 7px 0;
        border-radius: 3px;
      }
      footer {
        padding-top: 10px;
        border-top: 1px solid var(--border);
      }
      .reading {
        font-variant-numeric: tabular-nums;
      }
      @media (width < 640px) {
        .choices {
          flex: 1 0 auto;
          max-width: 100%;
        }
        .choices button {
          padding: 0 5px;
          font-size: 13px;
        }
        .top .spacer {
          display: none;
        }
      }
    `,
  ];

  @property({ attribute: false }) colouring!: Colouring;
  @property({ attribute: false }) view!: View;

  @state() private sharing = false;
  @state() private showsText = false;
  @query('pb-rings-heat-map') private map!: HeatMap | null;

  private scrubTo(level: number): void {
    const { box } = this.colouring.table;
    const { at, axis } = this.view;
    const cell = nearestCell(
      box,
      mapTriple(at, (rings, pile) => (pile === axis ? level : rings)),
    );
    changeView(this, { at: mapTriple(cell, BigInt) });
  }

  private renderChoices(): TemplateResult {
    const { colour, axis, versus } = this.view;
    const colours = [...COLOUR_CHOICES, ...(versus ? [['difference', 'Difference'] as const] : [])];
    const axes = PILE_LETTERS.map((letter, pile) => [pile, `Fix ${letter}`] as const);
    return html`<div class="row top">
      ${choices('Colour by', colours, colour, (next) => changeView(this, { colour: next }))}
      <span class="spacer"></span>
      ${choices('The fixed pile', axes, axis, (next) => changeView(this, { axis: next, camera: WHOLE }))}
    </div>`;
  }

  private renderScrubber({ title, level, axis, box }: Slice): TemplateResult {
    const onInput = (event: Event): void =>
      this.scrubTo((event.target as HTMLInputElement).valueAsNumber);
    return html`<div class="row scrubber">
      <label for="level">${title}</label>
      ${iconButton('previous', 'Previous slice', () => this.scrubTo(level - 1), level === 0)}
      <input
        id="level"
        type="range"
        aria-label="Slice"
        max=${box[axis]}
        .value=${live(String(level))}
        @input=${onInput}
      />
      ${iconButton('next', 'Next slice', () => this.scrubTo(level + 1), level === box[axis])}
    </div>`;
  }

  private renderLegend({ colouring, only }: Picture): TemplateResult {
    const { names, colours, label } = colouring;
    if (!names) {
      return html`<div class="row small" role="group" aria-label="Legend">
        0 plies
        <span class="scale" style="background: linear-gradient(to right, ${SCALE.join()})"></span>
        ${colours.length - 1} plies
      </div>`;
    }
    const entry = (name: string, value: number): TemplateResult =>
      html`<button
        class="quiet"
        title="Show only these cells"
        ?disabled=${!isLabel(label(value), this.view.colour, this.view.rules)}
        aria-pressed=${value === only}
        @click=${() => changeView(this, { only: value === only ? '' : label(value) })}
      >
        ${swatch(colours[value])} ${name}
      </button>`;
    return html`<div class="row legend" role="group" aria-label="Legend">${names.map(entry)}</div>`;
  }

  private renderFooter(picture: Picture): TemplateResult {
    const { view } = this;
    const isWhole = view.camera.zoom === 1;
    return html`<footer class="row">
      <button class="square" aria-label="Zoom in" @click=${() => this.map?.zoomBy(1)}>+</button>
      <button class="square" aria-label="Zoom out" @click=${() => this.map?.zoomBy(-1)}>−</button>
      <button ?disabled=${isWhole} @click=${() => changeView(this, { camera: WHOLE })}>Fit</button>
      <button aria-pressed=${this.showsText} @click=${() => (this.showsText = !this.showsText)}>
        ${icon('board')} Show as text
      </button>
      <span class="spacer"></span>
      <button @click=${() => exportPng(picture)}>${icon('download')} PNG</button>
      <button @click=${() => exportCsv(picture)}>${icon('download')} CSV</button>
      <button @click=${() => copyText('Link', linkToView(view))}>${icon('copy')} Link</button>
      <button @click=${() => (this.sharing = true)}>${icon('share')} Share</button>
      ${this.sharing ? this.renderShare() : nothing}
    </footer>`;
  }

  private renderShare(): TemplateResult {
    const { view } = this;
    const record = recordOf(rings, { piles: view.at, toMove: 'first', rules: view.rules });
    return html`<pb-dialog heading="Share" @close=${() => (this.sharing = false)}>
      <pb-share-form .shared=${{ game: rings, record }} .link=${linkToView(view)}></pb-share-form>
    </pb-dialog>`;
  }

  private renderText(picture: Picture): TemplateResult | typeof nothing {
    if (!this.showsText || !this.map) return nothing;
    const { slice } = picture;
    const { width, height } = this.map.frame;
    const frame = new Frame(slice, width, height, this.view.camera);
    return textGrid(picture, frame, nearestCell(slice.box, this.view.at));
  }

  override render(): TemplateResult {
    const { view, colouring } = this;
    const { table, names = [], label } = colouring;
    const slice = new Slice(table.box, view.axis, nearestCell(table.box, view.at)[view.axis]);
    const only = [...names.keys()].find((value) => label(value) === view.only) ?? null;
    const picture = { slice, colouring, only };
    const at = mapTriple(view.at, Number);
    const reading = contains(table.box, at)
      ? describeCell(table, at).join(' · ')
      : 'The selected position is outside this table';
    return html`<section class="card stack" aria-label="A slice of the table">
      ${this.renderChoices()} ${this.renderScrubber(slice)}
      <pb-rings-heat-map .table=${table} .picture=${picture} .view=${view}></pb-rings-heat-map>
      ${this.renderLegend(picture)}
      <p class="reading muted small" role="status">${reading} · ${nameRules(table.rules)}</p>
      ${this.renderFooter(picture)} ${this.renderText(picture)}
    </section>`;
  }
}
