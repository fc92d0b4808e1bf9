import { html, nothing, render, type TemplateResult } from 'lit';
import { messageOf } from '../../src/base/errors.js';
import type { PlybenchElement } from './api.js';
import { readContent, type Content } from './content.js';
import type { Look } from './embedded-game.js';
import { send } from './events.js';
import { textAt, textInside } from './source.js';

/** How an element draws what it has read. */
export type Drawing = (look: Look) => TemplateResult;

/** The page's rules reach the host and what inherits from it, so the frame starts afresh. */
const STYLES = `
  :host { display: block; width: 420px; max-width: 100% }
  :host(plybench-game) { width: 720px }
  :host([hidden]) { display: none }
  .frame {
    all: initial; display: block; direction: ltr; font: 14px/1.5 system-ui, sans-serif;
    visibility: inherit; pointer-events: inherit; color-scheme: inherit; color: inherit
  }
  svg { display: block; width: 100%; overflow: visible }
  p { margin: 4px 0; padding: 8px 12px; border-radius: 6px; overflow-wrap: anywhere }
  p { background: #fbf0d8; color: #24262a }
  p[role=alert] { background: #fbe6e3 }`;

const sheet = new CSSStyleSheet();
sheet.replaceSync(STYLES);

/** These say how the board is drawn. A change of any other has the element read again. */
const LOOK = ['flipped', 'numbers', 'no-coordinates', 'flat'];
const SWITCHES = [...LOOK, 'swap', 'exact', 'engine'];
const TEXTS = ['game', 'src', 'record', 'moves', 'ply', 'size', 'row', 'solution'];

const propertyOf = (attribute: string): string =>
  attribute.replace(/-(.)/, (_, letter) => letter.toUpperCase());

/**
 * What the three elements share: their attributes, reading, and saying what is wrong. It is no
 * `LitElement`, whose weight would be a fifth of a diagram's.
 */
export abstract class EmbedElement extends HTMLElement implements PlybenchElement {
  static readonly observedAttributes = [...SWITCHES, ...TEXTS];

  static {
    for (const name of this.observedAttributes) {
      const isSwitch = SWITCHES.includes(name);
      Object.defineProperty(this.prototype, propertyOf(name), {
        get(this: Element) {
          return isSwitch ? this.hasAttribute(name) : this.getAttribute(name);
        },
        set(this: Element, value) {
          if (isSwitch || value == null) this.toggleAttribute(name, !!value);
          else this.setAttribute(name, value);
        },
      });
    }
  }

  declare game: PlybenchElement['game'];
  declare src: string | null;
  declare record: string | null;
  declare moves: string | null;
  declare ply: string | null;
  declare size: string | null;
  declare row: string | null;
  declare swap: boolean;
  declare exact: boolean;
  declare flipped: boolean;
  declare numbers: boolean;
  declare noCoordinates: boolean;
  declare flat: boolean;

  protected readonly root = this.attachShadow({ mode: 'open' });
  private shown: { draw?: Drawing; warnings?: readonly string[]; fault?: string } = {};
  private readings = 0;

  constructor() {
    super();
    this.root.adoptedStyleSheets = [sheet];
    const changes = { childList: true, characterData: true, subtree: true };
    new MutationObserver(() => this.src || this.read()).observe(this, changes);
  }

  /** Loads what else the element needs. It throws an `InputError` for content that will not do. */
  protected abstract present(content: Content): Promise<Drawing> | Drawing;

  connectedCallback(): void {
    // A property that was set before this script ran would hide the accessor.
    for (const name of EmbedElement.observedAttributes.map(propertyOf)) {
      const early = Object.getOwnPropertyDescriptor(this, name);
      if (early && Reflect.deleteProperty(this, name)) Reflect.set(this, name, early.value);
    }
    if (this.readings === 0) void this.read();
  }

  attributeChangedCallback(name: string, before: string | null, after: string | null): void {
    if (this.readings === 0 || before === after) return;
    if (LOOK.includes(name)) this.draw();
    else void this.read();
  }

  /** The latest reading wins, however long an earlier one's file takes. */
  private async read(): Promise<void> {
    const reading = ++this.readings;
    // Changes that are made together are read together.
    await Promise.resolve();
    if (reading !== this.readings) return;
    let shown: typeof this.shown;
    try {
      const content = await readContent(this, this.src ? textAt(this.src) : textInside(this));
      shown = { draw: await this.present(content), warnings: content.warnings };
    } catch (error) {
      shown = { fault: messageOf(error) };
    }
    if (reading !== this.readings) return;
    this.shown = shown;
    this.draw();
    await this.root.querySelector<Element & { updateComplete?: unknown }>('.frame > *')
      ?.updateComplete;
    if (shown.warnings) send(this, 'plybench-ready', { warnings: shown.warnings });
    else send(this, 'plybench-error', { message: shown.fault! });
  }

  private draw(): void {
    const { flipped, numbers, flat } = this;
    const { draw, warnings, fault } = this.shown;
    const board = draw?.({ flipped, numbers, flat, coordinates: !this.noCoordinates });
    const guesses = warnings?.join('; ');
    const note = guesses ? html`<p part="guess">Read with a guess: ${guesses}</p>` : nothing;
    const alert = fault ? html`<p role="alert">Cannot show this board: ${fault}</p>` : nothing;
    render(html`<div class="frame">${board}${note}${alert}</div>`, this.root);
  }
}
