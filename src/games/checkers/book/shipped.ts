/** The book that comes with the engine. */
export const SHIPPED_BOOK = new URL('./book.bin', import.meta.url);
