import { html, type TemplateResult } from 'lit';

/** Outlines on a 24 by 24 grid. */
const PATHS = {
  first: 'M6 5v14M18 5l-7 7 7 7',
  previous: 'M15 5l-7 7 7 7',
  next: 'M9 5l7 7-7 7',
  last: 'M18 5v14M6 5l7 7-7 7',
  flip: 'M8 20V5M4 9l4-4 4 4M16 4v15M12 15l4 4 4-4',
  close: 'M6 6l12 12M18 6L6 18',
  plus: 'M12 5v14M5 12h14',
  check: 'M5 13l4.5 4.5L19 7',
  play: 'M8 5l11 7-11 7z',
  stop: 'M7 7h10v10H7z',
  open: 'M3 19V5h6l2 3h10v11z',
  download: 'M12 4v11M7 10l5 5 5-5M5 20h14',
  copy: 'M9 9h11v11H9zM15 5V4H4v11h1',
  share: 'M12 15V4M8 8l4-4 4 4M5 12v8h14v-8',
  edit: 'M4 20l1-5L16 4l4 4L9 19zM13 7l4 4',
  trash: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13',
  promote: 'M12 20V9M7 14l5-5 5 5M5 4h14',
  undo: 'M9 5L4 10l5 5M4 10h11a4.5 4.5 0 0 1 0 9h-3',
  board: 'M4 4h16v16H4zM4 12h16M12 4v16',
  settings: 'M4 7h9M17 7h3M4 17h3M11 17h9M15 4v6M9 14v6',
  help: 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M9.5 9.5a2.5 2.5 0 1 1 3.5 2.3q-1 .5-1 1.7M12 17v.01',
  moon: 'M20 14.5A8.5 8.5 0 0 1 9.5 4 8.5 8.5 0 1 0 20 14.5',
  sun: 'M12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8M12 2v2M12 20v2M2 12h2M20 12h2M5 5l1.4 1.4M17.6 17.6L19 19M5 19l1.4-1.4M17.6 6.4L19 5',
};

export type IconName = keyof typeof PATHS;

export function icon(name: IconName): TemplateResult {
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
    <path d=${PATHS[name]} />
  </svg>`;
}

/** A button that shows only an icon. The label is its name and its tooltip. */
export function iconButton(
  name: IconName,
  label: string,
  onClick: () => void,
  disabled = false,
): TemplateResult {
  return html`<button
    type="button"
    class="quiet square"
    aria-label=${label}
    title=${label}
    ?disabled=${disabled}
    @click=${onClick}
  >
    ${icon(name)}
  </button>`;
}
