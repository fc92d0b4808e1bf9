// Form controls bound to a `Preferences`.
import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Choices, Chosen, Preferences } from './preferences.js';

/** The text of the control that an event came from. */
export function valueOf(event: Event): string {
  return (event.target as HTMLInputElement).value;
}

export function selectField<Of extends Choices, Name extends keyof Of & string>(
  label: string,
  preferences: Preferences<Of>,
  name: Name,
  describe: (choice: Of[Name][number]) => string = String,
): TemplateResult {
  const choices = preferences.choices[name].toSorted((a, b) => Number(a) - Number(b) || 0);
  const choose = (event: Event): void => {
    const { selectedIndex } = event.target as HTMLSelectElement;
    preferences.set({ [name]: choices[selectedIndex] } as Partial<Chosen<Of>>);
  };
  const options = choices.map(
    (choice) =>
      html`<option value=${String(choice)} .selected=${choice === preferences.values[name]}>
        ${describe(choice)}
      </option>`,
  );
  return html`<label class="field">
    ${label}
    <select ?disabled=${choices.length < 2} @change=${choose}>
      ${options}
    </select>
  </label>`;
}

function toggle<Of extends Choices>(preferences: Preferences<Of>, name: keyof Of): void {
  preferences.set({ [name]: !preferences.values[name] } as Partial<Chosen<Of>>);
}

export function checkField<Of extends Choices>(
  label: string,
  preferences: Preferences<Of>,
  name: keyof Of,
): TemplateResult {
  return html`<label class="check">
    <input
      type="checkbox"
      .checked=${live(!!preferences.values[name])}
      @change=${() => toggle(preferences, name)}
    />
    ${label}
  </label>`;
}

/** A button that stays pressed. */
export function toggleChip<Of extends Choices>(
  label: string,
  preferences: Preferences<Of>,
  name: keyof Of,
): TemplateResult {
  return html`<button
    class="chip"
    aria-pressed=${!!preferences.values[name]}
    @click=${() => toggle(preferences, name)}
  >
    ${label}
  </button>`;
}
