import { css, html, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { MAX_NAME_LENGTH } from '../../../src/base/limits.js';
import type { Side } from '../../../src/game/game.js';
import { analysisStyles, WorkbenchElement } from '../../analysis/components/workbench-element.js';
import { valueOf } from '../../ui/controls.js';
import { notify } from '../../ui/notices.js';
import { sharedStyles } from '../../ui/styles.js';
import { ALL_GAMES, MY_GAMES } from '../state/scope.js';
import { attempt, type Listed, type Study } from '../state/study.js';
import { importStyles } from './import-report.js';

export const SIDES: readonly Side[] = ['first', 'second'];

export const studyStyles = [
  sharedStyles,
  analysisStyles,
  importStyles,
  css`
    header.stack {
      flex: none;
      gap: 6px;
      padding: 10px 12px;
      border-bottom: 1px solid var(--border);
    }
    .row.line {
      flex-wrap: nowrap;
      gap: 6px;
    }
    .line > :is(input, select) {
      flex: 1 1 0;
      text-overflow: ellipsis;
    }
    section.stack {
      gap: 8px;
      padding: 12px;
      overflow-wrap: anywhere;
    }
    section + section {
      border-top: 1px solid var(--border);
    }
    .empty.stack {
      align-items: center;
    }
    summary {
      cursor: pointer;
    }
  `,
];

/** A part of the study tabs, with the controls that they share. */
export abstract class StudyElement extends WorkbenchElement {
  @property({ attribute: false }) study!: Study<unknown>;

  protected renderScopes(): TemplateResult {
    const { study } = this;
    const scopes = [
      { id: ALL_GAMES, name: 'All games' },
      { id: MY_GAMES, name: 'My games' },
      ...study.library.shelves.map(({ collection }) => collection),
    ];
    return choice(
      'Collection',
      scopes.map(({ id, name }) => [id, name]),
      study.scope.id,
      (id) => study.choose(id),
    );
  }

  protected open(listed: Listed): void {
    this.study.open(listed);
    showBoard();
  }
}

/** On a phone the tabs are below the board, which may have scrolled away. */
export function showBoard(): void {
  scrollTo({ top: 0 });
}

/** A list of choices that has no label beside it. */
export function choice<Value extends string>(
  label: string,
  options: readonly (readonly [value: Value, text: string])[],
  chosen: Value,
  choose: (value: Value) => void,
  disabled = false,
): TemplateResult {
  return html`<select
    aria-label=${label}
    ?disabled=${disabled}
    @change=${(event: Event) => choose(valueOf(event) as Value)}
  >
    ${options.map(
      ([value, text]) =>
        html`<option value=${value} .selected=${live(value === chosen)}>${text}</option>`,
    )}
  </select>`;
}

export function chooseFiles(take: (files: File[]) => void, multiple = true): void {
  const picker = Object.assign(document.createElement('input'), { type: 'file', multiple });
  picker.onchange = () => picker.files?.length && take([...picker.files]);
  picker.click();
}

/** A text field and its button. `take` gets the text without the spaces around it. */
export function nameForm(
  label: string,
  button: string,
  take: (name: string) => void,
  { value = '', beside }: { value?: string; beside?: TemplateResult } = {},
): TemplateResult {
  const submit = (event: Event): void => {
    event.preventDefault();
    const field = (event.target as HTMLFormElement).querySelector('input')!;
    take(field.value.trim());
    if (!value) field.value = '';
  };
  return html`<form class="row line" @submit=${submit}>
    <input
      aria-label=${label}
      placeholder=${label}
      required
      pattern=".*\\S.*"
      maxlength=${MAX_NAME_LENGTH}
      .value=${value}
    />
    ${beside}
    <button>${button}</button>
  </form>`;
}

/** Makes a change at once, and offers to take it back. */
export function undoably(
  what: string,
  done: string,
  change: () => Promise<() => Promise<void>>,
): void {
  attempt(what, async () => {
    const undo = await change();
    notify(done, { label: 'Undo', run: () => attempt('undo that', undo) });
  });
}
