import { InvalidArgumentError } from 'commander';

export function share(text: string): number {
  if (Number(text) > 0 && Number(text) <= 1) return Number(text);
  throw new InvalidArgumentError('It must be above 0, and at most 1.');
}
