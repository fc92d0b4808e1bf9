// What the solver's panel shows while it searches.
import { html, nothing, svg, type TemplateResult } from 'lit';
import type { HexPosition } from '../../../src/games/hex/rules/position.js';
import type { Workbench } from '../../analysis/state/workbench.js';
import { LINE_MOVES } from './marks.js';
import type { Progress, Sample } from './progress.js';

const [WIDTH, HEIGHT, MARGIN] = [300, 64, 4];
const CURVES = [
  { number: 'proof', colour: 'var(--good)', dashes: 'none', words: '━ to win' },
  { number: 'disproof', colour: 'var(--bad)', dashes: '5 3', words: '┅ to lose' },
] as const;

/** On a logarithmic scale. The numbers have no unit: what tells is which one falls away. */
function renderChart(samples: readonly Sample[], subject: string): TemplateResult {
  const logs = samples.flatMap(({ proof, disproof }) => [Math.log(proof), Math.log(disproof)]);
  const [low, high] = [Math.min(...logs), Math.max(...logs)];
  const [start, end] = [samples[0].ms, samples[samples.length - 1].ms];
  const pointOf = (ms: number, value: number): string => {
    const height = (Math.log(value) - low) / (high - low || 1);
    return `${(WIDTH * (ms - start)) / (end - start || 1)},${MARGIN + (HEIGHT - 2 * MARGIN) * (1 - height)}`;
  };
  const curves = CURVES.map(
    ({ number, colour, dashes }) => svg`<polyline fill="none" stroke=${colour} stroke-width="1.5"
      stroke-dasharray=${dashes} points=${samples.map((each) => pointOf(each.ms, each[number])).join(' ')} />`,
  );
  return html`<figure>
    <svg viewBox="0 0 ${WIDTH} ${HEIGHT}" role="img" aria-label="Proof numbers over time">
      ${curves}
    </svg>
    <figcaption class="muted small">
      Proof numbers for ${subject}:
      ${CURVES.map(({ colour, words }) => html` <span style="color: ${colour}; white-space: nowrap">${words}</span>`)}
    </figcaption>
  </figure>`;
}

export function renderProgress(
  progress: Progress | null,
  { game, position, players, toMove }: Workbench<HexPosition>,
): TemplateResult | typeof nothing {
  if (!progress) return nothing;
  const { samples, latest } = progress;
  const { stage, open, line = [] } = latest;
  if (stage === 'certificate') return html`<p>Writing the certificate…</p>`;
  const total = game.legalMoves(position).length;
  const mover = players[toMove].name;
  return html`${
      open &&
      html`<p>${open.length} of ${mover}’s ${total} moves are still open</p>
        <progress
          aria-label="Moves ruled out"
          value=${total - open.length}
          max=${total}
        ></progress>`
    }
    <p class="ellipsis" ?hidden=${line.length === 0}>
      Working on ${line.slice(0, LINE_MOVES).join(' ')}
    </p>
    ${samples.length > 1 ? renderChart(samples, stage === 'moves' ? line[0] : mover) : nothing}`;
}
