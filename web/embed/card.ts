// What a game and a problem look like around their board.
import { css, html, type TemplateResult } from 'lit';
import { describeOutcome, type Game } from '../../src/game/game.js';
import { base, buttons } from '../ui/styles.js';

/** The page's own custom properties stop here. Its `color-scheme` chooses light or dark. */
export const cardStyles = [
  base,
  buttons,
  css`
    :host {
      --surface: var(--plybench-background, light-dark(#ffffff, #212325));
      --text: var(--plybench-text, light-dark(#24262a, #e6e5e1));
      --accent: var(--plybench-accent, light-dark(#1f6f5c, #63c7ab));
      --on-accent: var(--surface);
      --accent-soft: color-mix(in srgb, var(--accent) 12%, var(--surface));
      --sunken: color-mix(in srgb, var(--text) 6%, var(--surface));
      --border: color-mix(in srgb, var(--text) 16%, var(--surface));
      --border-strong: color-mix(in srgb, var(--text) 30%, var(--surface));
      --muted: color-mix(in srgb, var(--text) 75%, var(--surface));
      --good: light-dark(#22703a, #78cf8d);
      --bad: light-dark(#b3261e, #ff9288);
      --radius-small: 6px;
      position: relative;
      padding: 12px;
      border: 1px solid var(--border);
      border-radius: 10px;
      background: var(--surface);
      color: var(--text);
      overflow-wrap: anywhere;
    }
    .stack {
      gap: 8px;
    }
    .comment {
      white-space: pre-line;
    }
    button[aria-disabled='true'] {
      opacity: 0.45;
      cursor: default;
    }
  `,
];

/** A button that keeps the focus while it has nothing to do, which a disabled one would lose. */
export function action(
  content: unknown,
  act: () => void,
  { usable = true, name }: { usable?: boolean; name?: string } = {},
): TemplateResult {
  return html`<button
    class=${name ? 'quiet square' : ''}
    .ariaLabel=${name ?? null}
    title=${name ?? ''}
    aria-disabled=${!usable}
    @click=${() => usable && act()}
  >
    ${content}
  </button>`;
}

/** `Black to move`, or how the game has ended. */
export function describeTurn<Position>(game: Game<Position>, position: Position): string {
  const outcome = game.outcome(position);
  return outcome ? describeOutcome(game, outcome) : `${game.sides[game.toMove(position)]} to move`;
}
