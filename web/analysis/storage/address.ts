import type { ReactiveController } from 'lit';
import { messageOf } from '../../../src/base/errors.js';
import type { GameRecord } from '../../../src/records/record.js';
import { nodesAlong } from '../../../src/records/tree.js';
import { linkTo, QueryController } from '../../shell/route.js';
import { Study } from '../state/study.js';
import type { Workbench } from '../state/workbench.js';
import { makeLink, namesGame, parseLink } from './link.js';

/** Browsers refuse to change the address as fast as a held arrow key asks. */
const WRITE_INTERVAL_MS = 150;

/**
 * Keeps the game in the address. An entry of the history also names its saved work, which has what
 * a link leaves out, such as the review. So Back changes the current move, and deletes nothing.
 */
export class Address<Position> implements ReactiveController {
  private readonly query: QueryController;
  private written: readonly unknown[] = [];
  private push = false;
  private pause = 0;
  private navigations = 0;
  private navigating = false;

  constructor(private readonly workbench: Workbench<Position>) {
    workbench.host.addController(this);
    this.query = new QueryController(workbench.host, (query) => void this.navigate(query));
  }

  get link(): { readonly url: string; readonly complete: boolean } {
    const { view, study, game } = this.workbench;
    const { query, complete } = makeLink(view, study.record);
    return { url: new URL(linkTo(game.id, query), location.href).href, complete };
  }

  /** All that an entry of the history depends on. */
  private get state(): readonly unknown[] {
    const { study, autosave, tab } = this.workbench;
    return [study.root, study.path, autosave.id, tab];
  }

  /** Makes the coming change a step that Back undoes. */
  pushNext(): void {
    this.push = true;
  }

  hostUpdated(): void {
    const { view, study, autosave, host, tab } = this.workbench;
    const { state } = this;
    if (this.navigating || !host.isConnected || (this.pause && !this.push)) return;
    if (state.every((part, index) => part === this.written[index])) return;
    const { query, complete } = makeLink(view, study.record);
    if (!complete) autosave.keep();
    this.query.write(query, { push: this.push, state: { work: autosave.id, tab } });
    this.written = state;
    this.push = false;
    clearTimeout(this.pause);
    this.pause = window.setTimeout(() => {
      this.pause = 0;
      this.hostUpdated();
    }, WRITE_INTERVAL_MS);
  }

  private async navigate(query: URLSearchParams): Promise<void> {
    const { workbench } = this;
    const { autosave, view, game } = workbench;
    const navigation = ++this.navigations;
    const { work: id, tab }: { work?: string; tab?: string } = history.state ?? {};
    const isFirstVisit = !workbench.ready;
    this.navigating = true;

    let linked: Required<GameRecord<Position>> | null = null;
    let problem: string | null = null;
    try {
      if (namesGame(query)) linked = parseLink(view, query);
    } catch (error) {
      problem = `Cannot open the link: ${messageOf(error)}`;
    }
    const staysOpen = !isFirstVisit && (id === autosave.id || !linked);
    const saved = staysOpen || (linked && !id) ? null : await autosave.find(id);
    if (navigation !== this.navigations) return;

    if (staysOpen || (saved && autosave.restore(saved))) {
      if (linked) workbench.study.follow(nodesAlong(linked.root, linked.cursor));
    } else {
      workbench.adopt(linked ? new Study(game, linked, workbench.changed) : workbench.study);
      autosave.trackNew({ save: false });
    }
    workbench.showTab(query.get('tab') ?? (isFirstVisit ? tab : null) ?? workbench.tab);
    workbench.parts.followLink?.(query);
    if (problem) workbench.showProblem(problem);
    // A faulty link stays in the address bar, where it can be mended, until the game changes.
    this.written = problem ? this.state : [];
    this.navigating = false;
    this.push = false;
  }
}
