// The library weighs 1.2 MB: a page imports the decoder only when it opens a file.
import { chardet } from 'jschardet';

export const { detect } = chardet;
