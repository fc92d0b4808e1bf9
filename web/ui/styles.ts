// Styles that components share. Their colours and sizes are the tokens of ../theme.css.
import { css } from 'lit';

/** Text, focus, and the classes `row`, `stack`, `spacer`, `muted`, `small` and `visually-hidden`. */
export const base = css`
  :host {
    display: block;
    min-width: 0;
  }
  *,
  ::before,
  ::after {
    box-sizing: border-box;
  }
  :host([hidden]),
  [hidden] {
    display: none !important;
  }
  h1,
  h2,
  h3,
  p,
  ul,
  ol,
  dl,
  dd,
  figure {
    margin: 0;
  }
  h1 {
    font-size: 24px;
    line-height: 1.25;
    text-wrap: balance;
    letter-spacing: -0.02em;
  }
  h2 {
    font-size: 16px;
    font-weight: 600;
  }
  h3 {
    font-size: 14px;
    font-weight: 600;
  }
  a {
    color: var(--accent);
  }
  code,
  kbd,
  pre {
    font-family: var(--mono);
    font-size: 0.92em;
  }
  kbd {
    padding: 1px 6px;
    border: 1px solid var(--border-strong);
    border-radius: 4px;
    background: var(--sunken);
  }
  :focus-visible {
    outline: 2px solid var(--accent);
    outline-offset: 1px;
  }
  .row {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 8px;
  }
  .stack {
    display: flex;
    flex-direction: column;
    gap: 12px;
    min-width: 0;
  }
  .spacer {
    flex: 1;
  }
  .muted {
    color: var(--muted);
  }
  .small {
    font-size: 12.5px;
  }
  .icon {
    flex: none;
    width: 18px;
    height: 18px;
    fill: none;
    stroke: currentColor;
    stroke-width: 1.8;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .visually-hidden {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: nowrap;
  }
  @media (prefers-reduced-motion: reduce) {
    * {
      animation: none !important;
      transition: none !important;
    }
  }
`;

/** `button` and `a.button`, with `primary`, `quiet`, `square` and `chip`, and `aria-pressed`. */
export const buttons = css`
  button,
  .button {
    display: inline-flex;
    flex: none;
    align-items: center;
    justify-content: center;
    gap: 6px;
    min-height: 34px;
    padding: 0 12px;
    border: 1px solid var(--border-strong);
    border-radius: var(--radius-small);
    background: var(--surface);
    color: inherit;
    font: inherit;
    font-weight: 500;
    text-decoration: none;
    cursor: pointer;
    touch-action: manipulation;
  }
  .quiet {
    border-color: transparent;
    background: none;
  }
  .square {
    width: 34px;
    padding: 0;
  }
  .chip {
    min-height: 28px;
    padding: 0 11px;
    border-color: var(--border);
    border-radius: 14px;
    font-size: 12.5px;
  }
  .chip[aria-pressed='true']::before {
    content: '✓' / '';
  }
  button:where(:enabled:hover),
  .button:where(:hover),
  .quiet:where(:enabled:hover) {
    background: var(--sunken);
  }
  button[aria-pressed='true'] {
    border-color: var(--accent);
    background: var(--accent-soft);
    color: var(--accent);
    font-weight: 600;
  }
  .primary {
    border-color: var(--accent);
    background: var(--accent);
    color: var(--on-accent);
  }
  .primary:hover {
    filter: brightness(1.08);
  }
  button:disabled {
    opacity: 0.45;
    cursor: default;
  }
`;

/** Inputs; `label.field` (in a grid of `fields`) has its text above, and `label.check` beside. */
export const fields = css`
  input,
  select,
  textarea {
    max-width: 100%;
    color: var(--text);
    font: inherit;
    accent-color: var(--accent);
  }
  :where(input:not([type='checkbox'], [type='radio'], [type='range']), select, textarea) {
    min-width: 0;
    min-height: 34px;
    padding: 5px 9px;
    border: 1px solid var(--border-strong);
    border-radius: var(--radius-small);
    background: var(--surface);
  }
  textarea {
    resize: vertical;
  }
  ::placeholder {
    color: var(--muted);
  }
  [aria-invalid='true'] {
    border-color: var(--bad);
  }
  fieldset {
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }
  .field {
    display: flex;
    flex-direction: column;
    gap: 3px;
    min-width: 0;
    color: var(--muted);
    font-size: 12.5px;
  }
  .field > * {
    font-size: 14px;
  }
  .fields {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(100px, 1fr));
    gap: 10px;
  }
  .check {
    display: inline-flex;
    align-items: center;
    gap: 7px;
    min-height: 28px;
    cursor: pointer;
  }
  .check input {
    flex: none;
    width: 16px;
    height: 16px;
    margin: 0;
  }
  progress {
    width: 100%;
    height: 6px;
    overflow: hidden;
    border: 0;
    border-radius: 3px;
    background: var(--border);
    appearance: none;
  }
  progress::-webkit-progress-bar {
    background: none;
  }
  progress::-webkit-progress-value {
    background: var(--accent);
  }
  progress::-moz-progress-bar {
    background: var(--accent);
  }
`;

/** `page` (a centred column) and `card`; `badge` and `banner`, with `good`, `warning` or `bad`. */
export const cards = css`
  .page {
    display: flex;
    flex-direction: column;
    gap: var(--gap);
    max-width: 1180px;
    margin: 0 auto;
    padding: 24px var(--gap) 48px;
  }
  .card {
    min-width: 0;
    padding: var(--gap);
    border: 1px solid var(--border);
    border-radius: var(--radius);
    background: var(--surface);
    box-shadow: var(--shadow);
  }
  .badge,
  .banner {
    border-radius: var(--radius-small);
    background: var(--sunken);
  }
  .badge {
    display: inline-block;
    padding: 1px 7px;
    font-size: 12.5px;
    font-weight: 600;
    white-space: nowrap;
  }
  .banner {
    padding: 8px 12px;
    overflow-wrap: anywhere;
  }
  :is(.badge, .banner).good {
    background: var(--good-soft);
    color: var(--good);
  }
  :is(.badge, .banner).warning {
    background: var(--warning-soft);
    color: var(--warning);
  }
  :is(.badge, .banner).bad {
    background: var(--bad-soft);
    color: var(--bad);
  }
`;

/** `table`, with `number` cells; a wide one goes in a `scroller` that can take the focus. */
export const tables = css`
  .scroller {
    position: relative;
    overflow: auto;
  }
  table {
    width: 100%;
    border-collapse: collapse;
    font-variant-numeric: tabular-nums;
  }
  th,
  td {
    padding: 6px 10px;
    border-bottom: 1px solid var(--border);
    text-align: left;
  }
  thead th {
    color: var(--muted);
    font-size: 12.5px;
    font-weight: 500;
  }
  tbody th {
    font-weight: 500;
  }
  tbody tr:last-child > * {
    border-bottom: 0;
  }
  .number {
    text-align: right;
  }
`;

export const sharedStyles = [base, buttons, fields, cards, tables];
