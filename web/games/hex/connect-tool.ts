import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { opponentOf } from '../../../src/game/game.js';
import type { HexPosition } from '../../../src/games/hex/rules/position.js';
import type { Connectedness } from '../../../src/games/hex/tasks.js';
import { describeEffort } from '../../../src/study/describe.js';
import { analysisStyles, WorkbenchElement } from '../../analysis/components/workbench-element.js';
import { plural } from '../../analysis/values.js';
import { icon } from '../../ui/icons.js';
import { sharedStyles } from '../../ui/styles.js';
import { ownerOf, type Connector } from './connector.js';
import { nameEnd } from './marks.js';

const EDGES = { first: ['north', 'south'], second: ['west', 'east'] };

type Inquiry = NonNullable<Connector['current']>;

/** Asks whether a stone is connected to another or to an edge, and shows the proof. */
@customElement('pb-connect-tool')
export class ConnectTool extends WorkbenchElement<HexPosition> {
  static override styles = [sharedStyles, analysisStyles];

  @property({ attribute: false }) connector!: Connector;

  private describe({ question, answer, running }: Inquiry): string {
    const { position, from, to } = question;
    if (!from) return 'Click a stone.';
    if (!to) return `Click another stone, or choose an edge for ${from}.`;
    const opponent = this.workbench.players[opponentOf(ownerOf(question))].name;
    const end = nameEnd(to, position);
    if (answer?.connected) return `${from} is connected to ${end}, even with ${opponent} to move.`;
    if (answer?.connected !== false) return running ? 'Solving…' : 'Stopped before a proof';
    const how = answer.cut ? `${opponent} cuts at ${answer.cut}` : 'it is cut off already';
    return `${from} is not connected to ${end}: ${how}.`;
  }

  private renderReplies({ carrier, replies }: Connectedness): TemplateResult | typeof nothing {
    const { connector } = this;
    if (!carrier?.length) return nothing;
    const buttons = Object.entries(replies).map(([move, reply]) => {
      const point = (): void => connector.pointAt(move);
      return html`<button
        aria-pressed=${move === connector.intrusion}
        aria-label="${reply} answers ${move}"
        @click=${point}
        @pointerenter=${point}
      >
        ${move} → ${reply}
      </button>`;
    });
    return html`<p class="muted">
        Its carrier has ${plural(carrier.length, 'cell')}. Point at an intrusion to see the reply.
      </p>
      <div class="row small" role="group" aria-label="Intrusions and replies">${buttons}</div>`;
  }

  override render(): TemplateResult {
    const { connector } = this;
    const { current } = connector;
    if (!current) return html`<button @click=${() => connector.open()}>Test a connection</button>`;
    const { question, answer, running } = current;
    const { position, from, to, region } = question;
    const edges = EDGES[ownerOf(question)].map(
      (edge) =>
        html`<button
          aria-pressed=${edge === to}
          ?disabled=${!from}
          @click=${() => connector.change({ to: edge })}
        >
          To ${nameEnd(edge, position)}
        </button>`,
    );
    return html`<div class="stack">
      <h3 role="status">${this.describe(current)}</h3>
      <div class="row">
        ${edges}
        <button ?hidden=${!running} @click=${() => connector.stop()}>${icon('stop')} Stop</button>
        <button @click=${() => connector.close()}>Done</button>
      </div>
      <div class="row">
        <span class="muted spacer">
          ${region.length > 0 ? `Within ${plural(region.length, 'cell')}.` : 'On the whole board.'}
          Click empty cells to choose a region; Shift spans one.
        </span>
        <button ?hidden=${region.length === 0} @click=${() => connector.change({ region: [] })}>
          Whole board
        </button>
      </div>
      ${
        answer &&
        html`${this.renderReplies(answer)}
          <p class="muted small">${describeEffort(answer)}</p>`
      }
    </div>`;
  }
}
