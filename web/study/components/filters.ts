// The controls that choose among a collection's games.
import { css, html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { valueOf } from '../../ui/controls.js';
import { icon } from '../../ui/icons.js';
import type { Filter } from '../state/study.js';
import { choice, SIDES, type StudyElement } from './study-element.js';

type Host = Pick<StudyElement, 'study' | 'workbench'>;
type Options<Field extends keyof Filter> = (readonly [NonNullable<Filter[Field]>, string])[];

export const filterStyles = css`
  .filters {
    gap: 6px;
    padding: 8px 12px;
    border-bottom: 1px solid var(--border);
    background: var(--sunken);
  }
  .filters.unfolded {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
  }
  .filters.unfolded > :nth-child(7) {
    grid-column: span 2;
  }
  .filters .chip {
    max-width: 100%;
    padding-right: 6px;
  }
  .filters .icon {
    width: 14px;
  }
`;

function coloursOf({ workbench }: Host): Options<'side'> {
  return SIDES.map((side) => [side, `As ${workbench.players[side].name}`]);
}

function resultsOf({ study, workbench }: Host): Options<'result'> {
  const own: Options<'result'> = [
    ['won', 'The player won'],
    ['lost', 'The player lost'],
  ];
  return [
    ...(study.filter.player?.trim() ? own : []),
    ...SIDES.map((side) => [side, `${workbench.players[side].name} won`] as const),
    ['draw', 'Drawn'],
  ];
}

export function textFilter(
  { study }: Host,
  field: 'words' | 'player' | 'opening' | 'material',
  label: string,
  placeholder = label,
): TemplateResult {
  return html`<input
    type="search"
    aria-label=${label}
    placeholder=${placeholder}
    .value=${live(study.filter[field] ?? '')}
    @input=${(event: Event) => study.changeFilter({ [field]: valueOf(event) })}
  />`;
}

/** A colour says nothing without a player. */
export function colourFilter(host: Host): TemplateResult {
  const { player, side } = host.study.filter;
  return choice(
    'Colour',
    [['', 'Any side'], ...coloursOf(host)],
    side ?? '',
    (chosen) => host.study.changeFilter({ side: chosen || undefined }),
    !player?.trim(),
  );
}

function yearFilter({ study }: Host, field: 'since' | 'until', label: string): TemplateResult {
  return html`<input
    type="number"
    aria-label=${label}
    placeholder=${label}
    .value=${live(String(study.filter[field] ?? ''))}
    @input=${(event: Event) => study.changeFilter({ [field]: Number(valueOf(event)) || undefined })}
  />`;
}

export function unfoldedFilters(host: Host): TemplateResult {
  const { study } = host;
  const results = choice(
    'Result',
    [['', 'Any result'], ...resultsOf(host)],
    study.filter.result ?? '',
    (result) => study.changeFilter({ result: result || undefined }),
  );
  return html`<div class="filters unfolded">
    ${textFilter(host, 'player', 'Player')} ${colourFilter(host)}
    ${textFilter(host, 'opening', 'Opening')} ${results} ${yearFilter(host, 'since', 'From year')}
    ${yearFilter(host, 'until', 'To year')}
    ${study.studied.material && textFilter(host, 'material', 'Material', 'Material: three kings against two')}
  </div>`;
}

/** The filters that are in force, each as a button that lifts it. */
export function foldedFilters(host: Host): TemplateResult | typeof nothing {
  const { player, side, opening, result, since, until, material } = host.study.filter;
  const inForce = Object.entries({
    player: player?.trim(),
    side: player?.trim() && new Map(coloursOf(host)).get(side!),
    opening: opening?.trim(),
    result: new Map(resultsOf(host)).get(result!),
    since: since && `From ${since}`,
    until: until && `To ${until}`,
    material: material?.trim(),
  }).filter(([, text]) => text);
  if (inForce.length === 0) return nothing;
  return html`<div class="filters row">
    ${inForce.map(
      ([field, text]) =>
        html`<button
          class="chip"
          aria-label="Lift the filter ${text}"
          @click=${() => host.study.changeFilter({ [field]: undefined })}
        >
          <span class="ellipsis">${text}</span> ${icon('close')}
        </button>`,
    )}
  </div>`;
}
