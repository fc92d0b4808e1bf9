import { expect, test } from 'vitest';
import { splitWords } from './words.js';

test.each([
  [`"my engine" 'a;b' $HOME *.txt ~ ""`, ['my engine', 'a;b', '$HOME', '*.txt', '~', '']],
  [`--name="it's"#1`, [`--name=it's#1`]],
  [String.raw`C:\engines\old\hub.exe --fast`, [String.raw`C:\engines\old\hub.exe`, '--fast']],
  [
    String.raw`\\host\hub --in D:\ "E:\a (b)\"`,
    [String.raw`\\host\hub`, '--in', 'D:\\', 'E:\\a (b)\\'],
  ],
  [String.raw`/opt/my\ engine 'a\ b'`, ['/opt/my engine', String.raw`a\ b`]],
])('%s is split, and nothing in it is expanded', (text, words) => {
  expect(splitWords(text)).toEqual(words);
});

test.each([
  ['plybench checkers "hub', 'the quote " is not closed'],
  [`"a" it's`, `the quote ' is not closed`],
  ['engine | tee log', 'no shell runs it, so "|" must be in quotes'],
  ['engine # remark', '"#" must be in quotes'],
])('%s is refused', (text, message) => expect(() => splitWords(text)).toThrow(message));
