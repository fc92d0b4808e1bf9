import type { ReactiveController } from 'lit';
import { InputError, messageOf } from '../../../src/base/errors.js';
import { MAX_PAGE_INPUT_BYTES } from '../../../src/base/limits.js';
import { recordOf } from '../../../src/records/tree.js';
import { isTextField } from '../../ui/focus.js';
import { notify } from '../../ui/notices.js';
import { unpackRecord } from '../storage/packed-record.js';
import { Collection, type ListedGame } from './collection.js';
import type { Workbench } from './workbench.js';

function checkSize(bytes: number): void {
  if (bytes <= MAX_PAGE_INPUT_BYTES) return;
  throw new InputError(
    `it is larger than ${MAX_PAGE_INPUT_BYTES / 2 ** 20} MB; the command line reads larger files`,
  );
}

/** Opens text and files, also when they are pasted or dropped anywhere on the page. */
export class Importer<Position> implements ReactiveController {
  /** The last input that held several records. */
  collection: Collection<Position> | null = null;
  /** A file is being dragged over the page. */
  dragging = false;
  private reading: Collection<Position> | null = null;
  private listeners = new AbortController();

  constructor(private readonly workbench: Workbench<Position>) {
    workbench.host.addController(this);
  }

  hostConnected(): void {
    this.listeners = new AbortController();
    const { signal } = this.listeners;
    addEventListener('paste', (event) => this.receive(event, event.clipboardData), { signal });
    addEventListener('drop', (event) => this.receive(event, event.dataTransfer), { signal });
    addEventListener('dragover', (event) => this.drag(event, true), { signal });
    addEventListener('dragleave', (event) => this.drag(event, false), { signal });
  }

  hostDisconnected(): void {
    this.listeners.abort();
    this.reading?.cancel();
  }

  /** If nothing can be opened, the game on the board stays and `workbench.problem` says why. */
  async open(input: File | string): Promise<void> {
    const name = typeof input === 'string' ? 'the text' : input.name;
    try {
      checkSize(typeof input === 'string' ? input.length : input.size);
      if (typeof input === 'string') return await this.openText('Pasted games', input);
      const { decodeText } = await import('../../../src/base/decode.js');
      const { text, warning } = decodeText(new Uint8Array(await input.arrayBuffer()));
      await this.openText(name, text);
      if (warning) notify(`${name}: ${warning}`);
    } catch (error) {
      this.workbench.showProblem(`Cannot open ${name}: ${messageOf(error)}`);
    }
  }

  openListed({ packed, index, warnings }: ListedGame, { save = false } = {}): void {
    this.workbench.open(unpackRecord(this.workbench.game, packed), { save });
    if (this.collection && !save) this.collection.opened = index;
    if (warnings.length > 0) notify(`Read with a guess: ${warnings.join('; ')}`);
  }

  private async openText(name: string, text: string): Promise<void> {
    const { workbench } = this;
    const { game, formats } = workbench.view;
    if (text.trim() === '') throw new InputError('it is empty');
    if (!formats) return workbench.open(recordOf(game, game.parsePosition(text.trim())));

    this.reading?.cancel();
    const collection = new Collection(name, game, formats);
    const { games, faults } = collection;
    const showList = (): void => {
      workbench.changed();
      if (this.collection === collection || games.length + faults.length < 2) return;
      this.collection = collection;
      workbench.tab = 'games';
      workbench.showDialog(null);
    };
    this.reading = collection;
    await collection.read(text, showList);
    if (this.reading !== collection) return;
    showList();
    if (this.collection === collection) {
      if (games.length > 0 && collection.opened === 0) this.openListed(games[0]);
    } else if (games.length === 1) {
      this.openListed(games[0], { save: true });
    } else {
      throw new InputError(faults[0]?.error ?? 'it holds no game');
    }
  }

  private receive(event: Event, data: DataTransfer | null): void {
    this.dragging = false;
    this.workbench.changed();
    const input = data?.files[0] ?? (isTextField(event) ? '' : data?.getData('text/plain'));
    if (!input) return;
    event.preventDefault();
    void this.open(input);
  }

  private drag(event: DragEvent, over: boolean): void {
    if (over && !isTextField(event)) event.preventDefault();
    const dragging = over && !!event.dataTransfer?.types.includes('Files');
    if (dragging === this.dragging) return;
    this.dragging = dragging;
    this.workbench.changed();
  }
}
