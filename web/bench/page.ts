import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { reportToCsv } from '../../bench/csv.js';
import { describeMachine } from '../../bench/format.js';
import { workloadsOn } from '../../bench/own-position.js';
import { parseReport, type Report } from '../../bench/report.js';
import {
  DEFAULT_ROUNDS,
  LEAST_ROUNDS,
  runBenchmark,
  type Plan,
  type Progress,
} from '../../bench/run.js';
import { workloadNamed, WORKLOADS } from '../../bench/workloads.js';
import { messageOf, requireInteger } from '../../src/base/errors.js';
import { MAX_BENCH_ROUNDS } from '../../src/base/limits.js';
import { QueryController } from '../shell/route.js';
import { download } from '../ui/download.js';
import { icon } from '../ui/icons.js';
import { sharedStyles } from '../ui/styles.js';
import './curve.js';
import { thisMachine } from './machine.js';
import { renderOverheads } from './overheads.js';
import './result.js';

export { showcase } from './showcase.js';

/** The form's fields have the names of the command's flags, and stand in the address. */
function planOf(query: URLSearchParams): Plan {
  const only = query.get('only');
  const position = query.get('position')?.trim();
  const chosen = only ? [workloadNamed(only)] : WORKLOADS;
  const rounds = Number(query.get('rounds') ?? DEFAULT_ROUNDS);
  return {
    machine: thisMachine(),
    workloads: position ? workloadsOn(position) : chosen,
    rounds: requireInteger('Rounds', rounds, LEAST_ROUNDS, MAX_BENCH_ROUNDS),
    overheads: !only && !position,
    scaling: query.has('scaling'),
  };
}

@customElement('pb-bench-page')
export default class BenchPage extends LitElement {
  static override styles = [
    sharedStyles,
    css`
      form .row {
        align-items: end;
        gap: 12px;
      }
      .position {
        flex: 1 1 260px;
      }
      [name='rounds'] {
        width: 76px;
      }
      .check {
        min-height: 34px;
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
  @state() private running: AbortController | null = null;
  @state() private progress: Progress | null = null;
  @state() private report: Report | null = null;
  @state() private earlier: Report | null = null;
  @state() private error = '';

  private readonly address = new QueryController(this, (query) => (this.query = query));

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.running?.abort();
  }

  private async run(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const form = new FormData(event.target as HTMLFormElement);
    const fields = Object.fromEntries(form) as Record<string, string>;
    this.address.write(fields);
    this.error = '';
    this.running = new AbortController();
    try {
      this.report = await runBenchmark(planOf(new URLSearchParams(fields)), {
        signal: this.running.signal,
        onProgress: (progress) => {
          this.progress = progress;
          this.report = progress.report;
        },
      });
    } catch (error) {
      this.error = messageOf(error);
    }
    this.running = this.progress = null;
  }

  private async openEarlier(event: Event): Promise<void> {
    const input = event.target as HTMLInputElement;
    const file = input.files?.[0];
    if (!file) return;
    try {
      this.earlier = parseReport(await file.text());
      this.error = '';
    } catch (error) {
      this.error = `${file.name}: ${messageOf(error)}`;
    }
    input.value = '';
  }

  override render(): TemplateResult {
    const { report, earlier, error } = this;
    return html`<div class="page">
      <h1>Benchmark</h1>
      <p class="muted lead">
        Is WebAssembly worth it? Each workload runs on both engines, in fresh workers, warmed up and
        taking turns. The large figure is WASM's speed as a multiple of TypeScript's, beside its 95%
        interval. Close other busy tabs first.
      </p>
      ${this.renderForm()}
      ${error ? html`<p class="banner bad" role="alert">${error}</p>` : nothing}
      ${this.renderActions()}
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

  private renderForm(): TemplateResult {
    const { query, running, progress } = this;
    return html`<form class="card stack" @submit=${this.run}>
      <div class="row">
        <label class="field">
          Workload
          <select name="only">
            <option value="">All, and start-up</option>
            ${WORKLOADS.map(
              ({ name }) => html`<option ?selected=${name === query.get('only')}>${name}</option>`,
            )}
          </select>
        </label>
        <label class="field position">
          Or your own position
          <input
            name="position"
            placeholder="A checkers FEN or a HexWorld link"
            .value=${query.get('position') ?? ''}
          />
        </label>
        <label class="field">
          Rounds
          <input name="rounds" type="number" .value=${query.get('rounds') ?? `${DEFAULT_ROUNDS}`} />
        </label>
        <label class="check">
          <input name="scaling" type="checkbox" .checked=${query.has('scaling')} /> Scaling charts
        </label>
        <button class="primary" ?disabled=${!!running}>${icon('play')} Run</button>
        <button type="button" ?disabled=${!running} @click=${() => running?.abort()}>
          ${icon('stop')} Stop
        </button>
      </div>
      ${
        progress
          ? html`<label class="field">
              Measuring ${progress.label}
              <progress value=${progress.share}></progress>
            </label>`
          : nothing
      }
    </form>`;
  }

  private renderActions(): TemplateResult {
    const { report, earlier } = this;
    const exportAs = (format: string, write: (report: Report) => string): TemplateResult =>
      html`<button
        ?disabled=${!report?.workloads.length || !!this.running}
        @click=${() => download(`plybench-bench.${format.toLowerCase()}`, write(report!))}
      >
        ${icon('download')} ${format}
      </button>`;
    return html`<div class="row">
      <p class="muted small">
        ${describeMachine(thisMachine())}
        ${
          earlier
            ? html`<br />Compared with ${earlier.date.slice(0, 10)}:
                ${describeMachine(earlier.machine)}`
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
          ({ name, description }) =>
            html`<tr>
              <th scope="row">${name}</th>
              <td class="muted">${description}</td>
            </tr>`,
        )}
      </table>
    </section>`;
  }
}
