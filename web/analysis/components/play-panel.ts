import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { MAX_LEVEL } from '../../../src/base/limits.js';
import { checkField, selectField } from '../../ui/controls.js';
import { icon } from '../../ui/icons.js';
import { Preferences } from '../../ui/preferences.js';
import { sharedStyles } from '../../ui/styles.js';
import type { Standing } from '../state/contest.js';
import type { Opponent } from '../state/opponent.js';
import { analysisStyles, swatch, WorkbenchElement } from './workbench-element.js';

const DEFAULT_LEVEL = 3;
const LEVELS = Array.from({ length: MAX_LEVEL }, (_, index) => index + 1);
const LEVEL_NAMES: Record<number, string> = { 1: 'beginner', [MAX_LEVEL]: 'full strength' };

/** How a game against the engine stands, for the person. */
export function describeContest<Position>(opponent: Opponent<Position>): string {
  const { outcome, personsSide, personsTurn, plies = -1 } = opponent.standing ?? {};
  if (plies < 0) return 'Go to the last move to play on.';
  if (outcome && !outcome.winner) return 'The game is drawn.';
  if (outcome?.winner === personsSide) return 'You won.';
  if (outcome) return outcome.reason === 'resignation' ? 'You lost.' : 'The engine won.';
  if (personsTurn) return opponent.hint ? `Try ${opponent.hint}.` : 'Your move.';
  return opponent.thinking ? 'The engine is thinking…' : 'Go to the last move to play on.';
}

/** Sets up a game against the engine, and gives hints and take-backs during it. */
@customElement('pb-play-panel')
export class PlayPanel extends WorkbenchElement {
  static override styles = [sharedStyles, analysisStyles];

  private readonly settings = new Preferences('play', {
    side: ['first', 'second'],
    level: [DEFAULT_LEVEL, ...LEVELS.filter((level) => level !== DEFAULT_LEVEL)],
  });

  private playFromHere(): void {
    const { side, level } = this.settings.values;
    this.workbench.opponent.playOn(side, level);
  }

  private playFromStart(): void {
    const { side, level } = this.settings.values;
    this.workbench.opponent.startAnew(side, level);
  }

  private renderSetup(): TemplateResult {
    const { players, work, outcome, view, opponent } = this.workbench;
    const hasBook = view.book && this.settings.values.level === MAX_LEVEL;
    const nameLevel = (level: number): string =>
      [level, LEVEL_NAMES[level] ?? []].flat().join(', ');
    return html`<p class="muted">
        Play against the engine. Its analysis is hidden until you finish.
      </p>
      <div class="fields">
        ${selectField('Your side', this.settings, 'side', (side) => players[side].name)}
        ${selectField('Level', this.settings, 'level', nameLevel)}
      </div>
      ${hasBook ? checkField('The engine uses its opening book', opponent.settings, 'book') : nothing}
      <div class="row">
        <button class="primary" @click=${this.playFromStart}>${icon('play')} Start a game</button>
        <button ?hidden=${work.path.length === 0 || !!outcome} @click=${this.playFromHere}>
          Play on from here
        </button>
      </div>`;
  }

  private reviewGame(): void {
    this.workbench.opponent.stop();
    this.workbench.review.start();
    this.workbench.screen.showTab('review');
  }

  private renderContest({ personsSide, outcome }: Standing): TemplateResult {
    const { opponent, players, mayMove } = this.workbench;
    const own = players[personsSide];
    return html`<p class="muted">
        ${swatch(own)} You play ${own.name} against level ${opponent.contest?.level}.
      </p>
      <h2>${describeContest(opponent)}</h2>
      <div class="row">
        ${
          outcome
            ? html`<button class="primary" @click=${this.reviewGame}>Review the game</button>
                <button @click=${this.playFromStart}>Play again</button>`
            : html`<button ?disabled=${!mayMove} @click=${() => opponent.askForHint()}>Hint</button>
                <button ?hidden=${!!opponent.chooser} @click=${() => opponent.resign()}>
                  Resign
                </button>`
        }
        <button ?disabled=${!opponent.canTakeBack} @click=${() => opponent.takeBack()}>
          ${icon('undo')} Take back
        </button>
        <button @click=${() => opponent.stop()}>Back to analysis</button>
      </div>`;
  }

  override render(): TemplateResult {
    const { standing } = this.workbench.opponent;
    return html`<div class="panel stack">
      ${standing ? this.renderContest(standing) : this.renderSetup()}
    </div>`;
  }
}
