import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { reportToCsv } from '../../bench/csv.js';
import { describeMachine, describePartial } from '../../bench/format.js';
import { planOf } from '../../bench/plan.js';
import { parseReport, type Report, type Settings } from '../../bench/report.js';
import { runBenchmark, type Progress } from '../../bench/run.js';
import { WORKLOADS } from '../../bench/workloads.js';
import { InputError, messageOf } from '../../src/base/errors.js';
import { MAX_PAGE_INPUT_BYTES } from '../../src/base/limits.js';
import { QueryController } from '../shell/route.js';
import { problemBanner } from '../ui/banner.js';
import { download } from '../ui/download.js';
import { icon } from '../ui/icons.js';
import { sharedStyles } from '../ui/styles.js';
import './curve.js';
import { formStyles, renderForm, settingsOf, type Fields } from './form.js';
import { keepRun, keptRuns } from './kept-runs.js';
import { thisMachine } from './machine.js';
import { renderOverheads } from './overheads.js';
import './result.js';

export { showcase } from './showcase.js';

function dateOf({ date }: Report): string {
  return new Date(date).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'medium' });
}

@customElement('pb-bench-page')
export default class BenchPage extends LitElement {
  static override styles = [
    sharedStyles,
    formStyles,
    css`
      select {
        max-width: 100%;
      }
      .banner .spacer {
        flex-basis: 240px;
      }
      .lead {
        max-width: 78ch;
      }
      .scroller td,
      th {
        white-space: nowrap;
      }
      .button:focus-within {
        outline: 2px solid var(--accent);
      }
      .curves {
        display: grid;
        grid-template-columns: repeat(auto-fill, minmax(min(320px, 100%), 1fr));
        gap: var(--gap);
      }
    `,
  ];

  @state() private query = new URLSearchParams();
  @state() private progress: Progress | null = null;
  @state() private kept = keptRuns();
  @state() private report: Report | null = this.kept.runs[0] ?? null;
  @state() private earlier: Report | null = null;
  @state() private error = '';

  private running: AbortController | null = null;
  private readonly address = new QueryController(this, (query) => (this.query = query));

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.stop();
  }

  private readonly stop = (): void => this.running?.abort();

  private readonly start = (fields: Fields): void => {
    this.address.write(fields);
    try {
      void this.run(settingsOf(fields));
    } catch (error) {
      this.error = messageOf(error);
    }
  };

  private async run(settings: Settings, from?: Report): Promise<void> {
    this.error = '';
    this.running = new AbortController();
    const { signal } = this.running;
    const onProgress = (progress: Progress): void => {
      this.progress = progress;
      this.record(progress.report);
    };
    try {
      this.record(
        await runBenchmark(planOf(settings, thisMachine()), { from, signal, onProgress }),
      );
    } catch (error) {
      this.error = messageOf(error);
    }
    this.running = this.progress = null;
  }

  /** Each step is kept as it ends, so that a closed tab costs no more than the step under way. */
  private record(report: Report): void {
    if (report === this.report) return;
    this.report = report;
    if (report.workloads.length === 0) return;
    if (keepRun(report)) this.kept = keptRuns();
    else this.error = 'The browser does not store this run: export it to keep it.';
  }

  private async openEarlier(event: Event): Promise<void> {
    const input = event.target as HTMLInputElement;
    const file = input.files?.[0];
    if (!file) return;
    try {
      if (file.size > MAX_PAGE_INPUT_BYTES) {
        throw new InputError(`it is past the limit of ${MAX_PAGE_INPUT_BYTES / 2 ** 20} MB`);
      }
      const { decodeText } = await import('../../src/base/decode.js');
      this.earlier = parseReport(decodeText(new Uint8Array(await file.arrayBuffer())).text);
      this.error = '';
    } catch (error) {
      this.error = `Cannot compare with ${file.name}: ${messageOf(error)}`;
    }
    input.value = '';
  }

  override render(): TemplateResult {
    const { query, progress, report, earlier } = this;
    return html`<div class="page">
      <h1>Benchmark</h1>
      <p class="muted lead">
        Is WebAssembly worth it? Each workload runs on both engines, in fresh workers, warmed up and
        taking turns. The large figure is WASM's speed as a multiple of TypeScript's, beside its 95%
        interval. Close other busy tabs first.
      </p>
      ${renderForm({ query, progress, run: this.start, stop: this.stop })}
      ${[...this.kept.problems, this.error].map(problemBanner)} ${this.renderActions()}
      ${this.renderPartial()}
      ${
        report
          ? report.workloads.map(
              (result) =>
                html`<pb-bench-result .result=${result} .earlier=${earlier}></pb-bench-result>`,
            )
          : this.renderWorkloads()
      }
      ${report?.overheads ? renderOverheads(report.overheads) : nothing}
      <div class="curves">
        ${report?.scaling?.map((curve) => html`<pb-bench-curve .curve=${curve}></pb-bench-curve>`)}
      </div>
    </div>`;
  }

  private renderPartial(): TemplateResult | typeof nothing {
    const { report, progress } = this;
    if (!report?.partial || progress) return nothing;
    const { settings } = report.partial;
    return html`<div class="banner warning row" role="status">
      <span class="spacer">${describePartial(report)}</span>
      <button @click=${() => this.run(settings, report)}>${icon('play')} Go on</button>
    </div>`;
  }

  private renderKeptRuns(): TemplateResult | typeof nothing {
    const { report, kept } = this;
    const isKept = kept.runs.some(({ date }) => date === report?.date);
    const runs = report && !isKept ? [report, ...kept.runs] : kept.runs;
    if (runs.length === 0) return nothing;
    const choose = (event: Event): void => {
      this.report = runs[(event.target as HTMLSelectElement).selectedIndex];
    };
    const option = (run: Report): TemplateResult =>
      html`<option .selected=${live(run.date === report?.date)}>
        ${dateOf(run)}${run.partial ? ', partial' : ''}
      </option>`;
    return html`<select aria-label="The run shown" ?disabled=${!!this.progress} @change=${choose}>
      ${runs.map(option)}
    </select>`;
  }

  private renderActions(): TemplateResult {
    const { report, earlier } = this;
    const name = report?.partial ? 'plybench-bench-partial' : 'plybench-bench';
    const exportAs = (format: string, write: (report: Report) => string): TemplateResult =>
      html`<button
        ?disabled=${!report?.workloads.length || !!this.progress}
        @click=${() => download(`${name}.${format.toLowerCase()}`, write(report!))}
      >
        ${icon('download')} ${format}
      </button>`;
    return html`<div class="row">
      ${this.renderKeptRuns()}
      <p class="muted small">
        ${describeMachine(report?.machine ?? thisMachine())}
        ${
          earlier
            ? html`<br />Compared with ${dateOf(earlier)}: ${describeMachine(earlier.machine)}`
            : nothing
        }
      </p>
      <span class="spacer"></span>
      <label class="button">
        ${icon('open')} Compare with an export
        <input class="visually-hidden" type="file" accept=".json" @change=${this.openEarlier} />
      </label>
      ${exportAs('JSON', (whole) => JSON.stringify(whole, null, 2))} ${exportAs('CSV', reportToCsv)}
    </div>`;
  }

  private renderWorkloads(): TemplateResult {
    return html`<section class="card stack">
      <h2>The workloads</h2>
      <table>
        ${WORKLOADS.map(
          ({ name, describe }) =>
            html`<tr>
              <th scope="row">${name}</th>
              <td class="muted">${describe()}</td>
            </tr>`,
        )}
      </table>
    </section>`;
  }
}
