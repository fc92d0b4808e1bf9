import { html, svg } from 'lit';
import type { Showcase } from '../shell/page.js';

/** Pairs of bars, for decoration. */
const BARS = [132, 26, 104, 40, 84, 48];

export const showcase: Showcase = {
  summary:
    'Race WebAssembly against well-tuned TypeScript on your own machine, with checksums that prove equal work.',
  picture: () =>
    html`<svg viewBox="0 0 160 110">
      ${BARS.map(
        (width, index) => svg`<rect x="14" y=${10 + index * 13 + (index >> 1) * 7} width=${width}
          height="10" rx="2" fill=${index % 2 ? 'var(--border-strong)' : 'var(--accent)'} />`,
      )}
    </svg>`,
  examples: [
    { title: 'All the workloads', detail: 'Under a minute', query: {} },
    { title: 'The Rings fill', detail: 'Runtime against algorithm', query: { only: 'rings-fill' } },
  ],
};
