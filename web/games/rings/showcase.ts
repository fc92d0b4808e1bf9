import { html, svg, type TemplateResult } from 'lit';
import { isLostSmall } from '../../../src/games/rings/engine/closed-form.js';
import type { Showcase } from '../../shell/page.js';
import { LOST_COLOUR, PILE_COLOURS } from './colouring.js';

const COLUMNS = 18;
const ROWS = 18;

/** A corner of the table, each (a, b) in the colour of the c at which it is lost. */
function picture(): TemplateResult {
  const colours = [LOST_COLOUR, ...PILE_COLOURS];
  const cells = Array.from({ length: COLUMNS * ROWS }, (_, index) => {
    const [a, b] = [index % COLUMNS, Math.floor(index / COLUMNS)];
    const fill = colours.find((_, c) => isLostSmall(a, b, c));
    return svg`<rect x=${a} y=${ROWS - 1 - b} width="0.88" height="0.88" rx="0.15" fill=${fill} />`;
  });
  return html`<svg viewBox="0 0 ${COLUMNS} ${ROWS}" aria-hidden="true">${cells}</svg>`;
}

export const showcase: Showcase = {
  summary: 'Three piles and a million positions: see who wins each one, and why.',
  picture,
  examples: [
    {
      title: 'The fault line',
      detail: 'The pattern changes along b = 2a',
      query: { colour: 'outcome', at: '12,24,4', zoom: '2.2,0,0' },
    },
    { title: 'Play Frodo', detail: 'A game against perfect play', query: { panel: 'play' } },
    {
      title: 'Normal against misère',
      detail: 'Where the two rule sets disagree',
      query: { versus: 'misere', colour: 'difference' },
    },
  ],
};
