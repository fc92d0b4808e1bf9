import { SignalWatcher } from '@lit-labs/signals';
import { css, html, LitElement, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { styleMap } from 'lit/directives/style-map.js';
import type { Workbench } from '../state/workbench.js';
import type { SideLook } from '../view.js';

/** A part of the analysis page. It is redrawn when a piece of state that it read has changed. */
export abstract class WorkbenchElement<Position = unknown> extends SignalWatcher(LitElement) {
  @property({ attribute: false }) workbench!: Workbench<Position>;
}

/** A dot in a side's colour, to stand beside its name. */
export function swatch({ colour }: SideLook): TemplateResult {
  return html`<span class="swatch" style=${styleMap({ background: colour })}></span>`;
}

export const analysisStyles = css`
  .swatch {
    display: inline-block;
    flex: none;
    width: 16px;
    height: 16px;
    /* A rim of the board's colour: black would vanish in the dark theme, and white in the light. */
    border: 2px solid #c9a96e;
    border-radius: 50%;
    vertical-align: -3px;
  }
  .panel {
    padding: 14px;
  }
  .empty {
    padding: 24px 20px;
    color: var(--muted);
    text-align: center;
  }
  .inaccuracy {
    color: light-dark(#1f63a8, #7db8f2);
  }
  .mistake {
    color: var(--warning);
  }
  .blunder {
    color: var(--bad);
  }
  button.item {
    justify-content: flex-start;
    width: 100%;
    border-color: transparent;
    font-weight: 400;
    text-align: left;
  }
  button.item[aria-current='true'] {
    background: var(--accent-soft);
  }
  .ellipsis {
    min-width: 0;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  ul.plain {
    padding: 0;
    list-style: none;
  }
`;
