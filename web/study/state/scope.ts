import { computed } from '@lit-labs/signals';
import {
  narrowed,
  packSegment,
  type Header,
  type IndexedGame,
  type Segment,
} from '../../../src/study/collections/segment.js';
import { UNTOUCHED } from '../../analysis/storage/work-store.js';
import { isImported } from '../store/imported-id.js';
import type { Library, Shelf } from './library.js';
import type { SavedGames } from './saved-games.js';

/** The choices beside a collection's id. */
export const ALL_GAMES = 'all';
export const MY_GAMES = 'mine';

function sameMembers(one: ReadonlySet<string>, other: ReadonlySet<string>): boolean {
  return one.size === other.size && [...one].every((id) => other.has(id));
}

/** The segments less their removed games, and with each game once. */
function distinct(shelves: readonly Shelf[]): Segment[] {
  const [only] = shelves;
  if (shelves.length === 1 && only.collection.removed.length === 0) return [...only.segments];
  const seen = new Set<string>();
  return shelves.flatMap(({ collection, segments }) => {
    const removed = new Set(collection.removed);
    const isNew = ({ id }: Header): boolean => !removed.has(id) && !seen.has(id) && !!seen.add(id);
    return segments.map((segment) => narrowed(segment, isNew));
  });
}

/** Which of `ids` the segments hold. */
export function heldOf(segments: readonly Segment[], ids: ReadonlySet<string>): Set<string> {
  const held = new Set<string>();
  for (const { games } of ids.size > 0 ? segments : []) {
    for (const game of games) if (game && ids.has(game.id)) held.add(game.id);
  }
  return held;
}

/**
 * The games of one collection, of the person's own, or of all, each as it was last edited. The
 * steps are kept apart so that a move on the board does not walk through 100,000 games again.
 */
export class Scope {
  /** A review alone changes nothing that is indexed. */
  private readonly savedIds = computed(
    () => {
      const touched = [...this.saved.all.values()].filter(({ savedAt }) => savedAt !== UNTOUCHED);
      return new Set(touched.map(({ id }) => id).filter((id) => this.saved.digestOf(id)));
    },
    { equals: sameMembers },
  );
  private readonly imported = computed(() =>
    distinct(
      this.library.shelves.filter(({ collection }) => [ALL_GAMES, collection.id].includes(this.id)),
    ),
  );
  private readonly editedIds = computed(() => heldOf(this.imported.get(), this.savedIds.get()), {
    equals: sameMembers,
  });
  private readonly unedited = computed(() => {
    const edited = this.editedIds.get();
    const isUnedited = ({ id }: Header): boolean => !edited.has(id);
    const imported = this.imported.get();
    return edited.size > 0 ? imported.map((segment) => narrowed(segment, isUnedited)) : imported;
  });
  /** Saved work that no collection of this scope stands for. An imported game is not one's own. */
  private readonly looseIds = computed(() => {
    if (this.id !== ALL_GAMES && this.id !== MY_GAMES) return [];
    const ids = this.savedIds.get();
    const shelved = heldOf(
      this.library.shelves.flatMap(({ segments }) => segments),
      new Set([...ids].filter(isImported)),
    );
    return [...ids].filter((id) => !shelved.has(id) && !this.editedIds.get().has(id));
  });
  private readonly index = computed(() => {
    const saved = [...this.loose, ...this.editedIds.get()];
    return [packSegment(saved.map((id) => this.indexOf(id))), ...this.unedited.get()];
  });
  private readonly list = computed(() => {
    const edited = this.editedIds.get();
    const headers = this.loose.map((id) => this.indexOf(id).header);
    for (const { games } of this.imported.get()) {
      for (const game of games) {
        if (game) headers.push(edited.has(game.id) ? this.indexOf(game.id).header : game);
      }
    }
    return headers;
  });

  constructor(
    readonly id: string,
    private readonly library: Pick<Library<unknown>, 'shelves'>,
    private readonly saved: Pick<SavedGames<unknown>, 'all' | 'digestOf'>,
  ) {}

  get segments(): readonly Segment[] {
    return this.index.get();
  }

  /** The person's own games, newest first, and then the others as they were imported. */
  get games(): readonly Header[] {
    return this.list.get();
  }

  private get loose(): string[] {
    const savedAt = (id: string): number => this.saved.all.get(id)!.savedAt;
    return this.looseIds.get().toSorted((one, other) => savedAt(other) - savedAt(one));
  }

  private indexOf(id: string): IndexedGame {
    return this.saved.digestOf(id)!.indexed;
  }
}
