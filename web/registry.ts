import type { PageEntry } from './shell/page.js';

/** One line a page, at `#/<key>`. A page's code is loaded when it is first shown. */
// prettier-ignore
export const PAGES: Readonly<Record<string, PageEntry>> = {
  hex: { title: 'Hex', load: () => import('./games/hex/page.js') },
  checkers: { title: 'Checkers', load: () => import('./games/checkers/page.js') },
  gomoku: { title: 'Five in a row', load: () => import('./games/gomoku/page.js') },
  rings: { title: 'Rings', load: () => import('./games/rings/page.js') },
  tictactoe: { title: 'Tic-tac-toe', load: () => import('./games/tictactoe/page.js') },
  bench: { title: 'Benchmark', load: () => import('./bench/page.js') },
};
