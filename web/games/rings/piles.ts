// The three piles, drawn as rings on pegs.
import { css, html, nothing, svg, type SVGTemplateResult, type TemplateResult } from 'lit';
import { ALL_PILES, type RingsMove, type Triple } from '../../../src/games/rings/rules/rules.js';
import { PILE_COLOURS } from './colouring.js';
import { shortPile } from './parts.js';

/** A taller pile shows its top rings above a break. */
const MOST_RINGS = 12;
const RINGS_BELOW_BREAK = 2;
const PITCH = 10;
const COLUMN = 110;
const RING_WIDTH = 70;
const FLOOR = (MOST_RINGS + 2) * PITCH;

export const pilesStyles = css`
  .piles {
    width: 100%;
    max-height: 190px;
  }
  .piles .stand {
    fill: var(--border-strong);
  }
  .piles text {
    fill: var(--text);
    font-size: 14px;
    font-weight: 600;
    text-anchor: middle;
  }
  .ring {
    stroke: rgb(0 0 0 / 0.35);
    stroke-width: 0.7;
    transition:
      translate 0.15s,
      opacity 0.15s;
  }
  .ring.lifted {
    opacity: 0.5;
    translate: 0 -7px;
  }
  .grip {
    fill: transparent;
    cursor: pointer;
  }
`;

export interface PilesOptions {
  /** The move whose rings are lifted. */
  readonly preview?: RingsMove | null;
  /** The moves that a click on their lowest ring makes. */
  readonly moves?: readonly RingsMove[];
  onPreview?(move: RingsMove | null): void;
  onMove?(move: RingsMove): void;
}

function drawPile(rings: bigint, pile: number, options: PilesOptions): SVGTemplateResult {
  const { preview, moves = [], onPreview, onMove } = options;
  const isBroken = rings > MOST_RINGS;
  const slots = isBroken ? MOST_RINGS : Number(rings);
  const lifted =
    preview && (preview.pile === pile || preview.pile === ALL_PILES) ? preview.take : 0;

  const drawRing = (slot: number): SVGTemplateResult => {
    const top = FLOOR - (slot + 1) * PITCH;
    if (isBroken && slot === RINGS_BELOW_BREAK) {
      return svg`${[-20, 20].map((x) => svg`<text x=${x} y=${top + 6}>…</text>`)}`;
    }
    const take = slots - slot;
    const isAtTop = !isBroken || slot > RINGS_BELOW_BREAK;
    const move = moves.find((each) => isAtTop && each.pile === pile && each.take === take);
    const grip =
      move &&
      svg`<rect class="grip" x=${-COLUMN / 2} y=${top} width=${COLUMN} height=${PITCH}
      @pointerenter=${() => onPreview?.(move)} @pointerleave=${() => onPreview?.(null)}
      @click=${() => onMove?.(move)} />`;
    return svg`<rect class="ring ${isAtTop && take <= lifted ? 'lifted' : ''}" fill=${PILE_COLOURS[pile]}
      x=${-RING_WIDTH / 2} y=${top} width=${RING_WIDTH} height=${PITCH - 1} rx="4.5" />${grip ?? nothing}`;
  };

  return svg`<g transform="translate(${(pile + 0.5) * COLUMN})">
    <rect class="stand" x="-2.5" y="6" width="5" height=${FLOOR - 4} rx="2.5" />
    <rect class="stand" x="-46" y=${FLOOR} width="92" height="5" rx="2.5" />
    ${Array.from({ length: slots }, (_, slot) => drawRing(slot))}
    <text y=${FLOOR + 22}>${shortPile(rings)}</text>
  </g>`;
}

export function drawPiles(piles: Triple<bigint>, options: PilesOptions = {}): TemplateResult {
  return html`<svg
    class="piles"
    viewBox="0 0 ${3 * COLUMN} ${FLOOR + 28}"
    role="img"
    aria-label="Piles of ${piles.map(shortPile).join(', ')} rings"
  >
    ${piles.map((rings, pile) => drawPile(rings, pile, options))}
  </svg>`;
}
