import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { plural } from '../../analysis/values.js';
import { download } from '../../ui/download.js';
import { icon } from '../../ui/icons.js';
import { notify } from '../../ui/notices.js';
import type { Shelf } from '../state/library.js';
import { attempt } from '../state/study.js';
import { renderOutcome } from './import-report.js';
import { chooseFiles, nameForm, StudyElement, studyStyles } from './study-element.js';

/** Makes, fills, exports and deletes collections, and backs them all up. */
@customElement('pb-manage-panel')
export class ManagePanel extends StudyElement {
  static override styles = studyStyles;

  @state() private restoring = false;

  private export(): void {
    const { found, scopeName, collections, studied } = this.study;
    const name = `${scopeName.replace(/\.\w{1,4}$/, '')}.${studied.formats.writers[0].extension}`;
    attempt('export the games', async () => download(name, await collections.export(found.games)));
  }

  private create(name: string): void {
    attempt('make the collection', async () =>
      this.study.choose(await this.study.collections.add(name, [])),
    );
  }

  private addBoard({ collection: { name } }: Shelf): void {
    const { desk, work } = this.workbench;
    desk.keep();
    attempt('add the game', async () => {
      await this.study.collections.add(name, [{ record: work.record, id: desk.id }]);
      notify(`The game is in ${name}.`);
    });
  }

  private async delete(shelf: Shelf): Promise<void> {
    const { scope, collections } = this.study;
    const agreed = await this.workbench.screen.ask({
      heading: `Delete ${shelf.collection.name}?`,
      text: `This cannot be undone. It holds ${plural(scope.games.length, 'game')}, and the edits and reviews of imported games go too. What is also in My games or another collection stays there.`,
      yes: 'Delete the collection',
    });
    if (agreed) attempt('delete the collection', () => collections.delete(shelf));
  }

  private backUp(): void {
    const name = `plybench-backup-${new Date().toISOString().slice(0, 10)}.json`;
    attempt('make a backup', async () => download(name, await this.study.collections.backUp()));
  }

  private restore(file: File): void {
    this.restoring = true;
    attempt(`restore ${file.name}`, async () => {
      const restored = this.study.collections.restore(file);
      const { collections, work, repertoires } = await restored.finally(
        () => (this.restoring = false),
      );
      const parts = [plural(collections.length, 'collection'), plural(work.length, 'saved game')];
      notify(`Restored ${parts.join(', ')} and ${plural(repertoires.length, 'repertoire')}.`);
    });
  }

  private renderShelf(shelf: Shelf): TemplateResult {
    const { study } = this;
    const { name, lastImport } = shelf.collection;
    const rename = (to: string): void => {
      if (to !== name) attempt('rename it', () => study.collections.rename(shelf, to));
    };
    return html`<div class="row">
        <button @click=${() => chooseFiles((files) => void study.import(files, name))}>
          Add files
        </button>
        <button ?disabled=${this.workbench.desk.scratch} @click=${() => this.addBoard(shelf)}>
          Add the game on the board
        </button>
        <button @click=${() => this.delete(shelf)}>${icon('trash')} Delete</button>
      </div>
      ${nameForm('Name of the collection', 'Rename', rename, { value: name })}
      ${
        lastImport &&
        html`<h3>The last import</h3>
          ${renderOutcome(lastImport)}`
      }`;
  }

  override render(): TemplateResult {
    const { shelf, scopeName, found, studied } = this.study;
    return html`<section class="stack">
        <h3>${scopeName}</h3>
        <div class="row">
          <button ?disabled=${found.games.length === 0} @click=${this.export}>
            ${icon('download')} Export ${plural(found.games.length, 'game')} as
            ${studied.formats.writers[0].title}
          </button>
        </div>
        ${shelf ? this.renderShelf(shelf) : nothing}
      </section>
      <section class="stack">
        <h3>New collection</h3>
        ${nameForm('Name of the new collection', 'Create', (name) => this.create(name))}
      </section>
      <section class="stack">
        <h3>Backup</h3>
        <p class="muted small">
          One file holds all collections, saved games, reviews and practice. Restoring it adds to
          what this browser has.
        </p>
        <div class="row">
          <button @click=${this.backUp}>${icon('download')} Back up everything</button>
          <button
            ?disabled=${this.restoring}
            @click=${() => chooseFiles(([file]) => this.restore(file), false)}
          >
            ${this.restoring ? 'Restoring…' : 'Restore a backup'}
          </button>
        </div>
      </section>`;
  }
}
