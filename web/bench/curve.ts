import { css, html, LitElement, nothing, svg, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { engineLabel } from '../../bench/format.js';
import type { Curve } from '../../bench/report.js';
import { describeCount } from '../../src/study/describe.js';
import { sharedStyles } from '../ui/styles.js';
import { engineColours } from './engine-colours.js';

const PLOT = { left: 48, right: 328, top: 10, bottom: 160 };
const MOST_TICKS = 12;
const VIEW_BOX = '0 0 340 200';

/** The least of 1, 2, 4, 6, 8 and 10 times a power of ten that is not below `value`. */
function roundUp(value: number): number {
  const power = 10 ** Math.floor(Math.log10(value));
  return power * ([1, 2, 4, 6, 8].find((factor) => factor * power >= value) ?? 10);
}

/** A line chart of speed against size, depth, threads or run. */
@customElement('pb-bench-curve')
export class BenchCurve extends LitElement {
  static override styles = [
    sharedStyles,
    engineColours,
    css`
      .card {
        gap: 4px;
        height: 100%;
      }
      text {
        fill: var(--muted);
        font-size: 11px;
      }
      .grid {
        stroke: var(--border);
      }
      .trace {
        fill: none;
        stroke: var(--engine);
        stroke-width: 2;
      }
      [data-engine='ts'] .trace {
        stroke-dasharray: 6 3;
      }
      [data-engine^='wasm-'] .trace {
        stroke-dasharray: 2 2;
      }
      circle {
        fill: var(--engine);
      }
    `,
  ];

  @property({ attribute: false }) curve!: Curve;
  /** What more there is to say of a place on the axis. */
  @property({ attribute: false }) nameOf?: (x: number) => string;
  @property({ attribute: false }) remark = '';

  override render(): TemplateResult {
    const { title, axis, unit } = this.curve;
    const points = this.curve.points.filter(({ valid }) => valid);
    const engines = [
      ...new Set(this.curve.points.flatMap(({ perSecond }) => Object.keys(perSecond))),
    ];
    // An older run may lack a contender.
    const pointsOf = (engine: string): typeof points =>
      points.filter(({ perSecond }) => engine in perSecond);
    const ticks = points.filter((_, index) => index % Math.ceil(points.length / MOST_TICKS) === 0);
    const top = roundUp(
      Math.max(1, ...points.flatMap(({ perSecond }) => Object.values(perSecond))),
    );
    const [first, last] = [this.curve.points[0].x, this.curve.points.at(-1)!.x];
    const across = (x: number): number =>
      PLOT.left + ((x - first) / (last - first || 1)) * (PLOT.right - PLOT.left);
    const up = (speed: number): number => PLOT.bottom - (speed / top) * (PLOT.bottom - PLOT.top);
    const words = (engine: string, { x, perSecond }: Curve['points'][number]): string =>
      `${engineLabel(engine)}, ${axis} ${x}${this.nameOf ? ` (${this.nameOf(x)})` : ''}: ${describeCount(perSecond[engine])}`;
    const summary = engines.flatMap((engine) =>
      pointsOf(engine).map((point) => words(engine, point)),
    );

    return html`<section class="card stack">
      <h3>${title}</h3>
      <p class="muted small">In ${unit} a second</p>
      <svg viewBox=${VIEW_BOX} role="img" aria-label=${summary.join('; ')}>
        ${[0, top / 2, top].map(
          (speed) => svg`<path class="grid" d="M${PLOT.left} ${up(speed)}H${PLOT.right}" />
            <text x=${PLOT.left - 8} y=${up(speed) + 4} text-anchor="end">${describeCount(speed)}</text>`,
        )}
        ${ticks.map(
          ({ x }) =>
            svg`<text x=${across(x)} y=${PLOT.bottom + 16} text-anchor="middle">${x}</text>`,
        )}
        <text x=${(PLOT.left + PLOT.right) / 2} y=${PLOT.bottom + 34} text-anchor="middle">
          ${axis}
        </text>
        ${engines.map(
          (engine) => svg`<g data-engine=${engine}>
            <polyline class="trace" points=${pointsOf(engine)
              .map(({ x, perSecond }) => `${across(x)},${up(perSecond[engine])}`)
              .join(' ')} />
            ${pointsOf(engine).map(
              (point) => svg`<circle r="3" cx=${across(point.x)} cy=${up(point.perSecond[engine])}>
                <title>${words(engine, point)}</title>
              </circle>`,
            )}
          </g>`,
        )}
      </svg>
      <p class="row small">${engines.map((engine) => this.renderKey(engine))}</p>
      ${this.remark ? html`<p class="muted small">${this.remark}</p>` : nothing}
      ${
        points.length < this.curve.points.length
          ? html`<p class="banner bad">Points whose checksums differ are void, and left out.</p>`
          : nothing
      }
    </section>`;
  }

  private renderKey(engine: string): TemplateResult {
    return html`<span data-engine=${engine}>
      <svg width="22" height="8" aria-hidden="true"><path class="trace" d="M0 4H22" /></svg>
      ${engineLabel(engine)}
    </span>`;
  }
}
