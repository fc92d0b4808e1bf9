import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { until } from 'lit/directives/until.js';
import { PAGES } from '../registry.js';
import { icon } from '../ui/icons.js';
import { base, buttons, cards } from '../ui/styles.js';
import type { Example, PageEntry } from './page.js';
import { linkTo } from './route.js';

const STEPS = [
  [
    'Set up a position',
    'Try an example below. On any board you can play moves, or paste or drop a game.',
  ],
  ['Read the engine', 'Its best lines appear as it thinks. Point at one to see it on the board.'],
  [
    'Go further',
    'Review a game, play the engine, or import your games to explore and practise them.',
  ],
];

function renderExample(page: string, { title, detail, query }: Example): TemplateResult {
  return html`<li>
    <a href=${linkTo(page, query)}>
      <span>${title} <span class="muted small">${detail}</span></span>
      ${icon('next')}
    </a>
  </li>`;
}

async function renderCard(id: string, { title, load }: PageEntry): Promise<TemplateResult> {
  const showcase = await load().then(
    (page) => page.showcase,
    () => null,
  );
  return html`
    ${
      showcase?.picture
        ? html`<a class="picture" href=${linkTo(id)} tabindex="-1" aria-hidden="true">
            <div inert>${showcase.picture()}</div>
          </a>`
        : nothing
    }
    <div class="row">
      <h2 class="spacer">${title}</h2>
      <a class="button primary" href=${linkTo(id)} aria-label="Open ${title}">Open</a>
    </div>
    <p class="muted">${showcase?.summary}</p>
    <ul>
      ${showcase?.examples.map((example) => renderExample(id, example))}
    </ul>
  `;
}

/** The first page: what to do, and a card of examples for each page. */
@customElement('pb-home')
export class HomePage extends LitElement {
  static override styles = [
    base,
    buttons,
    cards,
    css`
      .page {
        gap: 28px;
        padding-top: clamp(24px, 4vw, 44px);
      }
      h1 {
        font-size: clamp(26px, 4vw, 36px);
      }
      .lead {
        max-width: 46rem;
        font-size: 16px;
      }
      ol,
      ul {
        padding: 0;
        list-style: none;
      }
      ol,
      .cards {
        display: flex;
        flex-wrap: wrap;
        gap: var(--gap);
      }
      ol li {
        display: flex;
        flex: 1 1 260px;
        gap: 12px;
        counter-increment: step;
      }
      ol li::before {
        content: counter(step);
        flex: none;
        width: 28px;
        height: 28px;
        border-radius: 50%;
        background: var(--accent);
        color: var(--on-accent);
        font-weight: 700;
        line-height: 28px;
        text-align: center;
      }
      .card {
        flex: 1 1 300px;
        min-height: 200px;
        --picture-height: 150px;
      }
      /* The first three pages are the large boards. */
      .card:nth-child(-n + 3) {
        flex-basis: max(300px, 30%);
        --picture-height: 220px;
      }
      .card h2 {
        font-size: 19px;
      }
      .picture {
        padding: 14px;
        border-radius: var(--radius-small);
        background: var(--sunken);
        color: inherit;
      }
      .picture [inert] > * {
        display: block;
        width: 100%;
        height: calc(var(--picture-height) - 28px);
      }
      ul a {
        display: flex;
        align-items: center;
        justify-content: space-between;
        gap: 8px;
        padding: 8px 2px;
        border-top: 1px solid var(--border);
        color: inherit;
        font-weight: 500;
        text-decoration: none;
      }
      ul a:hover {
        color: var(--accent);
      }
      ul .small {
        display: block;
        font-weight: 400;
      }
    `,
  ];

  override render(): TemplateResult {
    return html`<div class="page">
      <div class="stack">
        <h1>Find the best move, and see why</h1>
        <p class="lead muted">
          Analysis boards with strong engines and exact solvers. They run in your browser: nothing
          is uploaded, and after this visit they work offline.
        </p>
      </div>
      <ol>
        ${STEPS.map(
          ([title, text]) =>
            html`<li>
              <div>
                <strong>${title}</strong>
                <p class="muted">${text}</p>
              </div>
            </li>`,
        )}
      </ol>
      <div class="cards">
        ${Object.entries(PAGES).map(
          ([id, page]) =>
            html`<section class="card stack">${until(renderCard(id, page))}</section>`,
        )}
      </div>
    </div>`;
  }
}
