import { Task } from '@lit/task';
import { css, html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { messageOf } from '../../../src/base/errors.js';
import { sharedStyles } from '../../ui/styles.js';
import type { Panel } from '../view.js';
import './moves-panel.js';
import './play-panel.js';
import './review-panel.js';
import { WorkbenchElement } from './workbench-element.js';

const STEPS: Partial<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };

const STUDY_TABS = { practice: 'Practice', games: 'Games', explorer: 'Explorer' };

const loadStudy = (): Promise<unknown> => import('../../study/components/study-tab.js');

/** The panels beside the board: those of every game, those of a game with records, and its own. */
@customElement('pb-side-tabs')
export class SideTabs extends WorkbenchElement {
  static override styles = [
    sharedStyles,
    css`
      :host {
        display: flex;
        flex-direction: column;
      }
      [role='tablist'] {
        display: flex;
        flex: none;
        flex-wrap: wrap;
        box-shadow: inset 0 -1px var(--border);
      }
      [role='tab'] {
        /* Up to five to a row. */
        flex: 1 0 17%;
        min-height: 34px;
        padding: 0 5px;
        border: 0;
        border-radius: 0;
        background: none;
        color: var(--muted);
        font-size: 13.5px;
        outline-offset: -3px;
      }
      [role='tab']:hover,
      [aria-selected='true'] {
        color: var(--text);
      }
      [aria-selected='true'] {
        box-shadow: inset 0 -2px var(--accent);
      }
      [role='tabpanel'] {
        position: relative;
        overflow-y: auto;
        scrollbar-width: thin;
        outline-offset: -2px;
      }
      pb-moves-panel {
        height: 400px;
      }
      pb-study-tab:not([tab='practice']) {
        height: 540px;
      }
      @media (width >= 900px) {
        [role='tabpanel'] {
          flex: 1 1 0;
        }
        pb-moves-panel,
        pb-study-tab:not([tab='practice']) {
          height: 100%;
        }
      }
    `,
  ];

  private readonly loading = new Task(this, {
    args: () => [this.shown.load],
    task: ([load]) => load?.(),
  });

  private get shown(): Panel {
    const { panels } = this;
    return panels.find(({ id }) => id === this.workbench.screen.tab) ?? panels[0];
  }

  private get panels(): Panel[] {
    const { workbench } = this;
    const moves = () => html`<pb-moves-panel .workbench=${workbench}></pb-moves-panel>`;
    const review = () => html`<pb-review-panel .workbench=${workbench}></pb-review-panel>`;
    const play = () => html`<pb-play-panel .workbench=${workbench}></pb-play-panel>`;
    const study = Object.entries(STUDY_TABS).map(([id, title]) => ({
      id,
      title,
      load: loadStudy,
      render: () => html`<pb-study-tab tab=${id} .workbench=${workbench}></pb-study-tab>`,
    }));
    return [
      { id: 'moves', title: 'Moves', render: moves },
      { id: 'review', title: 'Review', render: review },
      { id: 'play', title: 'Play', render: play },
      ...(workbench.view.formats ? study : []),
      ...(workbench.parts.panels ?? []),
    ];
  }

  private stepByKey(event: KeyboardEvent): void {
    const step = STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    const tabs = [...this.renderRoot.querySelectorAll<HTMLElement>('[role=tab]')];
    const next = tabs.at((tabs.indexOf(event.target as HTMLElement) + step) % tabs.length);
    next?.click();
    next?.focus();
  }

  override render(): TemplateResult {
    const { panels, shown, workbench } = this;
    const contents = !shown.load
      ? shown.render()
      : this.loading.render({
          complete: () => shown.render(),
          error: (error) =>
            html`<p class="banner bad">It could not be loaded: ${messageOf(error)}</p>`,
        });
    const tabs = panels.map(
      ({ id, title }) =>
        html`<button
          role="tab"
          id=${id}
          aria-selected=${id === shown.id}
          tabindex=${id === shown.id ? 0 : -1}
          @click=${() => workbench.screen.showTab(id)}
        >
          ${title}
        </button>`,
    );
    return html`<div role="tablist" @keydown=${this.stepByKey}>${tabs}</div>
      <div role="tabpanel" tabindex="0" aria-labelledby=${shown.id}>${contents}</div>`;
  }
}
