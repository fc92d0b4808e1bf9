import { css, html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { Line } from '../../../src/game/analysis.js';
import { describeProof } from '../../../src/study/describe.js';
import { opponentOf, playMoves, type Move } from '../../../src/game/game.js';
import type { Findings } from '../../../src/games/rings/engine/analysis.js';
import { optionsOf, rings, type Option } from '../../../src/games/rings/rules/game.js';
import { parsePile, type RingsPosition } from '../../../src/games/rings/rules/position.js';
import { describeMove, mapTriple, type RingsMove } from '../../../src/games/rings/rules/rules.js';
import type { Table } from '../../../src/games/rings/tables/table.js';
import { problemBanner } from '../../ui/banner.js';
import { icon } from '../../ui/icons.js';
import { Analyst } from './analyst.js';
import { moveColour } from './colouring.js';
import { pileFields, problemWith, ringsStyles, swatch } from './parts.js';
import { drawPiles, pilesStyles } from './piles.js';
import { changeView, PILE_LETTERS, select, selectedPosition, type View } from './view.js';

/** A long line is shown this many moves at a time. */
const MOVES_A_PAGE = 300;

/** The selected position: who wins, every move with its result, and the best line. */
@customElement('pb-rings-position')
export class PositionPanel extends LitElement {
  static override styles = [
    ringsStyles,
    pilesStyles,
    css`
      .verdict {
        font-size: 15px;
        font-weight: 600;
      }
      dl > div {
        padding: 6px 10px;
        border-radius: var(--radius-small);
        background: var(--sunken);
      }
      dd {
        font-size: 18px;
        font-weight: 600;
      }
      .moves {
        display: grid;
      }
      .moves button {
        display: grid;
        grid-template-columns: auto 2em 1fr auto;
        min-height: 30px;
        padding: 0 6px;
        font-weight: 400;
        text-align: left;
      }
      .line {
        display: flex;
        flex-wrap: wrap;
        max-height: 100px;
      }
      .line button {
        min-width: 28px;
        min-height: 24px;
        padding: 0 3px;
        font: 12.5px var(--mono);
      }
      .line button:nth-child(even) {
        color: var(--muted);
      }
    `,
  ];

  @property({ attribute: false }) table!: Table;
  @property({ attribute: false }) view!: View;

  @state() private problem = '';
  @state() private preview: RingsMove | null = null;
  @state() private movesShown = MOVES_A_PAGE;
  private readonly analyst = new Analyst(this);

  private get position(): RingsPosition {
    return selectedPosition(this.view);
  }

  override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('view') && changed.get('view')?.at !== this.view.at) {
      this.problem = '';
      this.preview = null;
      this.movesShown = MOVES_A_PAGE;
    }
    this.analyst.want(this.position, this.table, this.view.engine);
  }

  private readonly enter = (texts: [string, string, string]): void => {
    this.problem = problemWith(() => changeView(this, { at: mapTriple(texts, parsePile) }));
  };

  private follow(moves: readonly Move[]): void {
    changeView(this, select(playMoves(rings, this.position, moves)));
  }

  private renderValues({ outcome, winningMoves, remoteness, grundy }: Findings): TemplateResult {
    const { toMove } = this.position;
    const isOver = remoteness === 0;
    const values = [
      ['Move code', winningMoves?.[0] ?? 'L', 'The first winning move, or L if there is none'],
      ['Remoteness', remoteness, 'The plies left when the winner hurries and the loser delays'],
      ['Grundy value', grundy, "The least number that is no option's Grundy value in normal play"],
    ] as const;
    return html`
      <p class="banner verdict ${outcome === 'win' ? 'good' : 'bad'}">
        ${rings.sides[toMove]} ${isOver ? 'has no move' : 'moves'} and
        ${outcome === 'win' ? '' : rings.sides[opponentOf(toMove)]} wins
      </p>
      <dl class="thirds">
        ${values.map(
          ([name, value, meaning]) =>
            html`<div title=${meaning}>
              <dt class="muted small">${name}</dt>
              <dd>${value ?? '–'}</dd>
            </div>`,
        )}
      </dl>
    `;
  }

  private renderMove({ move }: Option, { lines, bestMove }: Findings): TemplateResult {
    const proven = lines.find((line) => line.move === move.code)?.proven;
    const kind = proven?.result === 'win' ? 'good' : 'muted';
    return html`<button
      class="quiet"
      title=${move.code === bestMove ? 'The best move: go to what it leaves' : 'Go to what it leaves'}
      @click=${() => this.follow([move.code])}
      @pointerenter=${() => (this.preview = move)}
      @pointerleave=${() => (this.preview = null)}
    >
      ${swatch(moveColour(this.view.rules, move.code))} <b>${move.code}</b>
      <span>${describeMove(move)}</span>
      <span class="badge ${kind}">${proven ? describeProof(proven) : 'unknown'}</span>
    </button>`;
  }

  private renderLine({ pv }: Line): TemplateResult {
    const more = html`<button @click=${() => (this.movesShown += MOVES_A_PAGE)}>more</button>`;
    return html`
      <h3>Best line to the end</h3>
      <div class="line scroller" role="group" aria-label="Best line">
        ${pv
          .slice(0, this.movesShown)
          .map(
            (code, ply) =>
              html`<button class="quiet" @click=${() => this.follow(pv.slice(0, ply + 1))}>
                ${code}
              </button>`,
          )}
        ${pv.length > this.movesShown ? more : nothing}
      </div>
    `;
  }

  private renderFindings(findings: Findings): TemplateResult {
    const { at, toMove, rules } = this.view;
    const options = optionsOf(at, rules);
    const { lines, remoteness, notes = [] } = findings;
    const play = (): void =>
      changeView(this, { panel: 'play', game: at, opener: toMove, side: toMove, moves: [] });
    if (options.length === 0) return this.renderValues(findings);
    return html`
      ${this.renderValues(findings)}
      ${notes.map((note) => html`<p class="muted small">${note}</p>`)}
      <button @click=${play}>${icon('play')} Play from here</button>
      <h3>Every move</h3>
      <div class="moves" role="group" aria-label="Every move">
        ${options.map((option) => this.renderMove(option, findings))}
      </div>
      ${remoteness === null ? nothing : this.renderLine(lines[0])}
    `;
  }

  override render(): TemplateResult {
    const { at } = this.view;
    const { findings, error } = this.analyst;
    const waiting = error ? problemBanner(error) : html`<p class="muted">Working it out…</p>`;
    return html`<div class="stack">
      <h2 class="visually-hidden">The selected position</h2>
      ${drawPiles(at, { preview: this.preview })}
      ${pileFields((pile) => `Pile ${pile + 1} (${PILE_LETTERS[pile]})`, at.map(String), this.enter)}
      ${problemBanner(this.problem)} ${findings ? this.renderFindings(findings) : waiting}
    </div>`;
  }
}
