import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { messageOf } from '../../src/base/errors.js';
import { missingWasmFeature } from '../../src/worker/wasm-support.js';
import { PAGES } from '../registry.js';
import { isTextField } from '../ui/focus.js';
import { iconButton } from '../ui/icons.js';
import { notify } from '../ui/notices.js';
import { base, buttons, cards } from '../ui/styles.js';
import { HomePage } from './home.js';
import { hashOfLink, linkTo, parseRoute } from './route.js';
import { applyTheme, isDark, SYSTEM_DARK, toggleTheme } from './theme.js';

function problem(title: string, advice: TemplateResult): TemplateResult {
  return html`<div class="page">
    <h1>${title}</h1>
    <p>${advice}</p>
  </div>`;
}

function followPastedLink(event: ClipboardEvent): void {
  if (event.defaultPrevented || isTextField(event)) return;
  const hash = hashOfLink(event.clipboardData?.getData('text/plain') ?? '');
  if (hash) location.assign(hash);
}

async function createPage(id: string): Promise<HTMLElement | TemplateResult> {
  if (id === '') return new HomePage();
  if (!Object.hasOwn(PAGES, id)) {
    return problem('There is no such page', html`<a href="#/">Go to the first page</a>`);
  }
  try {
    return new (await PAGES[id].load()).default();
  } catch (error) {
    const reload = html`<button @click=${() => location.reload()}>Reload</button>`;
    return problem('The page could not be loaded', html`${messageOf(error)} ${reload}`);
  }
}

/** A visit is served from the stored site, while a newer one is fetched behind it. */
function announceUpdates(): void {
  if (!navigator.serviceWorker?.controller) return;
  navigator.serviceWorker.addEventListener('controllerchange', () => {
    notify('A newer version is ready.', { label: 'Reload', run: () => location.reload() });
  });
}

/** The header, and the page that the address names. */
@customElement('pb-app')
export class App extends LitElement {
  static override styles = [
    base,
    buttons,
    cards,
    css`
      header {
        display: flex;
        align-items: center;
        gap: 20px;
        height: var(--header-height);
        padding: 0 10px 0 var(--gap);
        border-bottom: 1px solid var(--border);
        background: var(--surface);
      }
      header a {
        display: flex;
        align-items: center;
        color: var(--muted);
        font-weight: 500;
        text-decoration: none;
        white-space: nowrap;
        outline-offset: -2px;
      }
      header .brand {
        gap: 8px;
        color: var(--text);
        font-size: 17px;
        font-weight: 700;
        letter-spacing: -0.02em;
      }
      nav {
        display: flex;
        flex: 1;
        align-self: stretch;
        overflow-x: auto;
        scrollbar-width: none;
      }
      nav a {
        padding: 0 12px;
      }
      nav a:hover,
      nav a[aria-current] {
        color: var(--text);
      }
      nav a[aria-current] {
        box-shadow: inset 0 -2px var(--accent);
      }
      main > .banner {
        flex-wrap: nowrap;
        justify-content: center;
        padding-block: 2px;
        border-radius: 0;
      }
      @media (width < 640px) {
        header {
          gap: 2px;
          padding: 0 2px 0 10px;
        }
        .brand span {
          display: none;
        }
        nav a {
          padding: 0 5px;
          font-size: 12.5px;
        }
      }
    `,
  ];

  @state() private missingFeature = missingWasmFeature();
  @state() private pageId: string | null = null;
  @state() private page: HTMLElement | TemplateResult | null = null;

  constructor() {
    super();
    applyTheme();
    announceUpdates();
    addEventListener('hashchange', () => void this.route());
    addEventListener('paste', followPastedLink);
    SYSTEM_DARK.addEventListener('change', () => this.requestUpdate());
    void this.route();
  }

  private async route(): Promise<void> {
    const id = parseRoute(location.hash).page;
    if (id === this.pageId) return;
    this.pageId = id;
    this.page = null;
    document.title = Object.hasOwn(PAGES, id) ? `${PAGES[id].title} · plybench` : 'plybench';
    const page = await createPage(id);
    if (id === this.pageId) this.page = page;
  }

  private readonly switchTheme = (): void => {
    toggleTheme();
    this.requestUpdate();
  };

  /** On a phone the list of pages is wider than its room. */
  override updated(): void {
    this.renderRoot.querySelector('[aria-current]')?.scrollIntoView({ block: 'nearest' });
  }

  private renderWasmNotice(): TemplateResult | typeof nothing {
    if (!this.missingFeature) return nothing;
    return html`<div class="banner warning small row" role="status">
      <span>
        This browser has no ${this.missingFeature}, so the slower TypeScript engines are used. Hex's
        network and solver, the endgame tables and the benchmark need it.
      </span>
      ${iconButton('close', 'Dismiss', () => (this.missingFeature = null))}
    </div>`;
  }

  override render(): TemplateResult {
    const links = Object.entries(PAGES).map(
      ([id, { title }]) =>
        html`<a href=${linkTo(id)} aria-current=${id === this.pageId ? 'page' : nothing}
          >${title}</a
        >`,
    );
    return html`
      <header>
        <a class="brand" href="#/" aria-label="plybench">
          <img src="./icon.svg" alt="" width="26" height="26" /><span>plybench</span>
        </a>
        <nav aria-label="Pages">${links}</nav>
        ${
          isDark()
            ? iconButton('sun', 'Use the light theme', this.switchTheme)
            : iconButton('moon', 'Use the dark theme', this.switchTheme)
        }
      </header>
      <main>${this.renderWasmNotice()}${this.page}</main>
      <pb-notices></pb-notices>
    `;
  }
}
