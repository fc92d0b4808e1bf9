import type { GameName } from './api.js';
import type { Diagram, EmbeddedGame } from './embedded-game.js';

interface Parts {
  loadDiagram(): Promise<{ diagram: Diagram }>;
  loadGame(): Promise<{ embedded: EmbeddedGame }>;
}

/** Each part of a game is loaded by the first element that needs it. */
export const GAMES: Readonly<Record<GameName, Parts>> = {
  hex: {
    loadDiagram: () => import('../games/hex/diagram.js'),
    loadGame: () => import('../games/hex/embed.js'),
  },
  checkers: {
    loadDiagram: () => import('../games/checkers/diagram.js'),
    loadGame: () => import('../games/checkers/embed.js'),
  },
  gomoku: {
    loadDiagram: () => import('../games/gomoku/diagram.js'),
    loadGame: () => import('../games/gomoku/embed.js'),
  },
  rings: {
    loadDiagram: () => import('../games/rings/diagram.js'),
    loadGame: () => import('../games/rings/embed.js'),
  },
  tictactoe: {
    loadDiagram: () => import('../games/tictactoe/diagram.js'),
    loadGame: () => import('../games/tictactoe/embed.js'),
  },
};
