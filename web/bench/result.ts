import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { styleMap } from 'lit/directives/style-map.js';
import { compareWith } from '../../bench/compare.js';
import {
  describeGains,
  engineLabel,
  formatFactor,
  formatMemory,
  formatTiming,
  whyVoid,
} from '../../bench/format.js';
import type { Report, Timing, WorkloadResult } from '../../bench/report.js';
import { describeCount } from '../../src/study/describe.js';
import { sharedStyles } from '../ui/styles.js';
import { engineColours } from './engine-colours.js';

/** One workload: its ratio, and a bar for each engine's speed. */
@customElement('pb-bench-result')
export class BenchResult extends LitElement {
  static override styles = [
    sharedStyles,
    engineColours,
    css`
      .card {
        display: grid;
        grid-template-columns: 240px 1fr;
        gap: 8px 24px;
      }
      .about {
        gap: 2px;
        align-items: start;
        overflow-wrap: anywhere;
      }
      .factor {
        font-size: 28px;
        font-weight: 650;
        letter-spacing: -0.02em;
      }
      table {
        min-width: 720px;
        table-layout: fixed;
        white-space: nowrap;
      }
      .engine {
        width: 140px;
      }
      .speed {
        width: 26%;
      }
      .bar {
        display: inline-block;
        min-width: 2px;
        height: 12px;
        margin-right: 6px;
        border-radius: 2px;
        background: var(--engine);
        vertical-align: -1px;
      }
      @media (max-width: 900px) {
        .card {
          grid-template-columns: minmax(0, 1fr);
        }
      }
    `,
  ];

  @property({ attribute: false }) result!: WorkloadResult;
  @property({ attribute: false }) other: Report | null = null;

  override render(): TemplateResult {
    const { result, other } = this;
    const gains = describeGains(result);
    return html`<section class="card" aria-label=${result.name}>
      <div class="stack about">
        <h2>${result.name}</h2>
        <p class="muted small">${result.description}</p>
        ${this.renderRatio()}
      </div>
      <div class="stack">
        <div class="scroller" tabindex="0" role="group" aria-label="Times of ${result.name}">
          <table>
            <thead>
              <tr>
                <th class="engine">Engine</th>
                <th class="speed">Speed, ${result.unit} a second</th>
                <th class="number">Median time</th>
                <th class="number">Memory</th>
                <th class="number">Checksum</th>
              </tr>
            </thead>
            <tbody>
              ${Object.entries(result.engines).map((entry) => this.renderEngine(...entry))}
            </tbody>
          </table>
        </div>
        ${gains ? html`<p class="muted small">${gains}</p>` : nothing}
        ${
          other
            ? html`<p class="banner small">The other run: ${compareWith(result, other)}.</p>`
            : nothing
        }
      </div>
    </section>`;
  }

  private renderRatio(): TemplateResult {
    const { ratio } = this.result;
    if (!ratio) return html`<p class="banner bad" role="alert">${whyVoid(this.result)}</p>`;
    return html`<p>
        <span class="factor">${formatFactor(ratio.value)}</span>
        <span class="muted small">${formatFactor(ratio.low)} to ${formatFactor(ratio.high)}</span>
      </p>
      <span class="badge good">✓ Checksums match</span>`;
  }

  private renderEngine(engine: string, timing: Timing): TemplateResult {
    const speeds = Object.values(this.result.engines).map(({ perSecond }) => perSecond ?? 0);
    const speed = timing.perSecond === null ? '–' : describeCount(timing.perSecond);
    const width = `calc((100% - 56px) * ${(timing.perSecond ?? 0) / Math.max(1, ...speeds)})`;
    return html`<tr data-engine=${engine}>
      <th scope="row">${engineLabel(engine)}</th>
      <td><span class="bar" style=${styleMap({ width })}></span>${speed}</td>
      <td class="number">${formatTiming(timing)}</td>
      <td class="number">${formatMemory(timing.memoryBytes)}</td>
      <td class="number">${timing.checksum}</td>
    </tr>`;
  }
}
