import { signal } from '@lit-labs/signals';
import { InputError, messageOf } from '../../../src/base/errors.js';
import { MAX_PAGE_INPUT_BYTES } from '../../../src/base/limits.js';
import { recordOf } from '../../../src/records/tree.js';
import { notify } from '../../ui/notices.js';
import { unpackRecord } from '../storage/packed-record.js';
import { newId } from '../storage/work-store.js';
import type { GameView } from '../view.js';
import { Collection, type ListedGame } from './collection.js';
import type { Desk } from './desk.js';
import type { Screen } from './screen.js';

function checkSize(bytes: number): void {
  if (bytes <= MAX_PAGE_INPUT_BYTES) return;
  throw new InputError(
    `it is larger than ${MAX_PAGE_INPUT_BYTES / 2 ** 20} MB; the command line reads larger files`,
  );
}

/** Opens text and files. */
export class Importer<Position> {
  /** A collection changes within as it is read, so setting it again counts as a change. */
  private readonly listed = signal<Collection<Position> | null>(null, { equals: () => false });
  /** With its index, this makes a listed game's identity, under which its edits are saved. */
  private listId = '';
  private reading: Collection<Position> | null = null;

  constructor(
    private readonly view: GameView<Position>,
    private readonly desk: Desk<Position>,
    private readonly screen: Screen,
    lifetime: AbortSignal,
  ) {
    lifetime.addEventListener('abort', () => this.reading?.cancel());
  }

  /** The last input that held several records. */
  get collection(): Collection<Position> | null {
    return this.listed.get();
  }

  /** If nothing can be opened, the game on the board stays and `screen.problem` says why. */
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
      this.screen.showProblem(`Cannot open ${name}: ${messageOf(error)}`);
    }
  }

  isOnBoard({ index }: ListedGame): boolean {
    return this.desk.id === `${this.listId}.${index}`;
  }

  async openListed({ packed, index, warnings }: ListedGame, { alone = false } = {}): Promise<void> {
    const record = unpackRecord(this.view.game, packed);
    if (alone) this.desk.open(record, { save: 'now' });
    else await this.desk.reopen(record, { id: `${this.listId}.${index}` });
    if (warnings.length > 0) notify(`Read with a guess: ${warnings.join('; ')}`);
  }

  private async openText(name: string, text: string): Promise<void> {
    const { desk, screen } = this;
    const { game, formats } = this.view;
    if (text.trim() === '') throw new InputError('it is empty');
    if (!formats) return desk.open(recordOf(game, game.parsePosition(text.trim())));

    this.reading?.cancel();
    const collection = new Collection(name, game, formats);
    const { games, faults } = collection;
    const showList = (): void => {
      if (games.length + faults.length < 2) return;
      if (this.collection !== collection) {
        this.listId = newId();
        screen.showTab('games');
        screen.showDialog(null);
      }
      this.listed.set(collection);
    };
    this.reading = collection;
    await collection.read(text, showList);
    if (this.reading !== collection) return;
    showList();
    if (this.collection === collection) {
      if (games.length > 0 && !desk.id.startsWith(this.listId)) await this.openListed(games[0]);
    } else if (games.length === 1) {
      await this.openListed(games[0], { alone: true });
    } else {
      throw new InputError(faults[0]?.error ?? 'it holds no game');
    }
  }
}
