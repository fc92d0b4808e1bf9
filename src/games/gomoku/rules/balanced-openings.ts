export const BALANCED_OPENINGS: Partial<Record<number, readonly string[]>> = {};
