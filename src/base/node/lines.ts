import type { Readable } from 'node:stream';

/**
 * The lines of a stream, the last one too if it lacks its end. Of a line longer than `most`
 * characters only `most + 1` are kept: enough to tell, and no sender can fill our memory.
 */
export async function* readLines(stream: Readable, most: number): AsyncGenerator<string> {
  let line = '';
  for await (const chunk of stream.setEncoding('utf8') as AsyncIterable<string>) {
    const pieces = chunk.split('\n');
    for (const [index, piece] of pieces.entries()) {
      line += piece.slice(0, most + 1 - line.length);
      if (index === pieces.length - 1) break;
      yield line.length > most ? line : line.replace(/\r$/, '');
      line = '';
    }
  }
  if (line) yield line;
}
