import { html, type TemplateResult } from 'lit';
import { ballotScore } from '../../../src/games/checkers/book/ballot-values.js';
import {
  BALLOTS,
  TOURNAMENT_BALLOTS,
  type Ballot,
} from '../../../src/games/checkers/rules/ballots.js';
import { pickOne } from '../../../src/base/random.js';
import { labelScore } from '../../analysis/values.js';
import { bookShelf } from './book/shelf.js';

function renderBallot(ballot: Ballot): TemplateResult {
  const { acf, moves, name } = ballot;
  const score = bookShelf.current && ballotScore(bookShelf.current, ballot);
  const value = score === null ? '' : ` · ${labelScore(score)}`;
  return html`<option value=${moves.join()}>
    ${acf}. ${moves.join(' ')}${value}${name && ` · ${name}`}
  </option>`;
}

function drawBallot(event: Event): void {
  const { form } = event.currentTarget as HTMLButtonElement;
  form!.querySelector('select')!.value = pickOne(TOURNAMENT_BALLOTS, Math.random).moves.join();
}

/** The field of "New game" that chooses a three-move opening. */
export function ballotPicker(): TemplateResult {
  void bookShelf.load();
  return html`<label class="field">
      Opening ballot
      <select name="moves">
        <option value="">None: the usual start</option>
        <optgroup label="In tournament use">${TOURNAMENT_BALLOTS.map(renderBallot)}</optgroup>
        <optgroup label="Barred">
          ${BALLOTS.filter(({ tournament }) => !tournament).map(renderBallot)}
        </optgroup>
      </select>
    </label>
    <div class="row">
      <button type="button" @click=${drawBallot}>Draw a ballot at random</button>
      <span class="muted small">The values are the book's, for Black.</span>
    </div>`;
}
