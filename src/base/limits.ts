// Every limit on input, in one place. docs/limits.md gives them to users.

// Searches
export const MAX_THREADS = 32;
export const MAX_MEMORY_MB = 1536;
export const MAX_DEPTH = 100;
export const MAX_LINES = 400;
export const MAX_LEVEL = 10;
export const MAX_SEED = 2 ** 32 - 1;

// Records
export const MAX_HEX_SIZE = 19;
export const MAX_RECORD_CHARACTERS = 4_000_000;
export const MAX_RECORD_NODES = 100_000;
/** Moves, numbers, signs and stray words of a PDN game, outside its comments; values in SGF. */
export const MAX_RECORD_WORDS = 300_000;
export const MAX_VARIATION_NESTING = 10_000;
/** Ways to read the short captures of a line that its later moves have yet to rule out. */
export const MAX_OPEN_READINGS = 64;

// Jobs and protocols
export const MAX_JOBS = 64;
export const MAX_SHARDS = 10_000;
export const MAX_MATCH_GAMES = 100_000;
export const MAX_SPRT_ELO = 1000;
/** The longest that a timer can wait: about 24 days. */
export const MAX_TIMEOUT_MS = 2 ** 31 - 1;
/** The input of `review` and `batch`, and a file of openings. */
export const MAX_JOB_INPUT_MB = 256;
/** Characters in a line of a job's results. */
export const MAX_RESULT_LINE = 64 * 2 ** 20;
/** Characters in a line of HTP or Hub. */
export const MAX_PROTOCOL_LINE = 65_536;

// Checkers
export const MAX_TABLE_PIECES = 6;
/** Of a checkers search that is shown. No node of it is deep enough for `SINGULAR_DEPTH`. */
export const MAX_TRACE_DEPTH = 6;
/** Of a search tree that is shown, and of the plain minimax that it is compared with. */
export const MAX_TRACE_NODES = 50_000;
export const MAX_MINIMAX_NODES = 1_000_000;
export const MAX_TRACE_SIMULATIONS = 5000;
/** From the start, a deeper count would pass 2 ** 53 and lose its last digits. */
export const MAX_PERFT_DEPTH = 23;
export const MAX_PIECES_A_SIDE = 12;
/** An opening book of one's own: about half a million positions. */
export const MAX_BOOK_MB = 16;

// Hex
/** A search ends when its root has had so many, well before the counts would overflow. */
export const MAX_HEX_SIMULATIONS = 2 ** 30;
/** A larger table is saved without the positions that took least work. */
export const MAX_CHECKPOINT_MB = 256;
/** What the solver keeps in the cache, for each size of board. */
export const MAX_REMEMBERED_MB = 16;
export const MAX_CERTIFICATE_STEPS = 5_000_000;
export const MAX_CERTIFICATE_MB = 256;

// Five in a row
export const MIN_GOMOKU_SIZE = 3;
export const MAX_GOMOKU_SIZE = 20;
export const MIN_GOMOKU_ROW = 3;
export const MAX_GOMOKU_ROW = 6;

// Rings
export const MAX_RINGS_DIGITS = 100_000;
export const MAX_RINGS_TABLE_MB = 256;
/** The largest pile of a table. */
export const MAX_RINGS_TABLE_PILE = 9999;
export const MAX_RINGS_TAKE = 99;
export const MAX_RINGS_TAKES_A_PILE = 10;
export const MAX_RINGS_FILL_REPEATS = 1_000_000;

// Study
export const MAX_IMPORT_MB = 256;
export const MAX_COLLECTION_GAMES = 250_000;
/** Bad records and guesses that an import lists. It counts all. */
export const MAX_IMPORT_REMARKS = 500;
/** A backup is one string, and engines hold none longer than 512 MB. */
export const MAX_BACKUP_MB = 500;
export const MAX_REPERTOIRE_FILE_MB = 1;
/** Of a collection or a repertoire. */
export const MAX_NAME_LENGTH = 100;

// The workbench
export const MAX_PAGE_INPUT_BYTES = 64 * 2 ** 20;
export const MAX_LINK_LENGTH = 50_000;
/** Of a link's header and comments. Longer ones stay out of the link, in saved work. */
export const MAX_LINK_NOTES_LENGTH = 6000;
export const MAX_BENCH_ROUNDS = 1000;
export const MAX_KEPT_BENCH_RUNS = 50;
