import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { reportToCsv } from '../../bench/csv.js';
import { describeMachine, describePartial } from '../../bench/format.js';
import { historyOf } from '../../bench/history.js';
import { planOf } from '../../bench/plan.js';
import { parseReport, type Report, type Settings } from '../../bench/report.js';
import { runBenchmark, type Progress } from '../../bench/run.js';
import { WORKLOADS } from '../../bench/workloads.js';
import { InputError, messageOf } from '../../src/base/errors.js';
import { MAX_PAGE_INPUT_BYTES } from '../../src/base/limits.js';
import { QueryController } from '../shell/route.js';
import { problemBanner } from '../ui/banner.js';
import { valueOf } from '../ui/controls.js';
import { download } from '../ui/download.js';
import { icon } from '../ui/icons.js';
import { sharedStyles } from '../ui/styles.js';
import './curve.js';
import { formStyles, renderForm, settingsOf, type Fields } from './form.js';
import { keepRun, keptRuns } from './kept-runs.js';
import { thisMachine } from './machine.js';
import { renderOverheads } from './overheads.js';
import './result.js';
import { dateOf, describeRun, inOrder, runOptions, type Run } from './run-list.js';

export { showcase } from './showcase.js';

@customElement('pb-bench-page')
export default class BenchPage extends LitElement {
  static override styles = [
    sharedStyles,
    formStyles,
    css`
      .runs {
        align-items: end;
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
  @state() private opened: readonly Run[] = [];
  @state() private shown: Run | null = this.kept.runs[0] ? { report: this.kept.runs[0] } : null;
  @state() private other: Run | null = null;
  @state() private error = '';

  private running: AbortController | null = null;
  private readonly address = new QueryController(this, (query) => (this.query = query));

  private get report(): Report | undefined {
    return this.shown?.report;
  }

  /** The one that is shown may be under way, or one that the browser would not store. */
  private get runs(): Run[] {
    const kept = this.kept.runs.map((report) => ({ report }));
    return inOrder([...(this.shown ? [this.shown] : []), ...kept, ...this.opened]);
  }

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
    this.shown = { report };
    if (report.workloads.length === 0) return;
    if (keepRun(report)) this.kept = keptRuns();
    else this.error = 'The browser does not store this run: export it to keep it.';
  }

  /** An export is compared with the run that is shown, or is shown if none is. */
  private async openExport(file: File): Promise<void> {
    if (file.size > MAX_PAGE_INPUT_BYTES) {
      throw new InputError(`it is past the limit of ${MAX_PAGE_INPUT_BYTES / 2 ** 20} MB`);
    }
    const { decodeText } = await import('../../src/base/decode.js');
    const report = parseReport(decodeText(new Uint8Array(await file.arrayBuffer())).text);
    const run = { report, file: file.name };
    this.opened = [run, ...this.opened];
    if (this.shown) this.other = run;
    else this.shown = run;
  }

  private async openExports(event: Event): Promise<void> {
    const input = event.target as HTMLInputElement;
    const errors: string[] = [];
    for (const file of [...(input.files ?? [])]) {
      await this.openExport(file).catch((error) =>
        errors.push(`Cannot compare with ${file.name}: ${messageOf(error)}`),
      );
    }
    this.error = errors.join('. ');
    input.value = '';
  }

  override render(): TemplateResult {
    const { query, progress, report } = this;
    const other = this.other?.report ?? null;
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
                html`<pb-bench-result .result=${result} .other=${other}></pb-bench-result>`,
            )
          : this.renderWorkloads()
      }
      ${report?.overheads ? renderOverheads(report.overheads) : nothing}
      <div class="curves">
        ${this.renderHistories()}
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

  private renderHistories(): unknown[] {
    const { runs, report } = this;
    const reports = runs.map((run) => run.report);
    return (report?.workloads ?? []).map((result) => {
      const history = historyOf(result, reports);
      if (!history) return nothing;
      const { curve, leftOut } = history;
      return html`<pb-bench-curve
        .curve=${curve}
        .nameOf=${(x: number) => describeRun(runs[x - 1])}
        .remark=${leftOut.length > 0 ? `Left out, as void or other work: run ${leftOut.join(', ')}.` : ''}
      ></pb-bench-curve>`;
    });
  }

  private renderRunChoices(): TemplateResult | typeof nothing {
    const { runs, shown, other } = this;
    if (runs.length === 0) return nothing;
    const chosen = (event: Event): Run | null => runs[Number(valueOf(event))] ?? null;
    return html`<label class="field">
        The run shown
        <select
          ?disabled=${!!this.progress}
          @change=${(event: Event) => (this.shown = chosen(event))}
        >
          ${runOptions(runs, shown)}
        </select>
      </label>
      <label class="field">
        Compared with
        <select @change=${(event: Event) => (this.other = chosen(event))}>
          <option value="-1">No other run</option>
          ${runOptions(runs, other)}
        </select>
      </label>`;
  }

  private renderActions(): TemplateResult {
    const { report } = this;
    const other = this.other?.report;
    const name = report?.partial ? 'plybench-bench-partial' : 'plybench-bench';
    const exportAs = (format: string, write: (report: Report) => string): TemplateResult =>
      html`<button
        ?disabled=${!report?.workloads.length || !!this.progress}
        @click=${() => download(`${name}.${format.toLowerCase()}`, write(report!))}
      >
        ${icon('download')} ${format}
      </button>`;
    return html`<div class="row runs">
        ${this.renderRunChoices()}
        <span class="spacer"></span>
        <label class="button">
          ${icon('open')} Compare with an export
          <input
            class="visually-hidden"
            type="file"
            accept=".json"
            multiple
            @change=${this.openExports}
          />
        </label>
        ${exportAs('JSON', (whole) => JSON.stringify(whole, null, 2))}
        ${exportAs('CSV', reportToCsv)}
      </div>
      <p class="muted small">
        ${describeMachine(report?.machine ?? thisMachine())}
        ${other ? html`<br />The other run, of ${dateOf(other)}: ${describeMachine(other.machine)}` : nothing}
      </p>`;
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
