// What to measure. The fields have the names of the command's flags, and stand in the address.
import { css, html, nothing, type TemplateResult } from 'lit';
import { DEFAULT_ROUNDS } from '../../bench/plan.js';
import { PRESETS } from '../../bench/presets.js';
import type { Settings } from '../../bench/report.js';
import type { Progress } from '../../bench/run.js';
import { WORKLOADS } from '../../bench/workloads.js';
import { icon } from '../ui/icons.js';
import { linkedPosition } from './linked-position.js';

export const formStyles = css`
  form .row {
    align-items: end;
    gap: 12px;
  }
  .field,
  select {
    max-width: 100%;
  }
  .position {
    flex: 1 1 170px;
  }
  [name='rounds'] {
    width: 76px;
  }
  .check {
    min-height: 34px;
  }
`;

export type Fields = Readonly<Record<string, string>>;

/** A position takes the place of the chosen workload. */
export function settingsOf(fields: Fields): Settings {
  const position = linkedPosition(fields.position.trim());
  const subject = position ? { position } : { only: fields.only || undefined };
  return { ...subject, rounds: Number(fields.rounds), scaling: 'scaling' in fields };
}

interface Form {
  readonly query: URLSearchParams;
  /** `null` while nothing runs. */
  readonly progress: Progress | null;
  run(fields: Fields): void;
  stop(): void;
}

/** The list of presets only fills the field of the position, and shows what that holds. */
function fillPosition(event: Event): void {
  const { form, value } = event.target as HTMLSelectElement;
  form!.querySelector<HTMLInputElement>('[name=position]')!.value = value;
}

function followPosition(event: Event): void {
  const { form, value } = event.target as HTMLInputElement;
  const isPreset = PRESETS.some(({ position }) => position === value);
  form!.querySelector<HTMLSelectElement>('#preset')!.value = isPreset ? value : '';
}

export function renderForm({ query, progress, run, stop }: Form): TemplateResult {
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    run(Object.fromEntries(new FormData(event.target as HTMLFormElement)) as Fields);
  };
  return html`<form class="card stack" @submit=${submit}>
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
      <label class="field">
        Or a standard position
        <select id="preset" @change=${fillPosition}>
          <option value="">None</option>
          ${PRESETS.map(
            ({ title, position }) =>
              html`<option value=${position} ?selected=${position === query.get('position')}>
                ${title}
              </option>`,
          )}
        </select>
      </label>
      <label class="field position">
        Or your own position
        <input
          name="position"
          @input=${followPosition}
          placeholder="A checkers FEN, or a link to a game here or on HexWorld"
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
      <button class="primary" ?disabled=${!!progress}>${icon('play')} Run</button>
      <button type="button" ?disabled=${!progress} @click=${stop}>${icon('stop')} Stop</button>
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
