import type { StudiedGame } from './studied-game.js';

/** One line a game with records. Each is loaded when it is first asked for. */
const STUDIED_GAMES: Readonly<Record<string, () => Promise<StudiedGame>>> = {
  hex: async () => (await import('./hex.js')).studiedHex,
  checkers: async () => (await import('./checkers.js')).studiedCheckers,
  gomoku: async () => (await import('./gomoku.js')).studiedGomoku,
};

export const STUDIED_IDS = Object.keys(STUDIED_GAMES);

export function loadStudied(id: string): Promise<StudiedGame> {
  return STUDIED_GAMES[id]();
}
