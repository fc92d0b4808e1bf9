import { html, nothing, type TemplateResult } from 'lit';
import { plural } from '../../analysis/values.js';
import type { CollectionReview } from '../state/collection-review.js';

/** The review of many games while it runs, and otherwise `idle`, under any failure. */
export function renderRun(review: CollectionReview<unknown>, idle: TemplateResult): TemplateResult {
  const { running, failure } = review;
  if (!running) {
    return html`${failure ? html`<p class="banner bad" role="alert">Stopped because ${failure}</p>` : nothing}
    ${idle}`;
  }
  const { done, total, problems, makesProblems } = running;
  return html`<div class="row line">
    <div class="spacer small">
      Reviewed ${done} of
      ${plural(total, 'game')}${makesProblems ? `, and made ${plural(problems, 'problem')}` : ''}
      <progress aria-label="Review of the games" value=${done} max=${total}></progress>
    </div>
    <button @click=${() => review.stop()}>Stop</button>
  </div>`;
}
