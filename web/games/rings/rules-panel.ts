import { html, LitElement, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { MAX_RINGS_TABLE_MB } from '../../../src/base/limits.js';
import { formatRules, parseRules, type Rules } from '../../../src/games/rings/rules/rules.js';
import { MAX_CELLS, parseBox } from '../../../src/games/rings/tables/table.js';
import { canRun } from '../../../src/worker/wasm-support.js';
import { problemBanner } from '../../ui/banner.js';
import { choices, pileFields, problemWith, ringsStyles } from './parts.js';
import './rules-form.js';
import { changeView, PILE_LETTERS, type View } from './view.js';

const LARGEST_CUBE = Math.floor(Math.cbrt(MAX_CELLS)) - 1;

const PRESETS = [
  ['', 'Standard'],
  ['misere', 'Misère'],
  ['no-all-piles', 'No move 4'],
  ['takes=1,4,9,16,25/1,4,9,16,25/1,4,9,16,25', 'Squares'],
] as const;

const ENGINES = [
  ['wasm', 'WebAssembly'],
  ['ts', 'TypeScript'],
] as const;

/** What the table is of: the rules, the box and the engine that fills it. */
@customElement('pb-rings-rules')
export class RulesPanel extends LitElement {
  static override styles = ringsStyles;

  @property({ attribute: false }) view!: View;
  @state() private problem = '';

  private setRules(rules: Rules): void {
    changeView(this, { rules });
  }

  private readonly setBox = (texts: readonly string[]): void => {
    this.problem = problemWith(() => changeView(this, { box: parseBox(texts.join(' ')) }));
  };

  override render(): TemplateResult {
    const { rules, box, engine } = this.view;
    const engines = ENGINES.filter(([kind]) => canRun(kind));
    return html`<div class="stack">
      <h2>Rules</h2>
      ${choices<string>('Rule sets', PRESETS, formatRules(rules), (text) => this.setRules(parseRules(text)))}
      <pb-rings-rules-form
        .rules=${rules}
        @rules=${({ detail }: CustomEvent<Rules>) => this.setRules(detail)}
      ></pb-rings-rules-form>
      <p class="muted small">
        Takes are a list such as <code>1,3,4</code> or <code>1-3</code>, or nothing.
      </p>
      <h2>Size of the table</h2>
      ${pileFields((pile) => `Largest ${PILE_LETTERS[pile]}`, box.map(String), this.setBox)}
      ${problemBanner(this.problem)}
      <p class="muted small">
        A table may take ${MAX_RINGS_TABLE_MB} MB: a cube of ${LARGEST_CUBE} rings a pile, or any
        box with as many cells. Under the standard rules the Position panel answers at any size.
      </p>
      <h2>Engine</h2>
      ${choices('Engine', engines, engine, (next) => changeView(this, { engine: next }))}
    </div>`;
  }
}
