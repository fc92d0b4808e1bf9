// Small pieces and styles that the inspector's components share.
import { css, html, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { live } from 'lit/directives/live.js';
import { messageOf } from '../../../src/base/errors.js';
import { sharedStyles } from '../../ui/styles.js';

export const ringsStyles = [
  sharedStyles,
  css`
    .choices {
      display: flex;
      flex-wrap: wrap;
      gap: 2px;
      padding: 2px;
      border-radius: 8px;
      background: var(--sunken);
    }
    .choices button {
      flex: 1 0 auto;
      min-height: 30px;
      padding: 0 10px;
      border-color: transparent;
      background: none;
      color: var(--muted);
    }
    .choices button:hover {
      color: var(--text);
    }
    .choices button[aria-pressed='true'] {
      border-color: var(--border-strong);
      background: var(--surface);
      color: var(--text);
      font-weight: 500;
    }
    .thirds {
      display: grid;
      grid-template-columns: repeat(3, 1fr);
      gap: 8px;
    }
    .thirds input {
      width: 100%;
    }
    .swatch {
      display: inline-block;
      flex: none;
      width: 12px;
      height: 12px;
      border-radius: 3px;
      box-shadow: 0 0 0 1px rgb(128 128 128 / 0.45);
      vertical-align: -1px;
    }
    th .swatch {
      margin-right: 4px;
    }
    .bar {
      min-width: 2px;
      height: 10px;
      border-radius: 2px;
      box-shadow: 0 0 0 1px rgb(128 128 128 / 0.45);
    }
    th,
    td {
      padding: 5px 6px;
    }
    summary {
      cursor: pointer;
    }
  `,
];

export function count(value: number): string {
  return value.toLocaleString('en');
}

export function percent(part: number, whole: number): string {
  return `${((100 * part) / whole).toFixed(1)}%`;
}

export function swatch(colour: string): TemplateResult {
  return html`<span class="swatch" style="background: ${colour}"></span>`;
}

/** A row of buttons of which one is pressed. */
export function choices<Value>(
  label: string,
  options: readonly (readonly [Value, string])[],
  chosen: Value,
  choose: (value: Value) => void,
): TemplateResult {
  return html`<div class="choices" role="group" aria-label=${label}>
    ${options.map(
      ([value, title]) =>
        html`<button type="button" aria-pressed=${value === chosen} @click=${() => choose(value)}>
          ${title}
        </button>`,
    )}
  </div>`;
}

/** A text field for each pile. What a person has typed stays until `texts` change. */
export function pileFields(
  label: (pile: number) => string,
  texts: readonly string[],
  onChange: (texts: [string, string, string]) => void,
  inputMode: 'numeric' | 'text' = 'numeric',
): TemplateResult {
  const report = (event: Event): void => {
    const [a, b, c] = (event.currentTarget as Element).querySelectorAll('input');
    onChange([a.value, b.value, c.value]);
  };
  return html`<div class="thirds" @change=${report}>
    ${texts.map(
      (text, pile) =>
        html`<label class="field"
          >${label(pile)}<input
            inputmode=${inputMode}
            autocomplete="off"
            .value=${guard([texts.join('/')], () => live(text))}
        /></label>`,
    )}
  </div>`;
}

/** Runs what reads a person's input, and gives the message of its refusal, or nothing. */
export function problemWith(attempt: () => void): string {
  try {
    attempt();
    return '';
  } catch (error) {
    return messageOf(error);
  }
}

const DIGITS_SHOWN = 12;

/** A pile in little room: `1234…6789` for one of many digits. */
export function shortPile(rings: bigint): string {
  const digits = String(rings);
  return digits.length > DIGITS_SHOWN ? `${digits.slice(0, 4)}…${digits.slice(-4)}` : digits;
}
