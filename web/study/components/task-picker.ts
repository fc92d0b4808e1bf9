import { css, html, nothing, type TemplateResult } from 'lit';
import type { Session } from '../practice/session.js';
import { choice } from './study-element.js';

const TASKS_A_PAGE = 30;

export const pickerStyles = css`
  .tasks {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(42px, 1fr));
    gap: 4px;
  }
  .tasks select {
    grid-column: 1 / -1;
    justify-self: start;
  }
  .tasks button {
    padding: 0;
    border-color: var(--border);
    font-size: 12.5px;
    font-variant-numeric: tabular-nums;
  }
  .tasks .done {
    gap: 1px;
    background: var(--good-soft);
    color: var(--good);
  }
  .tasks .done::after {
    content: '✓' / 'solved';
  }
  .tasks [aria-current='true'] {
    border: 2px solid var(--accent);
    font-weight: 700;
  }
`;

/** The tasks around the current one by their numbers, to go to any of them. */
export function taskPicker(session: Session<unknown>): TemplateResult | typeof nothing {
  const { index, length, isDone } = session;
  if (!isDone || length < 2) return nothing;
  const endOf = (start: number): number => Math.min(start + TASKS_A_PAGE, length);
  const pages = Array.from({ length: Math.ceil(length / TASKS_A_PAGE) }, (_, page) => {
    const start = page * TASKS_A_PAGE;
    return [String(start), `${start + 1}–${endOf(start)}`] as const;
  });
  const start = Math.floor(Math.min(index, length - 1) / TASKS_A_PAGE) * TASKS_A_PAGE;
  const tasks = Array.from({ length: endOf(start) - start }, (_, at) => start + at);
  return html`<section class="stack">
    <div class="tasks" role="group" aria-label="Go to a task">
      ${pages.length > 1 ? choice('Tasks', pages, String(start), (to) => session.goTo(+to)) : nothing}
      ${tasks.map(
        (task) =>
          html`<button
            class=${isDone(task) ? 'done' : ''}
            aria-current=${task === index}
            @click=${() => session.goTo(task)}
          >
            ${task + 1}
          </button>`,
      )}
    </div>
  </section>`;
}
