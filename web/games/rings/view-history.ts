import type { ReactiveControllerHost } from 'lit';
import { linkTo, QueryController } from '../../shell/route.js';
import { changed, queryOf, readView, type View, type ViewRequest } from './view.js';

/** Browsers refuse a flood of changes to the address, which scrubbing would be. */
const ADDRESS_DELAY_MS = 200;

/** Selecting, scrubbing and zooming: a run of these is one step for Back. */
function isBrowsing(change: Partial<View>): boolean {
  return Object.keys(change).every((key) => key === 'at' || key === 'camera');
}

/** The view, kept in the address so that a link shows it and Back undoes a change of it. */
export class ViewHistory {
  view!: View;
  /** What was wrong with the link. */
  problems: readonly string[] = [];

  private readonly address: QueryController;
  private wasBrowsing = false;
  private timer = 0;

  constructor(private readonly host: ReactiveControllerHost) {
    this.address = new QueryController(host, (query) => {
      clearTimeout(this.timer);
      this.wasBrowsing = false;
      ({ view: this.view, problems: this.problems } = readView(query));
    });
  }

  change({ change, amends }: ViewRequest): void {
    const before = queryOf(this.view);
    this.view = changed(this.view, change);
    this.problems = [];
    this.host.requestUpdate();
    const after = queryOf(this.view);
    if (linkTo('', after) === linkTo('', before)) return;

    const continues = this.wasBrowsing && isBrowsing(change);
    this.wasBrowsing = isBrowsing(change);
    clearTimeout(this.timer);
    if (continues) {
      this.timer = window.setTimeout(() => this.address.write(after), ADDRESS_DELAY_MS);
    } else {
      this.address.write(before); // It may still have been waiting.
      this.address.write(after, { push: !amends });
    }
  }
}
