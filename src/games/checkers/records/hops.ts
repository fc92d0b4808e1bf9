// PlayStrategy writes each hop of a multiple jump as a move of its own: `d6xf4 f4xh2`.
import { MAX_PIECES_A_SIDE } from '../../../base/limits.js';
import { addComment } from '../../../records/draft.js';
import type { Line, Step } from './lines.js';

/** The opponent cannot move from where a piece has just landed, so it is that piece's next hop. */
function goesOn(before: Step, step: Step): boolean {
  const isCapture = ({ token }: Step) => !token.text.includes('-');
  return (
    step.squares.length > 0 &&
    before.squares.at(-1) === step.squares[0] &&
    [before, step].every(isCapture)
  );
}

function joinSteps(before: Step, hop: Step): Step {
  const notes = { ...before.notes, judgement: before.notes.judgement ?? hop.notes.judgement };
  if (!notes.judgement) delete notes.judgement;
  addComment(notes, hop.notes.comment ?? '');
  if (hop.notes.properties)
    notes.properties = [...(notes.properties ?? []), ...hop.notes.properties];
  // A variation on a later hop shares the hops before it.
  const shared = { ...before, notes: {}, variations: [] };
  const variations = hop.variations.map((line) =>
    goesOn(shared, line.steps[0]) ? { ...line, steps: [shared, ...line.steps] } : line,
  );
  return {
    ...before,
    token: { ...before.token, text: before.token.text + hop.token.text.replace(/^[a-h]?\d+/i, '') },
    squares: [...before.squares, ...hop.squares.slice(1)],
    notes,
    variations: [...before.variations, ...variations],
  };
}

/** A jump can pass no more pieces than a side has, which also bounds the work of joining. */
export function joinHops(line: Line): Line {
  const steps: Step[] = [];
  for (const step of line.steps) {
    const before = steps.at(-1);
    const joins = before && before.squares.length <= MAX_PIECES_A_SIDE && goesOn(before, step);
    steps.push(joins ? joinSteps(steps.pop()!, step) : step);
  }
  return { ...line, steps };
}
