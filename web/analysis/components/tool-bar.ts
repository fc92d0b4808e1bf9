import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { icon, iconButton, type IconName } from '../../ui/icons.js';
import { sharedStyles } from '../../ui/styles.js';
import { downloadRecord } from '../exports.js';
import { knownDate } from '../values.js';
import { analysisStyles, WorkbenchElement } from './workbench-element.js';

function tool(name: IconName, label: string, onClick: () => void): TemplateResult {
  return html`<button class="quiet" @click=${onClick}>${icon(name)} ${label}</button>`;
}

/** The game's title, the page's commands, and anything that has gone wrong with its files. */
@customElement('pb-tool-bar')
export class ToolBar extends WorkbenchElement {
  static override styles = [
    sharedStyles,
    analysisStyles,
    css`
      .title {
        display: flex;
        flex: 1 1 260px;
        align-items: baseline;
        gap: 10px;
        min-width: 0;
      }
      h1 {
        flex: none;
        max-width: 100%;
        font-size: 19px;
      }
      .row {
        gap: 2px 8px;
      }
      .tools {
        display: flex;
        flex-wrap: wrap;
        justify-content: space-between;
      }
      .tools .quiet:not(.square) {
        padding: 0 9px;
      }
      .banner {
        margin-top: 8px;
        padding-block: 4px;
      }
      @media (width < 640px) {
        .tools {
          flex: 1 1 100%;
        }
        .tools .quiet:not(.square) {
          gap: 4px;
          padding: 0 4px;
          font-size: 13px;
        }
      }
      @media (width < 440px) {
        .tools .quiet:not(.square) .icon {
          display: none;
        }
      }
    `,
  ];

  private renderAlerts(): TemplateResult {
    const { workbench } = this;
    const { problem, dialog } = workbench.screen;
    const { failure } = workbench.desk.store;
    return html`${
      problem && !dialog
        ? html`<div class="banner bad row" role="alert">
            <span class="spacer">${problem}</span>
            ${iconButton('close', 'Dismiss', () => workbench.screen.showProblem(null))}
          </div>`
        : nothing
    }
    ${
      failure
        ? html`<div class="banner warning row" role="alert">
            <span class="spacer">Your work could not be saved in this browser: ${failure}</span>
            <button @click=${() => downloadRecord(workbench)}>
              ${icon('download')} Download it
            </button>
          </div>`
        : nothing
    }`;
  }

  override render(): TemplateResult {
    const { workbench } = this;
    const { game, view, record, title, parts, editor } = workbench;
    const { event, date, result } = view.formats?.summarise(record) ?? {};
    const details = [event !== title && event, knownDate(date), result].filter(Boolean).join(' · ');
    return html`<div class="row">
        <div class="title">
          <h1 class="ellipsis">${title || game.title}</h1>
          <span class="muted ellipsis">${details}</span>
        </div>
        <div class="tools">
          ${tool('plus', 'New', () => workbench.screen.showDialog('new'))}
          ${tool('open', 'Open', () => workbench.screen.showDialog('open'))}
          ${tool('download', 'Export', () => workbench.screen.showDialog('export'))}
          ${tool('share', 'Share', () => workbench.screen.showDialog('share'))}
          ${view.editor ? tool('edit', 'Edit', () => editor.open()) : nothing}
          ${
            parts.settings
              ? iconButton('board', 'Board settings', () => workbench.screen.showDialog('settings'))
              : nothing
          }
          ${iconButton('help', 'Help', () => workbench.screen.showDialog('help'))}
        </div>
      </div>
      ${this.renderAlerts()}`;
  }
}
