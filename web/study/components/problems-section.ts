import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import type { Header } from '../../../src/study/collections/segment.js';
import { pairing, plural } from '../../analysis/values.js';
import { notify } from '../../ui/notices.js';
import { ProblemSession } from '../practice/problems.js';
import { MADE_PROBLEMS } from '../state/collection-review.js';
import { addMarks } from '../store/database.js';
import { renderImport } from './import-report.js';
import { renderRun } from './review-run.js';
import { chooseFiles, StudyElement, studyStyles } from './study-element.js';

/** Starts the problems of a collection, and makes problems of games. */
@customElement('pb-problems-section')
export class ProblemsSection extends StudyElement {
  static override styles = studyStyles;

  private solve(problems: readonly Header[], index: number): void {
    const { study, workbench } = this;
    const set = {
      name: study.scopeName,
      problems,
      recordOf: (id: string) => study.collections.recordOf(id),
      isSolved: (id: string) => study.library.marks.solved.has(id),
      markSolved: (id: string) => addMarks([{ kind: 'solved', id }]),
      analyse(game: Header) {
        workbench.screen.showTab('moves');
        study.open({ game });
      },
    };
    study.practice.start((stage) => new ProblemSession(stage, set), index);
  }

  private async makeProblems(games: readonly Header[]): Promise<void> {
    const { study, workbench } = this;
    const made = await study.review.start(games, workbench.review.settings.values.timeMs, true);
    const shelf = study.library.shelves.find(({ collection }) => collection.name === MADE_PROBLEMS);
    if (made > 0 && shelf) study.showWhole(shelf.collection.id);
    if (!study.review.failure) notify(`Made ${plural(made, 'new problem')}.`);
  }

  private renderSolve(problems: readonly Header[]): TemplateResult {
    const { solved } = this.study.library.marks;
    const done = problems.filter(({ id }) => solved.has(id)).length;
    const next = Math.max(
      0,
      problems.findIndex(({ id }) => !solved.has(id)),
    );
    return html`<div class="row">
      <button class="primary" @click=${() => this.solve(problems, next)}>Solve problems</button>
      <span class="muted small">${done} of ${problems.length.toLocaleString('en')} solved</span>
    </div>`;
  }

  override render(): TemplateResult {
    const { study } = this;
    const listed = study.found.games;
    // Moves from the usual start that have no players and no result may lead to a problem.
    const problems = listed.filter(
      (game) => game.setUp || (study.shelf && game.plies > 0 && !game.winner && !pairing(game)),
    );
    const games = listed.filter(({ setUp, plies }) => !setUp && plies > 0);
    const make = html`<div class="row" ?hidden=${games.length === 0}>
      <button @click=${() => this.makeProblems(games)}>
        Make problems from ${plural(games.length, 'game')}
      </button>
    </div>`;
    return html`<section class="stack">
      <h3>Problems</h3>
      <p class="muted small">
        Play each against the best defence. Import a file of problems, or make them from games in
        which one move alone won.
      </p>
      <div class="row line">
        ${this.renderScopes()}
        <button @click=${() => chooseFiles((files) => void study.import(files))}>
          Import problems
        </button>
      </div>
      <div class="row line" ?hidden=${listed.length === study.scope.games.length}>
        <span class="muted small spacer">Only what the search in the Games tab has found.</span>
        <button class="chip" @click=${() => study.setFilter({})}>Take all</button>
      </div>
      ${renderImport(study)} ${problems.length > 0 ? this.renderSolve(problems) : nothing}
      ${renderRun(study.review, make)}
    </section>`;
  }
}
