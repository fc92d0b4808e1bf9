// Addresses have the form `#/page?name=value`, so that the site runs from any path of any host.
import type { ReactiveController, ReactiveControllerHost } from 'lit';

/** A page's state. A field that is empty or missing is left out of the address. */
export type Query = Readonly<Record<string, string | number | undefined>>;

export interface Route {
  /** Empty for the first page. */
  readonly page: string;
  readonly query: URLSearchParams;
}

export function parseRoute(hash: string): Route {
  const [, page, query] = /^#?\/?([^?]*?)\/?(?:\?(.*))?$/s.exec(hash) ?? [];
  return { page, query: new URLSearchParams(query) };
}

/** Commas and colons are legal in a fragment, and positions are easier to read with them. */
function encode(value: string | number): string {
  return encodeURIComponent(value).replace(/%2C|%3A/g, decodeURIComponent);
}

export function linkTo(page: string, query: Query = {}): string {
  const fields = Object.entries(query).flatMap(([name, value = '']) =>
    value === '' ? [] : `${name}=${encode(value)}`,
  );
  return `#/${page}${fields.length > 0 ? '?' : ''}${fields.join('&')}`;
}

/**
 * The `#/page?…` of text that is nothing but a link to a page, on whatever host. Mail and chat
 * programs break long links over lines, put them in brackets or quotes, and end the sentence.
 */
export function hashOfLink(text: string): string | null {
  const link = /^["'<]?(?:https?:\/\/[^#\s]*|[\w.:/-]*)(#\/[a-z]+\/?(?:\?[^]*?)?)["'>]?\.?$/;
  return link.exec(text.trim())?.[1].replace(/\s*\n\s*/g, '') ?? null;
}

/** Keeps a page's state in the address, so that links, reload and Back work. */
export class QueryController implements ReactiveController {
  private page = '';

  /** `onNavigate` is called when the page opens, and when a link or Back changes its address. */
  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly onNavigate: (query: URLSearchParams) => void,
  ) {
    host.addController(this);
  }

  hostConnected(): void {
    this.page = parseRoute(location.hash).page;
    addEventListener('popstate', this.read);
    this.read();
  }

  hostDisconnected(): void {
    removeEventListener('popstate', this.read);
  }

  /** Records the state without calling `onNavigate`. With `push`, Back returns to the old one. */
  write(query: Query, { push = false, state = null as unknown } = {}): void {
    if (parseRoute(location.hash).page !== this.page) return;
    const link = linkTo(this.page, query);
    if (push && link !== location.hash) history.pushState(state, '', link);
    else history.replaceState(state, '', link);
  }

  private readonly read = (): void => {
    const { page, query } = parseRoute(location.hash);
    if (page !== this.page) return;
    this.onNavigate(query);
    this.host.requestUpdate();
  };
}
