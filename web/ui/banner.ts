import { html, nothing, type TemplateResult } from 'lit';

/** An error's message as a sentence, or nothing for an empty one. */
export function problemBanner(problem: string): TemplateResult | typeof nothing {
  if (!problem) return nothing;
  return html`<p class="banner bad" role="alert">
    ${problem[0].toUpperCase()}${problem.slice(1)}
  </p>`;
}
