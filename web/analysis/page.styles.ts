import { css } from 'lit';

/** One column on a phone; on a wide screen the board beside its panels, with no scrolling. */
export const pageStyles = css`
  :host {
    /* The board's width over its height, by which its column is sized. */
    --board-shape: 1;
  }
  .layout {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    grid-template-areas: 'tools' 'stage' 'bar' 'controls' 'side';
    gap: 10px;
    max-width: 720px;
    margin: 0 auto;
    padding: 10px 10px 24px;
  }
  pb-tool-bar {
    grid-area: tools;
  }
  .stage {
    grid-area: stage;
    gap: 6px;
    min-height: 0;
  }
  .board > * {
    max-height: 60svh;
  }
  pb-evaluation-bar {
    grid-area: bar;
    min-width: 14px;
    min-height: 12px;
  }
  pb-move-controls {
    grid-area: controls;
  }
  .side {
    grid-area: side;
    gap: 10px;
    min-height: 0;
  }
  .card {
    overflow: hidden;
    padding: 0;
  }
  pb-engine-panel {
    flex: none;
  }
  .drop-target {
    position: fixed;
    z-index: 5;
    inset: 12px;
    display: grid;
    place-content: center;
    border: 3px dashed var(--accent);
    border-radius: 16px;
    background: color-mix(in srgb, var(--page) 88%, transparent);
    font-size: 22px;
    font-weight: 600;
    pointer-events: none;
  }

  /* A list of mistakes or moves is far below the board, which stays in view while one goes through it. */
  @media (width < 900px) {
    .reviewing {
      display: flex;
      flex-direction: column;
    }
    .reviewing .stage {
      display: contents;
    }
    .reviewing .board {
      position: sticky;
      z-index: 2;
      top: 0;
      margin: -4px -10px;
      padding: 4px 10px;
      background: var(--page);
    }
    .reviewing .board > * {
      max-height: 42svh;
    }
  }

  @media (width >= 900px) {
    .layout {
      --height: max(560px, 100dvh - var(--header-height));
      grid-template-columns:
        minmax(0, calc((var(--height) - 104px) * var(--board-shape)))
        auto clamp(360px, 29vw, 430px);
      grid-template-rows: auto minmax(0, 1fr) auto;
      grid-template-areas: 'tools tools tools' 'stage bar side' 'stage bar controls';
      justify-content: center;
      gap: 10px 14px;
      max-width: none;
      height: var(--height);
      padding: 10px var(--gap) 14px;
    }
    .board,
    pb-side-tabs {
      flex: 1 1 0;
      min-height: 0;
    }
    .board > * {
      max-height: none;
    }
    pb-editor-panel.card {
      overflow-y: auto;
    }
  }
`;
