import { html } from 'lit';
import { rings } from '../../../src/games/rings/rules/game.js';
import type { RingsPosition } from '../../../src/games/rings/rules/position.js';
import { formatRules } from '../../../src/games/rings/rules/rules.js';
import type { Diagram } from '../../embed/embedded-game.js';
import { openPlain } from '../../embed/plain-reader.js';
import './board.js';
import { shortPile } from './parts.js';

export const diagram: Diagram<RingsPosition> = {
  rules: rings,
  open: (text) => openPlain(rings, text),
  draw: (scene) => html`<pb-rings-board .scene=${scene}></pb-rings-board>`,

  describe({ piles, toMove, rules }) {
    const name = `Rings ${formatRules(rules)}`.trim();
    return `${name}. Piles of ${piles.map(shortPile).join(', ')}. ${rings.sides[toMove]}’s turn.`;
  },
};
