import { css, html, nothing, svg, type SVGTemplateResult, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import type { Chances } from '../../../src/game/analysis.js';
import { certainChances } from '../../../src/game/chances.js';
import { describeReview, VERDICTS, type MoveReview } from '../../../src/study/review.js';
import { chancesOfFirst, shareOfFirst } from '../values.js';
import { DRAW_COLOUR, labelChances } from './chance-bar.js';
import { analysisStyles, WorkbenchElement } from './workbench-element.js';

/** Per cent of the height that is kept free above and below, so that a mark is never cut. */
const MARGIN = 10;

function heightAt(share: number): number {
  return 100 - MARGIN - share * (100 - 2 * MARGIN);
}

function heightOf({ side, winRate }: MoveReview): number {
  return heightAt(shareOfFirst(side, winRate));
}

/** The first side's. The end of a game has no chances from the engine, and needs none. */
function chancesIn({ side, chances, proven }: MoveReview): Chances | null {
  const known = chances ?? (proven && certainChances(proven));
  return known && chancesOfFirst(side, known);
}

/**
 * The first side's expected result after each move, over the chances of its win, a draw and its
 * loss, if the review has them. A click goes to that move.
 */
@customElement('pb-review-graph')
export class ReviewGraph extends WorkbenchElement {
  static override styles = [
    analysisStyles,
    css`
      [role='slider'] {
        box-sizing: border-box;
        height: 96px;
        padding: 0 14px;
        border: 1px solid var(--border);
        border-radius: var(--radius);
        background: var(--surface);
        cursor: pointer;
        touch-action: pan-y;
        user-select: none;
      }
      svg {
        display: block;
        width: 100%;
        height: 100%;
        overflow: visible;
      }
      path {
        vector-effect: non-scaling-stroke;
      }
      text {
        font-size: 11px;
        dominant-baseline: central;
      }
      .caption {
        min-height: 1lh;
        margin: 2px 0 0;
        color: var(--muted);
        font-size: 12px;
        font-variant-numeric: tabular-nums;
        text-align: center;
      }
      .mark {
        fill: var(--surface);
        font-weight: 800;
        text-anchor: middle;
      }
    `,
  ];

  private get plies(): number {
    return Math.max(1, this.workbench.review.shown.path.length);
  }

  private seek(event: PointerEvent): void {
    if (event.buttons !== 1) return;
    const { left, width } = this.renderRoot.querySelector('svg')!.getBoundingClientRect();
    const share = Math.min(1, Math.max(0, (event.clientX - left) / width));
    const { work, review } = this.workbench;
    work.goTo(review.shown.path.slice(0, Math.round(share * this.plies)));
  }

  private renderMark(review: MoveReview, x: number): SVGTemplateResult | typeof nothing {
    const level = VERDICTS.find(({ verdict }) => verdict === review.verdict);
    if (!level) return nothing;
    const y = `${heightOf(review)}%`;
    return svg`<g class=${level.verdict}>
      <title>${review.move}. ${describeReview(review)}</title>
      <circle cx="${x}%" cy=${y} r="9" fill="currentColor" stroke="var(--surface)" />
      <text class="mark" x="${x}%" y=${y}>${level.judgement}</text>
    </g>`;
  }

  /** The first side's wins rise from the foot, and the second's hang from the top. */
  private renderBands(reviews: readonly MoveReview[]): SVGTemplateResult[] {
    const { first, second } = this.workbench.players;
    const band = (
      fill: string,
      opacity: number,
      from: (of: Chances) => number,
      to: typeof from,
    ) => {
      const edge = (shareOf: typeof from): string[] =>
        [{ ...reviews[0], node: 0 }, ...reviews].map(
          (one) => `${(one.node / this.plies) * 100},${heightAt(shareOf(chancesIn(one)!))}`,
        );
      const outline = [...edge(from), ...edge(to).reverse()].join(' ');
      return svg`<path class="band" d="M${outline} Z" fill=${fill} fill-opacity=${opacity} />`;
    };
    const won = ({ win }: Chances): number => win;
    const unbeaten = ({ loss }: Chances): number => 1 - loss;
    return [
      band(first.colour, 1, () => 0, won),
      band(DRAW_COLOUR, 0.5, won, unbeaten),
      band(second.colour, 1, unbeaten, () => 1),
    ];
  }

  override render(): TemplateResult {
    const { work, players } = this.workbench;
    const { plies } = this;
    const { shown, current: review } = this.workbench.review;
    const { path } = work;
    const reviews = shown.scores;
    const across = (node: number): number => (node / plies) * 100;
    const points = reviews.map((one) => `${across(one.node)},${heightOf(one)}`);
    const curve = `M0,${reviews[0] ? heightOf(reviews[0]) : 50} ${points.join(' ')}`;
    const area = `${curve} V50 H0 Z`;
    const hasBands = reviews.some(({ chances }) => chances) && reviews.every(chancesIn);
    const chances = review ? chancesIn(review) : null;
    const odds = hasBands && chances ? labelChances(players, 'first', chances) : '';
    const leads = svg`<text x="4" y="11" fill="var(--muted)">${players.first.name} leads</text>
      <text x="4" y="83" fill="var(--muted)">${players.second.name} leads</text>`;
    const fork = path.findIndex((index, depth) => index !== shown.path[depth]);
    const ply = fork < 0 ? path.length : fork;
    return html`<div
        role="slider"
        tabindex="0"
        aria-label="Graph of the review"
        aria-valuemax=${plies}
        aria-valuenow=${ply}
        aria-valuetext=${review ? `${review.move}. ${describeReview(review)}` : nothing}
        @pointerdown=${this.seek}
        @pointermove=${this.seek}
      >
        <svg>
          <svg viewBox="0 0 100 100" preserveAspectRatio="none">
            ${hasBands ? this.renderBands(reviews) : svg`<path d=${area} fill="var(--accent)" fill-opacity="0.18" />`}
            <path d="M0,50 H100" stroke="var(--border-strong)" stroke-dasharray="3 3" />
            <path d=${curve} fill="none" stroke="var(--accent)" stroke-width="2" />
            <path d="M${across(ply)},0 V100" stroke="var(--text)" stroke-width="1.5" />
          </svg>
          ${hasBands ? nothing : leads}
          ${reviews.map((one) => this.renderMark(one, across(one.node)))}
        </svg>
      </div>
      ${hasBands ? html`<p class="caption">${odds}</p>` : nothing}`;
  }
}
