import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { EngineKind } from '../../../src/game/engine.js';
import { messageOf } from '../../../src/base/errors.js';
import { createControl } from '../../../src/runtime/task-control.js';
import { runContest } from '../../../src/games/rings/protocol/contest.js';
import type { Box, MoveTable } from '../../../src/games/rings/tables/table.js';
import { createEngine } from '../../../src/worker/client.js';
import { problemBanner } from '../../ui/banner.js';
import { valueOf } from '../../ui/controls.js';
import { download } from '../../ui/download.js';
import { icon } from '../../ui/icons.js';
import { ringsStyles } from './parts.js';

const EXAMPLE = '2 3 4\n100 100 100\n10000000000000000 7 2\n-1 0 0\n0 1 2\n0 0 0\n';
/** Debug mode can print hundreds of megabytes, which only a download can hold. */
const BYTES_SHOWN = 200_000;

interface Answers {
  readonly input: string;
  readonly output: Blob;
  readonly shown: string;
  /** Why the output is not complete, or nothing. */
  readonly problem: string;
  /** Where the input goes on after its `0 0 0`. */
  readonly unreadLine: number | null;
}

/** The contest protocol: paste its input, and get its output. */
@customElement('pb-rings-contest')
export class ContestCard extends LitElement {
  static override styles = [
    ringsStyles,
    css`
      .card {
        height: 100%;
      }
      .texts {
        display: grid;
        flex: 1;
        grid-template-columns: repeat(auto-fit, minmax(200px, 1fr));
        gap: 8px;
      }
      .field textarea {
        flex: 1;
        font: 12.5px/1.5 var(--mono);
        white-space: pre;
      }
      .field textarea[readonly] {
        background: var(--sunken);
      }
    `,
  ];

  @property() engine: EngineKind = 'wasm';

  @state() private input = EXAMPLE;
  @state() private answers: Answers | null = null;
  @state() private isRunning = false;

  /** The event comes before the text does. The example gives way: it would end the input. */
  private onPaste(event: Event): void {
    if (this.input === EXAMPLE) (event.target as HTMLTextAreaElement).select();
    setTimeout(() => this.isRunning || this.run());
  }

  private async run(): Promise<void> {
    const { input } = this;
    const client = createEngine('rings', { engine: this.engine });
    // Only a stop leaves a task without its table, and nothing stops this one.
    const fill = async (box: Box): Promise<MoveTable> => (await client.run('moveTable', { box }))!;
    const parts: Blob[] = [];
    const control = createControl({
      sliced: true,
      isStopped: () => !this.isConnected || !this.isRunning,
    });
    this.isRunning = true;
    let problem = '';
    let unreadLine: number | null = null;
    try {
      for await (const chunk of runContest([input], fill, (line) => (unreadLine = line))) {
        parts.push(new Blob([chunk]));
        if (control.interrupted() && !(await control.resume()))
          throw new Error('it was stopped before the end');
      }
    } catch (error) {
      problem = messageOf(error);
    }
    client.close();
    const output = new Blob(parts, { type: 'text/plain' });
    const shown = await output.slice(0, BYTES_SHOWN).text();
    this.answers = { input, output, shown, problem, unreadLine };
    this.isRunning = false;
  }

  override render(): TemplateResult {
    const { input, answers, isRunning } = this;
    const {
      output,
      shown = '',
      problem = '',
      unreadLine,
    }: Partial<Answers> = answers?.input === input ? answers : {};
    const fileName = problem ? 'rings-partial.out' : 'rings.out';
    const isCut = output && output.size > BYTES_SHOWN;
    return html`<section class="card stack" aria-labelledby="contest">
      <h2 id="contest">The contest protocol</h2>
      <p class="muted small">
        Triples of any size under the standard rules, until 0&nbsp;0&nbsp;0. A negative number
        toggles debug mode, which prints the move table.
      </p>
      <div class="texts">
        <label class="field"
          >Input<textarea
            rows="7"
            spellcheck="false"
            @paste=${this.onPaste}
            @input=${(event: Event) => (this.input = valueOf(event))}
            .value=${EXAMPLE}
          ></textarea>
        </label>
        <label class="field">Output<textarea rows="7" readonly .value=${shown}></textarea></label>
      </div>
      ${problemBanner(problem)}
      ${unreadLine ? html`<p class="banner warning" role="status">0&nbsp;0&nbsp;0 ends the input: what follows it, from line ${unreadLine}, was not read.</p>` : nothing}
      <div class="row">
        <button class="primary" @click=${() => (isRunning ? (this.isRunning = false) : this.run())}>
          ${isRunning ? 'Stop' : 'Run'}
        </button>
        <button ?disabled=${!output} @click=${() => output && download(fileName, output)}>
          ${icon('download')} Output
        </button>
        ${isCut ? html`<span class="muted small">Only the start is shown. The download has it all.</span>` : nothing}
      </div>
    </section>`;
  }
}
