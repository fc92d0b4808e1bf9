import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { swatch } from '../../analysis/components/workbench-element.js';
import { treeOf } from '../../analysis/state/lines.js';
import { plural } from '../../analysis/values.js';
import { isMistake, MistakeSession } from '../practice/mistakes.js';
import type { Session } from '../practice/session.js';
import { attempt } from '../state/study.js';
import './problems-section.js';
import './repertoires-section.js';
import { showBoard, SIDES, StudyElement, studyStyles } from './study-element.js';
import { pickerStyles, taskPicker } from './task-picker.js';

/** The kinds of practice, or the session that is running. */
@customElement('pb-practice-panel')
export class PracticePanel extends StudyElement {
  static override styles = [studyStyles, pickerStyles];

  private task: string | undefined;

  override updated(): void {
    const { session } = this.study.practice;
    const task = session ? `${session.title} ${session.index}` : undefined;
    if (task && task !== this.task) showBoard();
    this.task = task;
  }

  private renderMistakes(): TemplateResult {
    const { review, players, work, screen } = this.workbench;
    const { scores, nodes } = review.shown;
    if (scores.length === 0 || review.running) {
      return html`<p class="muted small">
          Review a game, and then find better moves where it went wrong. For many games at once, see
          Report in the Games tab.
        </p>
        <div><button @click=${() => screen.showTab('review')}>Go to Review</button></div>`;
    }
    const record = async () => ({ tags: work.contents.tags, root: treeOf(nodes) });
    const buttons = SIDES.map((side) => {
      const mistakes = scores
        .filter((score) => score.side === side && isMistake(score))
        .map((score) => ({ review: score, record }));
      return html`<button
        ?disabled=${mistakes.length === 0}
        @click=${() => this.study.practice.start((stage) => new MistakeSession(stage, mistakes))}
      >
        ${swatch(players[side])} ${players[side].name}: ${plural(mistakes.length, 'mistake')}
      </button>`;
    });
    return html`<div class="row">${buttons}</div>`;
  }

  /** The board's status line reads the prompt out, so this copy of it is silent. */
  private renderSession(session: Session<unknown>): TemplateResult {
    const { title, index, length, caption, prompt } = session;
    const isOver = index >= length;
    const leave = () => attempt('go back', () => this.study.practice.leave());
    return html`<section class="stack">
      <div class="row line">
        <h3 class="spacer ellipsis">${title}</h3>
        <span class="muted small" ?hidden=${isOver}>${index + 1} of ${length}</span>
        <button class=${isOver ? 'primary' : ''} @click=${leave}>
          ${isOver ? 'Done' : 'Leave'}
        </button>
      </div>
      <progress aria-label="Practice" value=${index} max=${length}></progress>
      ${caption ? html`<p class="muted small">${caption}</p>` : nothing}
      <p class="prompt banner ${prompt.tone ?? ''}">${prompt.text}</p>
      <div class="row">
        ${repeat(
          prompt.actions ?? [],
          ({ label }) => label,
          ({ label, run, primary }) =>
            html`<button class=${primary ? 'primary' : ''} @click=${run}>${label}</button>`,
        )}
      </div>
    </section>`;
  }

  override render(): TemplateResult {
    const { workbench, study } = this;
    const { session } = study.practice;
    if (session) return html`${this.renderSession(session)} ${taskPicker(session)}`;
    return html`<section class="stack">
        <h3>Retry my mistakes</h3>
        ${this.renderMistakes()}
      </section>
      <section>
        <pb-problems-section .workbench=${workbench} .study=${study}></pb-problems-section>
      </section>
      <section>
        <pb-repertoires-section .workbench=${workbench} .study=${study}></pb-repertoires-section>
      </section>`;
  }
}
