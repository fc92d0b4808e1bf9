import { css, html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { messageOf } from '../../src/base/errors.js';
import type { Move } from '../../src/game/game.js';
import { nodeAfter, type PlayedLine } from '../../src/records/played-line.js';
import { action, cardStyles } from './card.js';
import type { Look } from './embedded-game.js';
import { analyse } from './engine.js';
import { send } from './events.js';
import { sceneOf } from './picture.js';
import { Referee, type Task } from './problem.js';

export { taskOf } from './problem.js';

/** Long enough to see a move on the board before it is answered or taken back. */
const PAUSE_MS = 600;

/** All that changes while a problem is solved. */
interface Stage {
  readonly line: PlayedLine<unknown>;
  readonly text: string;
  readonly tone?: 'good' | 'bad';
  readonly comments?: readonly (string | undefined)[];
  readonly hint?: Move | null;
  /** The solver may move. */
  readonly open?: boolean;
}

/** The inside of `<plybench-problem>`. */
@customElement('pb-embed-problem')
export class ProblemCard extends LitElement {
  static override styles = [
    cardStyles,
    css`
      .verdict {
        font-weight: 600;
      }
      .good {
        color: var(--good);
      }
      .bad {
        color: var(--bad);
      }
    `,
  ];

  @property({ attribute: false }) task!: Task;
  @property({ attribute: false }) look!: Look;
  @state() private stage!: Stage;
  private referee!: Referee<unknown>;
  /** They count on through a new start, until the problem is solved. */
  private help = { mistakes: 0, hints: 0 };

  reset(): void {
    const { start, solver, stated, embedded } = this.task;
    const side = embedded.game.sides[solver];
    const text = stated ? `${side} to play and ${stated}.` : `${side} to play.`;
    // What is said of a move in the record may give the answer away.
    const comments = start.at(-1)?.move ? [start[0].comment] : start.map(({ comment }) => comment);
    this.stage = { line: start, text, comments, open: true };
  }

  override willUpdate(changed: PropertyValues): void {
    if (!changed.has('task')) return;
    const { id } = this.task.embedded.game;
    this.referee = new Referee(this.task, (position) => analyse(id, position));
    this.help = { mistakes: 0, hints: 0 };
    this.reset();
  }

  /** Shows `meanwhile` until `work` is done. Nothing comes of that after a new start. */
  private async wait<Value>(meanwhile: Stage, work: Promise<Value>): Promise<Value | undefined> {
    const before = this.stage;
    this.stage = meanwhile;
    try {
      const value = await work;
      if (this.stage === meanwhile) return value;
    } catch (error) {
      const text = `The engine cannot answer: ${messageOf(error)}`;
      if (this.stage === meanwhile) this.stage = { ...before, text, tone: 'bad' };
    }
  }

  private async play(move: Move): Promise<void> {
    const { line, open } = this.stage;
    if (!open) return;
    const tried = [...line, nodeAfter(this.task.embedded.game, line[line.length - 1], move)];
    const pause = new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    const judging = Promise.all([this.referee.rule(line, move), pause]);
    const [ruling] = (await this.wait({ line: tried, text: 'Thinking…' }, judging)) ?? [];
    if (!ruling) return;

    const { node, reply, progress, reason } = ruling;
    const played = reply ? [...line, node, reply] : [...line, node];
    const answer = reply ? `The reply is ${reply.move}.` : '';
    const stages: Record<typeof progress, Stage> = {
      wrong: { line, text: `${reason} Try again.`, tone: 'bad', open: true },
      going: { line: played, text: `${move} is right. ${answer} Go on.`, tone: 'good', open: true },
      solved: { line: played, text: `${move} is right. ${answer} Solved!`, tone: 'good' },
      failed: { line: played, text: `${answer} ${reason}`, tone: 'bad' },
    };
    this.stage = { ...stages[progress], comments: [node.comment, reply?.comment] };
    const correct = progress === 'going' || progress === 'solved';
    if (!correct) this.help.mistakes++;
    const { help } = this;
    if (progress === 'solved') this.help = { mistakes: 0, hints: 0 };
    send(this, 'plybench-attempt', { move, correct });
    if (progress === 'solved') send(this, 'plybench-solved', help);
  }

  private async showHint(): Promise<void> {
    const { line, comments } = this.stage;
    const asking = this.referee.hint(line[line.length - 1]);
    const hint = await this.wait({ line, text: 'Thinking…' }, asking);
    if (hint === undefined) return;
    this.help.hints++;
    this.stage = { line, comments, hint, text: `Play ${hint}.`, open: true };
  }

  private onMove(event: CustomEvent<Move>): void {
    event.stopPropagation();
    void this.play(event.detail);
  }

  override render(): TemplateResult {
    const { diagram, embedded, solver, start } = this.task;
    const { line, text, tone = '', comments = [], hint, open = false } = this.stage;
    const isFar = (embedded.nearSide ?? solver) !== solver;
    const look = { ...this.look, flipped: this.look.flipped !== isFar };
    const still = sceneOf(line, look);
    const scene = {
      ...still,
      legalMoves: open ? embedded.game.legalMoves(still.position) : [],
      advice: hint ? ({ move: hint, kind: 'hint' } as const) : null,
    };
    const comment = comments.filter(Boolean).join('\n');
    return html`<div class="stack" role="group" aria-label="${embedded.game.title} problem">
      <p class="visually-hidden">${diagram.describe(scene.position)}</p>
      <div @play-move=${this.onMove}>${embedded.board(scene, look, true)}</div>
      <div role="status">
        <p class="verdict ${tone}">${text}</p>
        ${comment ? html`<p class="comment" dir="auto">${comment}</p>` : nothing}
      </div>
      <div class="row">
        ${action('Hint', () => void this.showHint(), { usable: open && !hint })}
        ${action('Start again', () => this.reset(), { usable: line !== start })}
      </div>
    </div>`;
  }
}
