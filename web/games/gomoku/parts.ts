import { html, type TemplateResult } from 'lit';
import type { GomokuPosition } from '../../../src/games/gomoku/rules/position.js';
import type { Workbench } from '../../analysis/state/workbench.js';
import type { Parts, Scene } from '../../analysis/view.js';
import { checkField, toggleChip } from '../../ui/controls.js';
import { Preferences } from '../../ui/preferences.js';
import './board.js';
import { drawThreatLine } from './drawing.js';
import { overlayOf, SWITCHES } from './overlays.js';

const LOOK = { coordinates: [true, false], numbers: [false, true] } as const;

function threatKey(kind: 'four' | 'open three'): TemplateResult {
  return html`<span>
    <svg viewBox="0 0 40 16" aria-hidden="true">${drawThreatLine(kind, 'M5 8H37')}</svg>${kind}
  </span>`;
}

/** What the page has of its own: the board, and the switches of what is drawn on it. */
export class GomokuParts implements Parts<GomokuPosition> {
  private readonly look = new Preferences('gomoku.look', LOOK);
  private readonly switches = new Preferences('gomoku.overlays', SWITCHES);

  constructor(private readonly workbench: Workbench<GomokuPosition>) {}

  followLink(query: URLSearchParams): void {
    if (query.has('counts')) this.switches.set({ lineCounts: query.get('counts') === '1' });
  }

  board(scene: Scene<GomokuPosition>): TemplateResult {
    const { values } = this.switches;
    // While the engine's view is hidden, the player must find the threats too.
    const on = { ...values, threats: values.threats && !this.workbench.concealed };
    return html`<pb-gomoku-board
      .scene=${scene}
      .look=${this.look.values}
      .overlay=${overlayOf(scene, on)}
    ></pb-gomoku-board>`;
  }

  overlays(): TemplateResult {
    const { switches } = this;
    return html`<div class="row overlays" role="group" aria-label="Overlays">
        ${toggleChip('Win rates', switches, 'values')} ${toggleChip('Threats', switches, 'threats')}
        ${toggleChip('Forced line', switches, 'forcedLine')}
        ${toggleChip('Winning lines', switches, 'lineCounts')}
      </div>
      <p class="row legend muted small">${this.legend()}</p>`;
  }

  settings(): TemplateResult {
    const { look } = this;
    return html`${checkField('Coordinates', look, 'coordinates')}
    ${checkField('Move numbers', look, 'numbers')}`;
  }

  private legend(): unknown[] {
    const { values, threats, forcedLine, lineCounts } = this.switches.values;
    const { scene, players, toMove, concealed } = this.workbench;
    const result = scene.analysis?.proven?.result;
    const isForced = forcedLine && (result === 'win' || result === 'loss');
    const meaning = lineCounts
      ? 'The winning lines through each cell'
      : isForced
        ? 'The forced line, in order'
        : values && scene.analysis && `${players[toMove].name}’s win rates in %`;
    return [
      meaning && html`<span>${meaning}</span>`,
      threats && !concealed && [threatKey('four'), threatKey('open three')],
    ].filter(Boolean);
  }
}
