import { html, type TemplateResult } from 'lit';
import type { PlayedLine } from '../../src/records/played-line.js';
import { stillScene, type Scene } from '../analysis/view.js';
import type { Look } from './embedded-game.js';

export function sceneOf<Position>(line: PlayedLine<Position>, { flipped }: Look): Scene<Position> {
  return { ...stillScene(line[line.length - 1].position), line, flipped };
}

/** A board that takes no moves is one image with a description, and no field of buttons. */
export function asImage(board: TemplateResult, description: string): TemplateResult {
  return html`<div role="img" aria-label=${description}><div inert>${board}</div></div>`;
}

/** `Black: a1, b2. White: none.` */
export function listPieces(pieces: Readonly<Record<string, readonly unknown[]>>): string {
  return Object.entries(pieces)
    .map(([side, places]) => `${side}: ${places.join(', ') || 'none'}.`)
    .join(' ');
}
