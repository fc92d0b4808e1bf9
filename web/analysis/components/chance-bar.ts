// Wins, draws and losses as a bar. The first side's wins stand on the left, whoever is to move.
import { css, html, type TemplateResult } from 'lit';
import { styleMap } from 'lit/directives/style-map.js';
import type { Chances, Result } from '../../../src/game/analysis.js';
import type { Side } from '../../../src/game/game.js';
import { percentsOf } from '../../../src/study/describe.js';
import { chancesOfFirst } from '../values.js';
import { WHITE_PIECE, type SideLook } from '../view.js';

type Players = Readonly<Record<Side, SideLook>>;

export const DRAW_COLOUR = '#70736f';
/** A narrower part of a bar has no room for its number. */
const LEAST_LABELLED_PERCENT = 20;

export const chanceBarStyles = css`
  .bar {
    display: flex;
    height: 18px;
    overflow: hidden;
    border: 1px solid var(--border-strong);
    border-radius: 4px;
    font-size: 11px;
    line-height: 16px;
    text-align: center;
  }
  .bar span {
    min-width: 0;
    color: #fff;
  }
  .bar .light {
    color: #24262a;
  }
`;

/** `Black 18% · draw 80% · White 2%`, given the chances of `side`. */
export function labelChances({ first, second }: Players, side: Side, chances: Chances): string {
  const { win, draw, loss } = percentsOf(chancesOfFirst(side, chances));
  return `${first.name} ${win}% · draw ${draw}% · ${second.name} ${loss}%`;
}

export function chanceBar(
  players: Players,
  side: Side,
  chances: Chances,
  label = labelChances(players, side, chances),
): TemplateResult {
  const shares = chancesOfFirst(side, chances);
  const percents = percentsOf(shares);
  const part = (result: Result, background: string): TemplateResult =>
    html`<span
      class=${background === WHITE_PIECE ? 'light' : ''}
      style=${styleMap({ flex: `${100 * shares[result]} 0 0`, background })}
    >
      ${percents[result] >= LEAST_LABELLED_PERCENT ? `${percents[result]}%` : ''}
    </span>`;
  return html`<span class="bar" role="img" aria-label=${label} title=${label}>
    ${part('win', players.first.colour)}${part('draw', DRAW_COLOUR)}${part('loss', players.second.colour)}
  </span>`;
}
