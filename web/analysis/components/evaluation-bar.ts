import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { classMap } from 'lit/directives/class-map.js';
import { styleMap } from 'lit/directives/style-map.js';
import { percent, shareOfFirst } from '../values.js';
import { DRAW_COLOUR, labelChances } from './chance-bar.js';
import { WorkbenchElement } from './workbench-element.js';

/** Each side's share of the expected result, with the draws apart where they are known. A proof is hatched. */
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
  private drawn = 0;

  private show(share: number, drawn = 0): void {
    this.share = share;
    this.drawn = drawn;
  }

  override render(): TemplateResult {
    const { analysis, outcome, toMove, players, screen, view } = this.workbench;
    // The best of some chosen moves says too little about the position.
    const idle = !analysis.shown || analysis.only.length > 0;
    const best = analysis.current?.lines[0];
    const chances = idle || outcome ? undefined : best?.chances;
    if (idle) this.show(0.5);
    else if (outcome?.winner) this.show(shareOfFirst(outcome.winner, 1));
    else if (outcome) this.show(0.5, view.givesChances ? 1 : 0);
    else if (best) this.show(shareOfFirst(toMove, best.winRate), chances?.draw);
    const words = chances ? labelChances(players, toMove, chances) : nothing;
    const classes = {
      idle,
      proven: !idle && !!(outcome ?? best?.proven),
      'first-below': !view.nearSide || screen.flipped === (view.nearSide === 'second'),
    };
    const won = {
      flexBasis: percent(this.share - this.drawn / 2),
      background: players.first.colour,
    };
    const drawn = { flexBasis: percent(this.drawn), background: DRAW_COLOUR };
    return html`<div
      role="meter"
      class=${classMap(classes)}
      style=${styleMap({ background: players.second.colour })}
      aria-label="Expected result for ${players.first.name}"
      aria-valuenow=${Math.round(this.share * 100)}
      aria-valuetext=${words}
      title=${words}
      aria-hidden=${idle}
    >
      <div class="share" style=${styleMap(won)}></div>
      <div class="share" style=${styleMap(drawn)}></div>
    </div>`;
  }
}
