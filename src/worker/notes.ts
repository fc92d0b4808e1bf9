/** A task's result, which may carry remarks on its request. */
export type Noted<Result> = Result extends object
  ? Result & { readonly notes?: readonly string[] }
  : Result;

/** Puts `notes` before those that a result or a progress report has of its own. */
export function withNotes<Result>(result: Result, notes: readonly string[]): Result {
  if (notes.length === 0 || typeof result !== 'object' || !result) return result;
  const own = (result as Noted<object>).notes ?? [];
  return { ...result, notes: [...notes, ...own] };
}
