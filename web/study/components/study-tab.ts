import { Task } from '@lit/task';
import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { messageOf } from '../../../src/base/errors.js';
import { WorkbenchElement } from '../../analysis/components/workbench-element.js';
import { studyOf, type Study } from '../state/study.js';
import './explorer-panel.js';
import './games-panel.js';
import './practice-panel.js';
import { studyStyles } from './study-element.js';

/** One of the study's tabs, once the store has been read. */
@customElement('pb-study-tab')
export class StudyTab extends WorkbenchElement {
  static override styles = [
    studyStyles,
    css`
      :host {
        display: flex;
        flex-direction: column;
      }
      .whole {
        flex: 1 1 auto;
        min-height: 0;
      }
    `,
  ];

  @property() tab = '';

  private readonly opening = new Task(this, {
    args: () => [this.workbench],
    task: ([workbench]) => studyOf(workbench),
  });

  private renderPanel(study: Study<unknown>): TemplateResult {
    const { workbench, tab } = this;
    if (tab === 'games') {
      return html`<pb-games-panel
        class="whole"
        .workbench=${workbench}
        .study=${study}
      ></pb-games-panel>`;
    }
    if (tab === 'explorer') {
      return html`<pb-explorer-panel
        class="whole"
        .workbench=${workbench}
        .study=${study}
      ></pb-explorer-panel>`;
    }
    return html`<pb-practice-panel .workbench=${workbench} .study=${study}></pb-practice-panel>`;
  }

  override render(): TemplateResult {
    const { value: study, error } = this.opening;
    const failure = error ? messageOf(error) : study?.library.failure;
    return html`${failure && html`<p class="banner bad" role="alert">Cannot read your collections: ${failure}</p>`}
    ${study ? this.renderPanel(study) : html`<p class="empty" ?hidden=${!!error}>Opening your games…</p>`}`;
  }
}
