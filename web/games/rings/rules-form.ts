import { html, LitElement, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { mapTriple, parsePileTakes, type Rules } from '../../../src/games/rings/rules/rules.js';
import { problemBanner } from '../../ui/banner.js';
import { pileFields, problemWith, ringsStyles } from './parts.js';

/** Edits a rule set, and sends each valid one as the detail of a `rules` event. */
@customElement('pb-rings-rules-form')
export class RulesForm extends LitElement {
  static override styles = ringsStyles;

  @property({ attribute: false }) rules!: Rules;
  @state() private problem = '';

  override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('rules')) this.problem = '';
  }

  private send(change: Partial<Rules>): void {
    this.dispatchEvent(new CustomEvent('rules', { detail: { ...this.rules, ...change } }));
  }

  private readonly setTakes = (texts: [string, string, string]): void => {
    this.problem = problemWith(() => this.send({ takes: mapTriple(texts, parsePileTakes) }));
  };

  private renderSwitch(name: 'allPiles' | 'misere', label: string): TemplateResult {
    const isOn = this.rules[name];
    return html`<label class="check">
      <input type="checkbox" .checked=${isOn} @change=${() => this.send({ [name]: !isOn })} />
      ${label}
    </label>`;
  }

  override render(): TemplateResult {
    const takes = this.rules.takes.map((list) => list.join(', '));
    return html`<div class="stack">
      ${pileFields((pile) => `Takes from pile ${pile + 1}`, takes, this.setTakes, 'text')}
      ${problemBanner(this.problem)}
      <div>
        <div>${this.renderSwitch('allPiles', 'Move 4: one ring from every pile')}</div>
        <div>${this.renderSwitch('misere', 'Misère: whoever has no move wins')}</div>
      </div>
    </div>`;
  }
}
