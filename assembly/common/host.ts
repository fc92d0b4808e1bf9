// What a core imports from its host (src/runtime/core.ts).

/**
 * Whether the search must unwind and return: it was stopped, its time is up, or its slice is over.
 * A call costs about 100 ns; ask every 0.1 to 1 ms. On a helper thread it is always false.
 */
export declare function interrupted(): bool;
