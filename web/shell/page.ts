// What the shell needs of a page.
import type { TemplateResult } from 'lit';
import type { Query } from './route.js';

export interface Example {
  readonly title: string;
  /** A few words on what there is to see. */
  readonly detail?: string;
  /** The page's state, as it stands in the address. */
  readonly query: Query;
}

/** A page's card on the first page. */
export interface Showcase {
  readonly summary: string;
  /** A board, or an `<svg>` with a `viewBox`. */
  picture?(): TemplateResult;
  readonly examples: readonly Example[];
}

export interface PageModule {
  /** The page's custom element. It is made anew for each visit, and holds the one `<h1>`. */
  readonly default: new () => HTMLElement;
  readonly showcase: Showcase;
}

export interface PageEntry {
  readonly title: string;
  load(): Promise<PageModule>;
}
