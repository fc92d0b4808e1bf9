import { css, html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { classMap } from 'lit/directives/class-map.js';
import { styleMap } from 'lit/directives/style-map.js';
import { percent, shareOfFirst } from '../values.js';
import { WorkbenchElement } from './workbench-element.js';

/** Each side's share of the expected result. A proof is hatched. */
@customElement('pb-evaluation-bar')
export class EvaluationBar extends WorkbenchElement {
  static override styles = css`
    :host {
      display: grid;
    }
    [role='meter'] {
      position: relative;
      display: flex;
      overflow: hidden;
      border: 1px solid #8a877e;
      border-radius: 5px;
    }
    .share {
      transition: flex-basis 0.4s;
    }
    .idle {
      opacity: 0.3;
    }
    [role='meter']::after {
      content: '';
      position: absolute;
      inset: 0;
      background: linear-gradient(#e07b39 0 0) center / 2px 100% no-repeat;
    }
    .proven[role='meter']::after {
      background: repeating-linear-gradient(45deg, transparent 0 5px, #8888 5px 8px);
    }
    @media (width >= 900px) {
      [role='meter'] {
        flex-direction: column;
      }
      .first-below {
        flex-direction: column-reverse;
      }
      [role='meter']::after {
        background-size: 100% 2px;
      }
    }
  `;

  /** Kept while the next position's first value is awaited, so that the bar does not jump. */
  private share = 0.5;

  override render(): TemplateResult {
    const { analysis, outcome, toMove, players, screen, view } = this.workbench;
    // The best of some chosen moves says too little about the position.
    const idle = !analysis.shown || analysis.only.length > 0;
    const best = analysis.current?.lines[0];
    if (idle) this.share = 0.5;
    else if (outcome) this.share = outcome.winner ? shareOfFirst(outcome.winner, 1) : 0.5;
    else if (best) this.share = shareOfFirst(toMove, best.winRate);
    const classes = {
      idle,
      proven: !idle && !!(outcome ?? best?.proven),
      'first-below': !view.nearSide || screen.flipped === (view.nearSide === 'second'),
    };
    const share = { flexBasis: percent(this.share), background: players.first.colour };
    return html`<div
      role="meter"
      class=${classMap(classes)}
      style=${styleMap({ background: players.second.colour })}
      aria-label="Expected result for ${players.first.name}"
      aria-valuenow=${Math.round(this.share * 100)}
      aria-hidden=${idle}
    >
      <div class="share" style=${styleMap(share)}></div>
    </div>`;
  }
}
