import { css } from 'lit';

/** Gives `--engine` to what has `data-engine`. The three stay apart under colour blindness. */
export const engineColours = css`
  [data-engine='wasm'] {
    --engine: var(--accent);
  }
  [data-engine='wasm-plain'],
  [data-engine='wasm-scalar'] {
    --engine: light-dark(#7a5fc0, #b5a0f0);
  }
  [data-engine='ts'] {
    --engine: light-dark(#c47a10, #ecb650);
  }
`;
