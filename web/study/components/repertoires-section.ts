import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { listOr } from '../../../src/base/text.js';
import type { Side } from '../../../src/game/game.js';
import type { MoveNode } from '../../../src/records/record.js';
import { endOfLine, nodesAlong } from '../../../src/records/tree.js';
import type { Repertoire } from '../../../src/study/practice/repertoire.js';
import { swatch } from '../../analysis/components/workbench-element.js';
import { treeOf } from '../../analysis/state/lines.js';
import { plural } from '../../analysis/values.js';
import { download } from '../../ui/download.js';
import { iconButton } from '../../ui/icons.js';
import { notify } from '../../ui/notices.js';
import { DrillSession } from '../practice/drill.js';
import { attempt } from '../state/study.js';
import type { StoredRepertoire } from '../store/schemas.js';
import {
  choice,
  chooseFiles,
  nameForm,
  SIDES,
  StudyElement,
  studyStyles,
  undoably,
} from './study-element.js';

const DATES = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' });

/** Builds repertoires from the board, says where its game left them, and starts their drills. */
@customElement('pb-repertoires-section')
export class RepertoiresSection extends StudyElement {
  static override styles = [
    studyStyles,
    css`
      li.stack {
        gap: 6px;
        padding: 6px 6px 10px 10px;
        border: 1px solid var(--border);
        border-radius: var(--radius-small);
      }
      form.row.line {
        flex-wrap: wrap;
      }
      form.line > input {
        flex: 9 1 140px;
      }
      form.line > select {
        flex: 1 0 auto;
      }
    `,
  ];

  @state() private side: Side = 'first';

  private create(name: string): void {
    const { line } = this.workbench.work;
    attempt('make the repertoire', () =>
      this.study.repertoires.create(name, this.side, treeOf(line)),
    );
  }

  private add(stored: StoredRepertoire, root: MoveNode<unknown>): void {
    attempt('add the moves', () => this.study.repertoires.add(stored, root));
  }

  private addFile(stored: StoredRepertoire, file: File): void {
    attempt(`add ${file.name}`, async () => {
      const records = await this.study.repertoires.addFile(stored, file);
      notify(`Added the lines of ${plural(records, 'record')} to ${stored.name}.`);
    });
  }

  private drill(stored: StoredRepertoire, lines: readonly MoveNode<unknown>[][]): void {
    const { practice, repertoires } = this.study;
    const drill = {
      name: stored.name,
      repertoire: repertoires.treeOf(stored),
      lines,
      answer: (position: unknown, recalled: boolean) =>
        repertoires.answer(stored.id, position, recalled),
    };
    practice.start((stage) => new DrillSession(stage, drill));
  }

  private renderDrill(stored: StoredRepertoire, tree: Repertoire<unknown>): TemplateResult {
    if (tree.size === 0)
      return html`<p class="muted small">Play a line on the board, and add it.</p>`;
    const due = tree.due(stored.cards, Date.now());
    const lines = due.length > 0 ? due : tree.due({}, 0);
    return html`<div class="row">
      <button class=${due.length > 0 ? 'primary' : ''} @click=${() => this.drill(stored, lines)}>
        ${due.length > 0 ? `Drill ${due.length} due` : 'Drill all'}
      </button>
      <span class="muted small">
        ${plural(tree.size, 'position')}${due.length > 0 ? '' : `, next due ${DATES.format(tree.nextDue(stored.cards))}`}
      </span>
    </div>`;
  }

  private renderDeparture(tree: Repertoire<unknown>): TemplateResult | typeof nothing {
    const { work } = this.workbench;
    const path = endOfLine(work.root, work.path);
    const line = nodesAlong(work.root, path);
    const departure = tree.departureOf(line);
    if (!departure) return nothing;
    const { node, own, expected } = departure;
    const { move } = line[node];
    const text =
      expected.length === 0
        ? `It ends before ${move}, at ply ${node} of this game.`
        : `${own ? 'You' : 'The opponent'} left it with ${move} at ply ${node}, where it has ${listOr(expected)}.`;
    return html`<div
      class="departure banner row line small ${own && expected.length > 0 ? 'warning' : ''}"
    >
      <span class="spacer">${text}</span>
      <button class="chip" @click=${() => work.goTo(path.slice(0, node - 1))}>Go there</button>
    </div>`;
  }

  private renderEdits(stored: StoredRepertoire, tree: Repertoire<unknown>): TemplateResult {
    const { line, node, root } = this.workbench.work;
    const from = line.at(-2)?.position;
    const isKnown = from !== undefined && tree.movesAt(from).includes(node.move!);
    const remove = () => this.study.repertoires.removeMove(stored, from, node.position);
    return html`<div class="row">
      ${
        isKnown
          ? html`<button
              class="chip"
              @click=${() => undoably('remove the move', `Removed ${node.move}`, remove)}
            >
              Remove ${node.move}
            </button>`
          : html`<button
              class="chip"
              ?disabled=${line.length < 2}
              @click=${() => this.add(stored, treeOf(line))}
            >
              Add the line to here
            </button>`
      }
      <button
        class="chip"
        ?disabled=${root.children.length === 0}
        @click=${() => this.add(stored, root)}
      >
        Add the whole tree
      </button>
      <button
        class="chip"
        @click=${() => chooseFiles(([file]) => this.addFile(stored, file), false)}
      >
        Add a file
      </button>
    </div>`;
  }

  private renderRepertoire(stored: StoredRepertoire): TemplateResult {
    const { workbench } = this;
    const { repertoires, studied } = this.study;
    const { name, side, text } = stored;
    const tree = repertoires.treeOf(stored);
    const look = workbench.players[side];
    const show = (): void =>
      workbench.desk.open({ tags: studied.formats.makeTags({ event: name }), root: tree.root });
    return html`<li class="stack">
      <div class="row line">
        ${swatch(look)}
        <strong class="spacer ellipsis"
          >${name}<span class="visually-hidden">, for ${look.name}</span></strong
        >
        ${iconButton('board', `Show ${name} on the board`, show)}
        ${iconButton('download', `Export ${name}`, () => download(`${name}.${studied.formats.writers[0].extension}`, text))}
        ${iconButton('trash', `Delete ${name}`, () =>
          undoably('delete it', `Deleted ${name}`, () => repertoires.delete(stored)),
        )}
      </div>
      ${this.renderDrill(stored, tree)} ${this.renderDeparture(tree)}
      ${this.renderEdits(stored, tree)}
    </li>`;
  }

  override render(): TemplateResult {
    const { repertoires } = this.study.library;
    const { players } = this.workbench;
    const sides = SIDES.map((side) => [side, players[side].name] as const);
    const beside = choice(
      'Side of the new repertoire',
      sides,
      this.side,
      (side) => (this.side = side),
    );
    return html`<section class="stack">
      <h3>Repertoires</h3>
      <p class="muted small" ?hidden=${repertoires.length > 0}>
        Keep the lines that you mean to play, and be asked for each just before you would forget it.
        A new one begins with the line on the board.
      </p>
      <ul class="plain stack" ?hidden=${repertoires.length === 0}>
        ${repeat(
          repertoires,
          ({ id }) => id,
          (stored) => this.renderRepertoire(stored),
        )}
      </ul>
      ${nameForm('New repertoire', 'Create', (name) => this.create(name), { beside })}
    </section>`;
  }
}
